use nespick::rule::range::{below_by_table, mask_for, masked_below, may_stick};
use nespick::rule::{self, list::get};

use super::{Draw, NONE};

kernels! {
    /// With no `masks`, it works one out.
    fn choose_next(entries: &[u8], bits: u8, nonzero: bool, masks: &[u8], mut source: Draw) -> u8 {
        let qualifies = |index: u8| (unsafe { get(entries, index) } & bits != 0) == nonzero;
        let below = |found: u8| match masks {
            [] => masked_below(&mut source, found, mask_for(found - 1), may_stick(entries.len())),
            _ => unsafe { below_by_table(&mut source, found, masks) },
        };
        rule::choose::short(entries.len() as u8, qualifies, below).unwrap_or(NONE)
    }
}
