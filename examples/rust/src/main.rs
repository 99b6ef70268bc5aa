//! Catch: press Start, then move left and right under the drops.
#![no_std]
#![no_main]

mod nes;

use nespick::{Lfsr, Lru, Pity};

const START: u8 = 0x10;
const LEFT: u8 = 0x02;
const RIGHT: u8 = 0x01;

const FLOOR: u8 = 208;
const SPEED: u8 = 4;
const BLACK: u8 = 0x0F;
const GREEN: u8 = 0x0A;
const RED: u8 = 0x06;

#[no_mangle]
#[link_section = ".chr_rom"]
static TILES: [[u8; 16]; 2] = [
    [0x3C, 0x7E, 0xFF, 0xFF, 0xFF, 0xFF, 0x7E, 0x3C, 0, 0, 0, 0, 0, 0, 0, 0], // drop
    [0x81, 0x81, 0xC3, 0xFF, 0x7E, 0x00, 0x00, 0x00, 0, 0, 0, 0, 0, 0, 0, 0], // paddle
];

#[derive(Clone, Copy)]
#[repr(C)]
struct Sprite {
    top: u8,
    tile: u8,
    palette: u8,
    left: u8,
}

/// The PPU copies its sprites from a whole page.
#[repr(C, align(256))]
struct Page([Sprite; 64]);

const HIDDEN: Sprite = Sprite { top: 0xFF, tile: 0, palette: 0, left: 0 };

static mut SPRITES: Page = Page([HIDDEN; 64]);
static mut BLANKS: u8 = 0;

#[no_mangle]
extern "C" fn main() -> ! {
    nes::upload(0x3F10, &[BLACK, 0x30, 0, 0, BLACK, 0x28]); // white, gold
    nes::PPU_CONTROL.write(0x80); // NMI on
    let mut paddle = Sprite { top: FLOOR, tile: 1, palette: 0, left: 124 };
    let mut backdrop: u8 = BLACK;

    let mut waited: u16 = 0;
    loop {
        show_frame(paddle, HIDDEN, backdrop);
        waited = waited.wrapping_add(1);
        if nes::read_pad() & START != 0 {
            break;
        }
    }

    let mut rng: Lfsr = Lfsr::new(waited);
    // A drop falls in one of 12 columns, and never in any of the last four.
    let mut column = Lru::<12, 8>::new();
    // A quarter of the drops are golden, with no long wait for one.
    let mut golden = Pity::<25>::new();

    loop {
        let left: u8 = 36 + 16 * column.next(&mut rng);
        let mut drop = Sprite { top: 0, tile: 0, palette: golden.next(&mut rng).into(), left };
        while drop.top < FLOOR {
            show_frame(paddle, drop, backdrop);
            let buttons: u8 = nes::read_pad();
            if buttons & LEFT != 0 {
                paddle.left = paddle.left.wrapping_sub(SPEED);
            } else if buttons & RIGHT != 0 {
                paddle.left = paddle.left.wrapping_add(SPEED);
            }
            drop.top += SPEED;
        }
        backdrop = if drop.left.abs_diff(paddle.left) < 8 { GREEN } else { RED };
    }
}

fn show_frame(paddle: Sprite, drop: Sprite, backdrop: u8) {
    // SAFETY: only this function touches `SPRITES`, and a byte is read in one instruction, so
    // `nmi` cannot change `BLANKS` halfway.
    unsafe {
        (&raw mut SPRITES.0[0]).write_volatile(paddle);
        (&raw mut SPRITES.0[1]).write_volatile(drop);
        let before: u8 = (&raw const BLANKS).read_volatile();
        while (&raw const BLANKS).read_volatile() == before {}
    }
    nes::OAM_DMA.write((&raw const SPRITES as usize >> 8) as u8);
    nes::upload(0x3F00, &[backdrop]);
    nes::PPU_MASK.write(0x14); // sprites only
}

#[no_mangle]
extern "C" fn nmi() {
    // SAFETY: nothing else writes `BLANKS`.
    unsafe { (&raw mut BLANKS).write_volatile(BLANKS.wrapping_add(1)) }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
