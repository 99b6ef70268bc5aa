//! Reversal, rotation and an insertion sort, in place.

use crate::{hide, put};

#[inline(never)]
fn sort(items: &mut [i16]) {
    for end in 1..items.len() {
        let mut at: usize = end;
        while at > 0 && items[at - 1] > items[at] {
            items.swap(at - 1, at);
            at -= 1;
        }
    }
}

pub fn run() {
    let mut items: [i16; 9] = hide([5, -300, 7, 32_000, 0, -1, 256, 255, 7]);
    items[hide(1)..].reverse();
    put(&items[..]);
    items.rotate_left(hide(4));
    put(&items[..]);
    sort(&mut items[..hide(9)]);
    put(&items[..]);
}
