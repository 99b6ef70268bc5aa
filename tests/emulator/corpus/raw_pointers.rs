//! Pointer arithmetic in both directions, differences and comparisons.

use crate::{hide, put};

static WORDS: [u16; 200] = {
    let mut words = [0; 200];
    let mut i = 0;
    while i < 200 {
        words[i] = i as u16 * 301;
        i += 1;
    }
    words
};

pub fn run() {
    let middle: *const u16 = hide(WORDS.as_ptr().wrapping_add(100));
    for offset in [-100i8, -1, 0, 1, 99] {
        unsafe {
            let at: *const u16 = middle.offset(hide(offset).into());
            put(*at);
            put(hide(at).offset_from(middle));
            put(hide(at) < middle);
            put(*at.cast::<u8>().add(1));
            put((hide(at) as usize).wrapping_sub(middle as usize));
        }
    }
    put(hide(core::ptr::null::<u8>()).is_null());
}
