//! Arms that the source calls cold, and statics that a temporary could borrow on the way through.

use crate::{hide, put};

static mut AT: u8 = 0;
static mut ITEMS: [u8; 5] = [10, 20, 30, 40, 50];

#[cold]
fn rarely() {}

#[inline(never)]
unsafe fn look() -> u8 {
    AT
}

#[inline(never)]
unsafe fn step(chosen: u8, looks: bool) -> u8 {
    let mut left: u8 = AT;
    if left == 0 {
        rarely();
        left = 5;
    }
    ITEMS.swap(usize::from(chosen % left), usize::from(left - 1));
    let seen: u8 = if looks {
        rarely();
        look()
    } else {
        ITEMS[usize::from(left - 1)]
    };
    AT = left - 1;
    seen
}

#[inline(never)]
fn find(wanted: u8, mut end: u8) -> Option<u8> {
    while end as i8 > 0 {
        if unsafe { *ITEMS.get_unchecked(usize::from(end - 1)) } == wanted {
            rarely();
            return Some(end - 1);
        }
        end -= 1;
    }
    None
}

pub fn run() {
    for turn in 0..40u8 {
        put(unsafe { step(hide(turn.wrapping_mul(7)), hide(turn % 3 == 0)) });
        put(find(hide(turn % 7 * 10), hide(if turn == 9 { 200 } else { turn % 6 })));
    }
}
