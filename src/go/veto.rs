//! Shares vetoes between the players.

use super::Color;
use crate::selector::impl_selector;

/// Grants vetoes as long as neither player is more than `MARGIN` ahead. It draws nothing.
///
/// ```
/// use nespick::go::{Color, VetoBalancer};
///
/// let mut veto = VetoBalancer::<1>::new();
/// assert!(veto.request(Color::Black));
/// assert!(!veto.request(Color::Black));
/// assert!(veto.request(Color::White));
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[repr(C)]
pub struct VetoBalancer<const MARGIN: u8 = 100> {
    /// Black's vetoes less White's.
    balance: i8,
}

impl<const MARGIN: u8> VetoBalancer<MARGIN> {
    /// A balancer with neither player ahead. `MARGIN` is at most 127.
    pub const fn new() -> Self {
        const { assert!(MARGIN <= 127, "a veto balancer's margin must be at most 127") };
        Self { balance: 0 }
    }

    /// Forgets the vetoes so far.
    #[inline]
    pub fn reset(&mut self) {
        self.balance = 0;
    }

    /// Asks for a veto for `color`. A refusal changes nothing.
    #[inline]
    pub fn request(&mut self, color: Color) -> bool {
        match color {
            Color::Black if self.balance != MARGIN as i8 => self.balance += 1,
            Color::White if self.balance != -(MARGIN as i8) => self.balance -= 1,
            _ => return false,
        }
        true
    }

    fn is_valid(&self) -> bool {
        self.balance.unsigned_abs() <= MARGIN
    }
}

impl_selector!([const MARGIN: u8] VetoBalancer<MARGIN>);
