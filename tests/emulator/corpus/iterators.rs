//! Chains of adapters.

use crate::{hide, put};

pub fn run() {
    let items: &[u8] = hide(&[5, 250, 0, 17, 99, 17, 128]);
    let weights: &[i16] = hide(&[-1, 2, -3, 4, 5]);
    put(items.iter().map(|&item| u16::from(item)).sum::<u16>());
    put(items.iter().zip(weights).map(|(&item, weight)| i16::from(item) * weight).max());
    put(items.iter().position(|&item| item == 17));
    put(items.iter().rposition(|&item| item == 17));
    put(items.iter().filter(|&&item| item & 1 == 1).count());
    put(items.iter().any(|&item| item == 0));
    for (i, &item) in items.iter().enumerate().rev().skip(1).step_by(2) {
        put((i, item));
    }
    for pair in items.windows(2) {
        put(pair[0] < pair[1]);
    }
    for chunk in items.chunks(hide(3)) {
        put(chunk.iter().copied().min());
    }
    for item in items.iter().chain(&[1, 2]).cycle().take(hide(12)) {
        put(*item);
    }
    for n in weights.iter().flat_map(|&weight| 0..weight).take_while(|&n| n < 4) {
        put(n);
    }
}
