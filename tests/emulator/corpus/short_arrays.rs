//! Indexes with offsets, indexes read from arrays, and two dimensions.

use crate::{hide, put};

static mut GRID: [[u8; 7]; 5] = [[0; 7]; 5];
static NEXT: [u8; 8] = [3, 0, 7, 5, 1, 6, 2, 4];
#[cfg_attr(target_os = "none", link_section = ".zp")]
static mut NEAR: [u8; 8] = [0; 8];

pub fn run() {
    let (grid, near) = unsafe { (&mut GRID, &mut NEAR) };
    let mut local: [u16; 8] = [1; 8];
    for i in 1..hide(8u8) {
        let i = usize::from(i);
        near[i] = near[i - 1] + NEXT[usize::from(NEXT[i])];
        local[7 - i] += local[8 - i] << 1;
        grid[i % 5][i - 1] = near[i];
    }
    for high in hide(200u8)..208 {
        put(NEXT[usize::from(high) - 200]);
        put(near[usize::from(high.wrapping_add(56))]);
    }
    put(&near[..]);
    put(&local[..]);
    put(grid.as_flattened());
}
