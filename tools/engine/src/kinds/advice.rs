//! Advice on sizes, for the kinds that redraw what they cannot use.

use super::{Trap, Warning};

/// A parameter is worth changing when it makes a draw take this many attempts on average.
pub const WASTEFUL_ATTEMPTS: f64 = 1.25;

pub const STEADY: &str = "set steady = true, which never redraws";

/// A number that is cheapest as a power of two, once `shift` has been added to it.
pub struct Size {
    pub what: &'static str,
    pub value: usize,
    pub shift: isize,
    pub largest: usize,
    /// How many values are drawn among, if it is scaled first.
    pub drawn: Option<usize>,
}

impl Size {
    pub fn new(what: &'static str, value: usize, largest: usize) -> Self {
        Self { what, value, shift: 0, largest, drawn: None }
    }

    pub fn warning(&self) -> Option<Warning> {
        let (Self { what, value, .. }, attempts) = (self, self.attempts());
        (attempts >= WASTEFUL_ATTEMPTS).then(|| {
            Trap::CheaperNeighbour.warn(format!(
                "A {what} of {value} takes {attempts:.2} attempts on average, and now and then \
                 many. {} would take exactly one, which cuts the worst case most.",
                self.neighbours()
            ))
        })
    }

    pub fn saving(&self) -> Option<String> {
        let advice =
            || format!("make the {} {}, which never redraws", self.what, self.neighbours());
        (self.attempts() > 1.0).then(advice)
    }

    fn shifted(&self) -> usize {
        self.value.saturating_add_signed(self.shift)
    }

    fn attempts(&self) -> f64 {
        let drawn: usize = self.drawn.unwrap_or(self.shifted());
        drawn.next_power_of_two() as f64 / drawn as f64
    }

    fn neighbours(&self) -> String {
        let above: usize = self.shifted().next_power_of_two();
        let both = [above / 2, above].map(|power| power.saturating_add_signed(-self.shift));
        let allowed = both.into_iter().filter(|&other| other <= self.largest);
        Vec::from_iter(allowed.map(|other| other.to_string())).join(" or ")
    }
}

/// A game that draws in a fixed rhythm can miss such an outcome for ever on 16 bits.
pub fn too_rare(odds: f64) -> Option<String> {
    // The margin is for rounding, so that exactly 1 in 1,000 does not count.
    (odds > 0.0 && odds < 0.001 - 1e-12).then(|| "has an outcome rarer than 1 in 1,000".into())
}

/// On 16 bits, the entries of a longer list do not come evenly in each place.
pub fn too_long(entries: usize) -> Option<String> {
    (entries > 32).then(|| "can hold over 32 entries".into())
}
