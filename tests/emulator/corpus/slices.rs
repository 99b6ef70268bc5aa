//! Splitting, comparing, searching and patterns.

use crate::{hide, put};

#[inline(never)]
fn ends(items: &[u16]) -> u16 {
    match items {
        [] => 0,
        [only] => *only,
        [first, .., last] => first ^ last,
    }
}

pub fn run() {
    let items: &[u16] = hide(&[3, 300, 301, 5000, 40_000, 65_535]);
    for cut in 0..=items.len() {
        let (left, right) = items.split_at(hide(cut));
        put((ends(left), ends(right)));
        put(right.get(2).copied());
        put(left.len());
    }
    for wanted in [0, 301, 302, 65_535] {
        put(items.binary_search(&hide(wanted)).unwrap_or_else(|at| at + 100));
        put(items.contains(&hide(wanted)));
    }
}
