use nespick::rule;

use super::{Draw, NONE};

kernels! {
    fn lru_next(items: &mut [u8], window: u8, mut source: Draw) -> u8 {
        unsafe { rule::lru::next(items, window, &mut source) }
    }

    fn ring_lru_next(items: &mut [u8], head: &mut u8, window: u8, turns_first: bool, mut source: Draw) -> u8 {
        unsafe { rule::ring_lru::next(items, head, window, turns_first, &mut source) }
    }

    fn growing_lru_next(slots: &mut [u8], count: &mut u8, window: u8, masks: &[u8], mut source: Draw) -> u8 {
        unsafe { rule::growing_lru::next(slots, *count, window, masks, &mut source) }.unwrap_or(NONE)
    }

    fn growing_lru_add(slots: &mut [u8], count: &mut u8, item: u8) -> u8 {
        unsafe { rule::growing_list::insert(slots, count, 0, item) }.into()
    }

    fn growing_lru_remove(slots: &mut [u8], count: &mut u8, item: u8) -> u8 {
        unsafe { rule::growing_list::remove(slots, count, item) }.is_some().into()
    }
}
