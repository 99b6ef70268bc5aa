//! Entries near an index or a pointer, in statics of over a page, on both sides of each page's end.

use crate::{hide, put};

static mut BYTES: [u8; 700] = [0; 700];
static mut WORDS: [u16; 300] = [0; 300];

#[inline(never)]
unsafe fn before(index: usize) -> u8 {
    *BYTES.get_unchecked(index - 18)
}

#[inline(never)]
unsafe fn word_after(index: usize) -> u16 {
    *WORDS.get_unchecked(index + 2)
}

#[inline(never)]
unsafe fn around(middle: *mut u8) -> u16 {
    *middle.sub(1) ^= *middle.sub(200) ^ *middle.add(1);
    middle.sub(2).cast::<u16>().read_unaligned() ^ middle.sub(1).cast::<u16>().read_unaligned()
}

pub fn run() {
    unsafe {
        for index in 0..700 {
            BYTES[hide(index)] = (index ^ index >> 3) as u8;
        }
        for index in 0..300 {
            WORDS[hide(index)] = index as u16 * 211;
        }
        for index in (200..698).step_by(3) {
            put(before(hide(index)));
            put(word_after(hide(index - 200) >> 1));
            put(around(hide((&raw mut BYTES).cast::<u8>().add(index))));
        }
    }
}
