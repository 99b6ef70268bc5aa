//! Count the entries that qualify, draw how many of them to pass over, and count that far again.

use crate::rule::wide_range;
use crate::Source;

/// Writes the rule for one type of index. As a generic function it compiles to slower loops.
macro_rules! choose_by {
    ($name:ident, $index:ty) => {
        /// Gives an index below `len` that `qualifies`, counting from the end. `below` draws a value
        /// below its argument, and is called only if several qualify.
        ///
        /// If the answers change between the counts, as an interrupt may make them, it can give `None`.
        #[inline(always)]
        pub fn $name(
            len: $index,
            mut qualifies: impl FnMut($index) -> bool,
            below: impl FnOnce($index) -> $index,
        ) -> Option<$index> {
            let (mut end, mut found) = (len, 0);
            while end != 0 {
                if qualifies(end - 1) {
                    found += 1;
                }
                end -= 1;
            }
            let (mut end, mut to_find) = (len, found);
            if found > 1 {
                to_find = below(found) + 1;
            } else if found == 0 {
                return None;
            }
            while end != 0 {
                if qualifies(end - 1) {
                    to_find -= 1;
                    if to_find == 0 {
                        return Some(end - 1);
                    }
                }
                end -= 1;
            }
            None
        }
    };
}

choose_by!(short, u8);
choose_by!(long, usize);

/// Gives an index below `len` in proportion to its `weight`, counting from the end, or `None`
/// without drawing if all are 0. So may weights that fall while it runs.
#[inline(always)]
pub fn weighted(
    len: u8,
    weight: impl Fn(u8) -> u8,
    source: &mut (impl Source + ?Sized),
) -> Option<u8> {
    let sum: u16 = (0..len).rev().map(|index| u16::from(weight(index))).sum();
    let [mut left, mut pages] =
        wide_range::up_to_any(source, sum.checked_sub(1)?, true).to_le_bytes();
    for index in (0..len).rev() {
        let borrows: bool;
        (left, borrows) = left.overflowing_sub(weight(index));
        if borrows {
            if pages == 0 {
                return Some(index);
            }
            pages -= 1;
        }
    }
    None
}
