use nespick::{Balancer, Source};

use crate::support::*;

fn with_cap(cap: u8, source: &mut impl Source) -> Balancer {
    let mut coin = Balancer::new::<9>();
    coin.reset(cap, source);
    coin
}

#[test]
fn every_cap_matches_the_model_and_is_kept() {
    for cap in 1..=255u8 {
        let (mut ours, mut theirs) = (rng(cap.into()), rng(cap.into()));
        let mut coin = with_cap(cap, &mut ours);
        let mut level = if cap == 1 { theirs.next_byte() % 2 } else { cap.div_ceil(2) };
        let flips = take(2000, || {
            let mut rolls = std::iter::repeat_with(|| theirs.next_byte() / (255 / cap));
            let flip = rolls.find(|&roll| roll < cap).unwrap() < level;
            level = if flip { level - 1 } else { level + 1 };
            assert_eq!(coin.next(&mut ours), flip, "cap {cap}");
            flip
        });
        assert!(longest_run(&flips) <= cap.into());
    }
}

#[test]
fn the_most_lopsided_bytes_reach_the_cap_and_no_more() {
    for cap in 1..=255u8 {
        let mut coin = with_cap(cap, &mut || 0);
        let highest = 255 / cap * cap - 1;
        let mut flips = take(300, || coin.next(&mut || 0));
        flips.extend(take(300, || coin.next(&mut || highest)));
        flips.extend(take(300, || coin.next(&mut || 0)));
        assert_eq!(longest_run(&flips), usize::from(cap));
    }
}

#[test]
fn gives_the_published_runs() {
    for (cap, run) in [
        (2, "01010101100110010101101010100101101010101001100101"),
        (5, "11001001001101010111001010101000111001110100111000"),
    ] {
        // Where the level leaves no choice, the byte asks for the other side, and must not get it.
        let mut level = u8::div_ceil(cap, 2);
        let bytes: Vec<u8> = run
            .chars()
            .map(|flip| {
                let forced = level == 0 || level == cap;
                level = if flip == '1' { level - 1 } else { level + 1 };
                if (flip == '1') != forced {
                    0
                } else {
                    253
                }
            })
            .collect();
        let mut source = script(&bytes);
        let mut coin = with_cap(cap, &mut source);
        let flips: String =
            bytes.iter().map(|_| if coin.next(&mut source) { '1' } else { '0' }).collect();
        assert_eq!(flips, run);
    }
}

#[test]
fn a_cap_of_one_alternates_from_either_side() {
    let openings = every_state().map(|mut rng| {
        let mut coin = with_cap(1, &mut rng);
        let flips = take(4, || coin.next(&mut rng));
        assert_eq!(longest_run(&flips), 1);
        flips
    });
    assert_even(openings, 2, 0.001);
}

#[test]
fn a_cap_of_zero_is_taken_as_one() {
    for seed in 0..8 {
        assert_eq!(with_cap(0, &mut rng(seed)), with_cap(1, &mut rng(seed)));
    }
}

#[test]
fn the_constructor_starts_where_a_reset_does() {
    assert_eq!(Balancer::new::<2>(), with_cap(2, &mut script(&[])));
    assert_eq!(Balancer::new::<255>(), with_cap(255, &mut script(&[])));
}
