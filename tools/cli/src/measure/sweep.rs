//! The trials for a sweep, which steps a register of its own until that holds a cell.

use std::cmp::Ordering;

use nespick::Sweep;

use super::draws::{self, BYTES, STATES};
use super::plan::{Plan, Trial, one_of_each};

/// For each width of register, what a step xors in when it shifts out a 0.
#[rustfmt::skip]
const FEEDBACKS: [fn() -> u16; 16] = [
    first::<0x0001>, first::<0x0003>, first::<0x0007>, first::<0x000F>,
    first::<0x001F>, first::<0x003F>, first::<0x007F>, first::<0x00FF>,
    first::<0x01FF>, first::<0x03FF>, first::<0x07FF>, first::<0x0FFF>,
    first::<0x1FFF>, first::<0x3FFF>, first::<0x7FFF>, first::<0xFFFF>,
];

/// A new sweep's register is 0, so its first step gives the feedback itself.
fn first<const COUNT: u16>() -> u16 {
    Sweep::<COUNT>::new().next()
}

pub fn plans(count: u16) -> Vec<Plan> {
    let state = |current: u16, last: u16, started: u8| -> Trial {
        Trial::from_state([&current.to_le_bytes()[..], &last.to_le_bytes(), &[started]].concat())
    };
    let ends =
        [(0, 0, 0), (0, 0, 1), (0x100, 0, 1)].into_iter().filter(|&(current, ..)| current < count);
    let ends = ends.map(|(current, last, started)| state(current, last, started).times(0));
    let feedback: u16 = FEEDBACKS[count.ilog2() as usize]();
    let steps = (0..count).map(|cell| (path_from(cell, count, feedback), state(cell, 0, 1)));
    vec![
        Plan::new("init", wide_draws(count - 1)),
        Plan::new("next", one_of_each(steps)),
        Plan::new("done", ends.chain([state(1 % count, 0, 1)])),
    ]
}

/// The bit that each step shifts out, and how its result compares with `count`.
fn path_from(mut cell: u16, count: u16, feedback: u16) -> Vec<(bool, Comparison)> {
    let mut path: Vec<(bool, Comparison)> = Vec::new();
    while path.is_empty() || cell >= count {
        let is_odd: bool = cell & 1 == 1;
        cell = (cell >> 1) ^ if is_odd { 1 << count.ilog2() } else { feedback };
        path.push((is_odd, compare(cell, count)));
    }
    path
}

/// All that a test of `value < limit` could branch on, byte by byte. It may be compiled against the
/// limit or the number below, and as a test of equality that starts with the low byte.
type Comparison = [(Ordering, Ordering); 2];

fn compare(value: u16, limit: u16) -> Comparison {
    let [low, high] = value.to_le_bytes();
    [limit, limit - 1].map(u16::to_le_bytes).map(|[other_low, other_high]| {
        let is_decided: bool = high != other_high && low != other_low;
        (high.cmp(&other_high), if is_decided { Ordering::Less } else { low.cmp(&other_low) })
    })
}

/// The classes of a draw from 0 to `max`: how each attempt compares with `max`.
fn wide_draws(max: u16) -> Vec<Trial> {
    let [low, high] = max.to_le_bytes();
    if high == 0 {
        return draws::by_rejections(low).into_iter().map(Trial::from).collect();
    }
    one_of_each(STATES.iter().enumerate().map(|(position, &generator)| {
        let mut path: Vec<Comparison> = Vec::new();
        for bytes in BYTES[position..].chunks(2) {
            let attempt = u16::from_be_bytes([bytes[0] & draws::mask_for(high), bytes[1]]);
            path.push(compare(attempt, max + 1));
            if attempt <= max {
                break;
            }
        }
        (path, Trial::from_generator(generator))
    }))
}
