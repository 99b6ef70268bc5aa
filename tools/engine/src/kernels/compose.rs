//! Kernels that join others, or fill a field.

use nespick::rule::{self, list::get};

kernels! {
    fn nothing() {}

    fn in_turn(_first: u16, _second: u16) {}

    fn add_bytes(value: u8, min: u8) -> u8 {
        value.wrapping_add(min)
    }

    fn add_words(value: u16, min: u16) -> u16 {
        value.wrapping_add(min)
    }

    fn double(value: u8) -> u8 {
        value << 1
    }

    fn at_most(value: u8, max: u8) -> u8 {
        value.min(max)
    }

    fn unless_zero(test: u8, value: u16) -> u16 {
        if test == 0 { 0 } else { value }
    }

    fn look_up(index: u8, table: &[u8]) -> u8 {
        unsafe { get(table, index) }
    }

    fn look_up_word(index: u8, low: &[u8], high: &[u8]) -> u16 {
        unsafe { u16::from_le_bytes([get(low, index), get(high, index)]) }
    }

    fn get_byte(field: &mut u8) -> u8 {
        *field
    }

    fn set_byte(field: &mut u8, value: u8) {
        *field = value;
    }

    /// Copies the first `stride` bytes over each later `stride`.
    fn repeat_first(states: &mut [u8], stride: u16) {
        let stride = usize::from(stride);
        for place in 0..states.len() - stride {
            unsafe { *states.get_unchecked_mut(place + stride) = *states.get_unchecked(place) };
        }
    }

    fn list_count_into(items: &mut [u8]) {
        rule::list::count_into(items)
    }

    fn list_clear(items: &mut [u8]) {
        items.fill(0)
    }

    fn list_copy_into(items: &mut [u8], reversed: &[u8]) {
        if items.len() == reversed.len() {
            items.copy_from_slice(reversed)
        }
    }
}
