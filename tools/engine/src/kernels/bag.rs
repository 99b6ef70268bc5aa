use nespick::rule::{
    self,
    growing_bag::{self, Round},
};

use super::{Draw, NONE};

kernels! {
    fn bag_open(items: &mut [u8], at: &mut u8, counts: bool, openers: &[u8], mut source: Draw) {
        unsafe { rule::bag::open(items, at, counts, openers, &mut source) }
    }

    fn bag_next(items: &mut [u8], at: &mut u8, no_repeat: bool, masks: &[u8], mut source: Draw) -> u8 {
        unsafe { rule::bag::next(items, at, no_repeat, masks, &mut source) }
    }

    fn bag_peek(items: &[u8], at: &mut u8) -> u8 {
        unsafe { rule::bag::peek(items, *at) }
    }

    fn bag_left(at: &mut u8, len: u8, deals: u8) -> u8 {
        rule::bag::left(len, *at, deals)
    }

    fn growing_bag_left(round: &mut Round) -> u8 {
        round.left()
    }

    fn growing_bag_next(slots: &mut [u8], round: &mut Round, no_repeat: bool, masks: &[u8], mut source: Draw) -> u8 {
        unsafe { growing_bag::next(slots, round, no_repeat, masks, &mut source) }.unwrap_or(NONE)
    }

    fn growing_bag_peek(slots: &[u8], round: &mut Round) -> u8 {
        unsafe { growing_bag::peek(slots, round) }.unwrap_or(NONE)
    }

    fn growing_bag_add(slots: &mut [u8], round: &mut Round, item: u8, masks: &[u8], mut source: Draw) -> u8 {
        unsafe { growing_bag::add(slots, round, item, masks, &mut source) }.into()
    }

    fn growing_bag_remove(slots: &mut [u8], round: &mut Round, item: u8, no_repeat: bool, masks: &[u8], mut source: Draw) -> u8 {
        unsafe { growing_bag::remove(slots, round, item, no_repeat, masks, &mut source) }.into()
    }

    fn preview_fill(items: &mut [u8], at: &mut u8, queue: &mut [u8], no_repeat: bool, masks: &[u8], mut source: Draw) {
        rule::preview::fill(queue, || unsafe { rule::bag::next(items, at, no_repeat, masks, &mut source) })
    }

    fn preview_next(items: &mut [u8], at: &mut u8, queue: &mut [u8], no_repeat: bool, masks: &[u8], mut source: Draw) -> u8 {
        rule::preview::push(queue, unsafe { rule::bag::next(items, at, no_repeat, masks, &mut source) })
    }

    fn preview_peek(queue: &[u8], ahead: u8) -> u8 {
        queue.get(usize::from(ahead)).copied().unwrap_or(NONE)
    }
}
