//! Fisher and Yates's shuffle.

use crate::range::{mask_for, masked, up_to_wide};
use crate::Source;

/// Shuffles a slice of any length. Every order is equally likely, as far as the source allows.
///
/// The [`Lfsr`](crate::Lfsr) has 65,535 states, so its orders are even to about 1% up to four
/// items and less even beyond. With seven items or more, some never come.
///
/// ```
/// let mut rng: nespick::Lfsr = nespick::Lfsr::new(1);
/// let mut doors = ["goat", "goat", "car"];
/// nespick::shuffle(&mut rng, &mut doors);
/// assert!(doors.contains(&"car"));
/// ```
#[inline]
pub fn shuffle<T>(source: &mut impl Source, mut items: &mut [T]) {
    // Apart from the main loop, so that a short array costs no 16-bit arithmetic.
    while items.len() > 256 {
        let last: usize = items.len() - 1;
        items.swap(up_to_wide(source, last), last);
        items = &mut items[..last];
    }
    let mut last = items.len().saturating_sub(1) as u8;
    let mut mask: u8 = mask_for(last);
    while last != 0 {
        // Narrowing the mask as it goes is quicker than working each one out.
        if last == mask >> 1 {
            mask = last;
        }
        let chosen: u8 = masked(source, last, mask);
        // SAFETY: `chosen <= last < items.len()`. Saying so spares 30 bytes and a panic routine.
        unsafe {
            core::hint::assert_unchecked(
                usize::from(last) < items.len() && usize::from(chosen) < items.len(),
            )
        };
        items.swap(usize::from(chosen), usize::from(last));
        last -= 1;
    }
}
