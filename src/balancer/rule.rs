//! Flip against a threshold, and move the threshold a step against the result.

use crate::rule::fair16::STUCK_BYTE;
use crate::{hint, Source};

/// Flips the coin. `highest` is the last byte that a flip can use.
#[inline(always)]
pub fn next(
    threshold: &mut u8,
    step: &u8,
    highest: &u8,
    source: &mut (impl Source + ?Sized),
) -> bool {
    loop {
        let draw: u8 = source.next_byte();
        if draw < *threshold {
            *threshold -= *step;
            return true;
        }
        // In this order, most flips take one branch here.
        if draw >= *highest {
            hint::rarely();
            if draw != *highest {
                source.unstick();
                continue;
            }
        }
        *threshold += *step;
        return false;
    }
}

/// As [`next`], and quicker when the cap is a constant.
#[inline(always)]
pub fn next_fixed(
    threshold: &mut u8,
    step: u8,
    highest: u8,
    source: &mut (impl Source + ?Sized),
) -> bool {
    let draw: u8 = loop {
        let draw: u8 = source.next_byte();
        if draw <= highest {
            break draw;
        }
        if highest < STUCK_BYTE {
            source.unstick();
        }
    };
    if draw < *threshold {
        *threshold -= step;
        return true;
    }
    *threshold += step;
    false
}
