//! Arrays longer than a page, in ROM, in RAM and in a frame.

use crate::{hide, put};

static SQUARES: [u16; 300] = {
    let mut table = [0; 300];
    let mut i = 0;
    while i < 300 {
        table[i] = (i as u16).wrapping_mul(i as u16);
        i += 1;
    }
    table
};
static mut TILES: [[u8; 32]; 20] = [[0; 32]; 20];

pub fn run() {
    let tiles = unsafe { &mut TILES };
    let mut local: [u8; 300] = [0; 300];
    for i in 0..hide(300) {
        local[i] = (SQUARES[i] >> 4) as u8;
    }
    for row in 0..hide(20u8) {
        for column in 0..hide(32u8) {
            tiles[usize::from(row)][usize::from(column)] = row ^ column << 2;
        }
    }
    for i in [0, 127, 128, 255, 256, 299] {
        put(SQUARES[hide(i)]);
        put(local[hide(i)]);
        put(tiles.as_flattened()[hide(i) * 2]);
    }
    for byte in [0u8, 127, 128, 255] {
        put(SQUARES[usize::from(hide(byte))]);
        put(local[usize::from(hide(byte)) + 44]);
    }
}
