//! A function called by pointer calls others by pointer, which is not recursion.

use crate::{hide, put};

fn double(n: u8) -> u8 {
    n * 2
}
fn flip(n: u8) -> u8 {
    !n
}

static LEAVES: [fn(u8) -> u8; 2] = [double, flip];

fn title(frame: u16) {
    put(LEAVES[hide(0)](frame as u8));
    put(frame);
}

fn game(frame: u16) {
    put(LEAVES[hide(1)](frame as u8));
    put(frame + 1);
}

static SCENES: [fn(u16); 2] = [title, game];

pub fn run() {
    for frame in 0..hide(4u16) {
        SCENES[usize::from(frame & 1)](frame + 256);
    }
}
