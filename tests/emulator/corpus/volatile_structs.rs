//! Volatile writes of whole arrays and structs, which rustc turns into a volatile `memcpy`.

use crate::{hide, put};

#[derive(Clone, Copy)]
struct Sprite {
    y: u8,
    tile: u8,
    flags: u8,
    x: u8,
}

static mut SPRITES: [Sprite; 4] = [Sprite { y: 0, tile: 0, flags: 0, x: 0 }; 4];
static mut ROW: [u8; 300] = [0; 300];

#[inline(never)]
fn write<T: Copy>(to: *mut T, from: &T) {
    // SAFETY: every caller passes the address of a static.
    unsafe { to.write_volatile(*from) }
}

pub fn run() {
    // SAFETY: nothing else uses the statics.
    unsafe {
        write(&raw mut SPRITES[hide(2)], hide(&Sprite { y: 1, tile: 2, flags: 3, x: 4 }));
        for Sprite { y, tile, flags, x } in hide(SPRITES) {
            put(&[y, tile, flags, x][..]);
        }
        write(&raw mut ROW, &core::array::from_fn(|at| (at % 251) as u8));
        put(&ROW[..]);
    }
}
