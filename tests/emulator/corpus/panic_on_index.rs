//! An index out of bounds reaches the panic handler, after the output before it.

use crate::{hide, put};

pub fn run() {
    let items: [u8; 3] = hide([1, 2, 3]);
    for i in 0..hide(5) {
        put(items[i]);
    }
}
