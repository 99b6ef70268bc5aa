use nespick::rule::range::{may_stick, several, several_by_table};
use nespick::rule::{choose, list::get};

use super::{Draw, NONE, Test};

/// With no `masks`, it works one out.
#[inline(always)]
fn among(len: u8, qualifies: impl FnMut(u8) -> bool, masks: &[u8], mut source: Draw) -> u8 {
    let below = |found: u8| match masks {
        [] => several(&mut source, found, may_stick(len.into())),
        _ => unsafe { several_by_table(&mut source, found, masks) },
    };
    choose::short(len, qualifies, below).unwrap_or(NONE)
}

kernels! {
    fn choose_next(entries: &[u8], bits: u8, value: u8, equals: bool, masks: &[u8], source: Draw) -> u8 {
        let qualifies = |index: u8| (unsafe { get(entries, index) } & bits == value) == equals;
        among(entries.len() as u8, qualifies, masks, source)
    }

    fn choose_by_stride(
        bytes: &[u8], len: u8, stride: u8, bits: u8, value: u8, equals: bool, masks: &[u8], source: Draw,
    ) -> u8 {
        let entry = |index: u8| unsafe { *bytes.get_unchecked(usize::from(index) * usize::from(stride)) };
        among(len, |index| (entry(index) & bits == value) == equals, masks, source)
    }

    fn choose_by_test(test: Test, len: u8, masks: &[u8], source: Draw) -> u8 {
        among(len, |index| test.ask(index) != 0, masks, source)
    }

    /// With no `values`, it gives the index.
    fn choose_by_weight(weights: &[u8], values: &[u8], mut source: Draw) -> u8 {
        let index = choose::weighted(weights.len() as u8, |index| unsafe { get(weights, index) }, &mut source);
        index.map_or(NONE, |index| if values.is_empty() { index } else { unsafe { get(values, index) } })
    }
}
