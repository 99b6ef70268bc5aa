//! Works out when a selector's results repeat.

use super::observe::PERIOD;
use super::picker::{Picker, Plain, Selected};
use crate::spec::Generator;

/// The search gives up on a loop that is longer.
const LONGEST_SEARCH: usize = 1 << 20;
/// It gives up sooner on a selector that takes many bytes a draw.
const MOST_BYTES: f64 = (8 << 20) as f64;

/// The longest loop to look for, when a draw takes this many bytes.
pub fn patience(generator: &'static Generator, bytes_per_draw: f64) -> usize {
    // On `fair32`, only a selector that stops drawing can loop within reach.
    let longest = if generator.is_short() { LONGEST_SEARCH } else { PERIOD };
    ((MOST_BYTES / bytes_per_draw) as usize).clamp(PERIOD, longest)
}

/// A list may come back rearranged when everything else has looped, so the whole takes as many of
/// those loops as it takes to undo that. It can be trillions of draws, too many to run.
pub fn of_selector(picker: &mut Selected, patience: usize) -> Option<u128> {
    let draws = steering_loop(picker, patience)?;
    let values = picker.player.list();
    if values.is_empty() {
        return Some(draws as u128);
    }
    // Each entry is marked with its slot, a byte at a time, to see where one loop takes it.
    let mut sources = vec![0; values.len()];
    for shift in [0, 8].into_iter().filter(|shift| (values.len() - 1) >> shift != 0) {
        picker
            .player
            .set_list(&Vec::from_iter((0..values.len()).map(|slot| (slot >> shift) as u8)));
        (0..draws).for_each(|_| _ = picker.draw());
        for (source, mark) in sources.iter_mut().zip(picker.player.list()) {
            *source |= usize::from(mark) << shift;
        }
    }
    Some(draws as u128 * rounds_to_return(&values, &sources))
}

/// With only the generator for state, a long run has already entered the loop.
pub fn of_plain(picker: &mut Plain) -> Option<u128> {
    let generator = picker.rng.state;
    (1..=PERIOD as u128).find(|_| {
        picker.draw();
        picker.rng.state == generator
    })
}

/// Brent's search for a cycle. It leaves the picker inside the loop.
fn steering_loop(picker: &mut Selected, patience: usize) -> Option<usize> {
    [PERIOD, patience / 4, patience].into_iter().find_map(|patience| {
        let (generator, steering) = (picker.rng.state, picker.player.steering().to_vec());
        (1..=patience).find(|_| {
            picker.draw();
            picker.rng.state == generator && picker.player.steering() == steering
        })
    })
}

/// How often `values` must be rearranged by `sources` to look the same again.
fn rounds_to_return(values: &[u8], sources: &[usize]) -> u128 {
    let rounds_for = |first: usize| -> u128 {
        let slots = || std::iter::successors(Some(first), |&slot| Some(sources[slot]));
        // A slot on no ring only holds a copy, as a preview does, and repeats when its source does.
        let Some(last) = slots().skip(1).take(sources.len()).position(|slot| slot == first) else {
            return 1;
        };
        let ring: Vec<u8> = slots().take(last + 1).map(|slot| values[slot]).collect();
        let twice = ring.repeat(2);
        twice[1..].windows(ring.len()).take_while(|&turned| turned != ring).count() as u128 + 1
    };
    (0..values.len()).map(rounds_for).fold(1, num_integer::lcm)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rearrangement_returns_when_all_its_rings_do() {
        assert_eq!(rounds_to_return(&[5, 6, 7], &[0, 1, 2]), 1);
        assert_eq!(rounds_to_return(&[1, 2, 3, 4, 5], &[1, 0, 3, 4, 2]), 6);
    }

    #[test]
    fn copies_add_nothing() {
        assert_eq!(rounds_to_return(&[1, 2, 3, 1, 2], &[1, 2, 0, 0, 3]), 3);
    }

    #[test]
    fn equal_values_return_sooner() {
        assert_eq!(rounds_to_return(&[1, 2, 1, 2], &[1, 2, 3, 0]), 2);
        assert_eq!(rounds_to_return(&[9, 9, 3, 4, 5], &[1, 0, 3, 4, 2]), 3);
    }
}
