//! Finds `fair32`'s longest runs, on which its worst cases rest.

use std::ops::Range;

use nespick::rule::fair32;
use nespick_harness::parallel;

/// As [`fair32::LONGEST_RUNS`].
pub type Runs = [[u8; 4]; 2];

/// The draws until the counter's first three bytes come round.
pub const LAP: usize = 1 << 24;

const CHUNK: usize = 1024;
/// Chunks share this many draws, which is more than any run spans.
const OVERLAP: usize = 128;
/// How many bytes a probe looks at, for each number of bits. Few probes then find anything.
const PROBED: [usize; 4] = [18, 9, 6, 4];

/// A draw for each of the 256 values of the fifth byte.
type Row = [u8; 256];

/// The longest runs in the first `draws` from each of these values of the counter's last byte. A
/// whole [`LAP`] from all 256 of them passes through every state.
pub fn longest(fourths: Range<usize>, draws: usize) -> Runs {
    let parts = parallel::map(&Vec::from_iter(fourths), |&fourth| from(fourth as u8, draws));
    [0, 1].map(|row| {
        [0, 1, 2, 3].map(|bits| parts.iter().map(|runs| runs[row][bits]).max().unwrap_or(0))
    })
}

fn from(fourth: u8, draws: usize) -> Runs {
    let mut counter: [u8; 4] = [0, 0, 0, fourth];
    let mut row: Row = std::array::from_fn(|byte| byte as u8);
    let (mut rows, mut runs): (Vec<Row>, Runs) = Default::default();
    for _ in 0..draws.div_ceil(CHUNK) {
        rows.drain(..rows.len().min(CHUNK));
        while rows.len() < CHUNK + OVERLAP {
            let carry: u16 = fair32::count(&mut counter);
            row.iter_mut().for_each(|byte| *byte = fair32::scramble(*byte, &counter, carry));
            rows.push(row);
        }
        for (stride, start) in [(1, 0), (2, 0), (2, 1)] {
            let rows: Vec<&Row> = rows[start..].iter().step_by(stride).collect();
            let [one, two, three, four] = &mut runs[stride - 1];
            raise::<1>(one, &rows);
            raise::<2>(two, &rows);
            raise::<3>(three, &rows);
            raise::<4>(four, &rows);
        }
    }
    runs
}

/// Any run that is longer than `longest` covers a whole probe, so only those are followed.
fn raise<const BITS: usize>(longest: &mut u8, rows: &[&Row]) {
    let spans = |byte: u8| (1..BITS).fold(byte, |all, shift| all & (byte >> shift));
    let probed: usize = PROBED[BITS - 1].min(usize::from(*longest) + 1);
    for start in (0..=rows.len() - probed).step_by(usize::from(*longest) + 2 - probed) {
        let mut shared: Row = [0xFF; 256];
        for row in &rows[start..start + probed] {
            shared.iter_mut().zip(*row).for_each(|(all, byte)| *all &= byte);
        }
        shared.iter_mut().for_each(|all| *all = spans(*all));
        if shared.iter().fold(0, |any, all| any | all) == 0 {
            continue;
        }
        for (lane, all) in shared.into_iter().enumerate().filter(|&(_, all)| all != 0) {
            for bit in (0..8).map(|number| all & (1 << number)).filter(|&bit| bit != 0) {
                let goes_on = |row: &&&Row| spans(row[lane]) & bit != 0;
                let before: usize = rows[..start].iter().rev().take_while(goes_on).count();
                let length: usize = before + rows[start..].iter().take_while(goes_on).count();
                *longest = (*longest).max(length as u8);
            }
        }
    }
}
