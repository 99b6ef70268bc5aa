//! Anything but the previous result, or that only by a set chance.

use nespick::rule::rare_repeat;

use super::advice::Size;
use super::character::percentage;
use super::{Character, Kind, Made, Promises, Seen, Trap, Warning, lists};
use crate::call::{CALLED, Call, INLINED};
use crate::kernels::no_repeat::*;
use crate::spec::{Percent, Whole, keys};
use crate::unit::{Field, Layout, Routine};

pub const PICKS: &str = "never the same twice running, or seldom";
pub const EXAMPLES: &[&str] = &["count = 9", "count = 7", "count = 7\nrepeat_percent = 3.5"];

keys! {
    /// It gives 0 to one less than this.
    count: Whole<u16> = Whole(2, 256), "Values", "9";
    /// How often the previous result comes again. Without this, never.
    repeat_percent: Percent = Percent, "Repeat percent", "3.5";
}

#[derive(Debug)]
struct NoRepeat {
    count: u16,
    repeat_percent: f64,
    /// Out of 65,536.
    threshold: u16,
}

pub fn new(Keys { count, repeat_percent: repeats }: Keys) -> Made {
    let (count, repeat_percent): (u16, f64) = (count.require()?, repeats.value.unwrap_or(0.0));
    let threshold = rare_repeat::threshold(repeat_percent).map_err(|error| repeats.fault(error))?;
    Ok(Box::new(NoRepeat { count, repeat_percent, threshold }))
}

impl NoRepeat {
    fn size(&self) -> Size {
        Size { shift: -1, ..Size::new("count", self.count.into(), 256) }
    }

    /// How often it repeats, if it ever does.
    fn repeats(&self) -> Option<String> {
        (self.repeat_percent > 0.0).then(|| percentage(self.repeat_percent))
    }
}

impl Kind for NoRepeat {
    fn fields(&self) -> Vec<Field> {
        vec![Field::byte("previous", 0..=(self.count - 1) as u8)]
    }

    fn routines(&self, state: Layout) -> Vec<Routine> {
        let summary: String = match self.repeats() {
            None => "Picks any value but the last one.".into(),
            Some(share) => format!("Picks the last value {share} of the time, or else any other."),
        };
        let next: Call = match self.threshold {
            0 => no_repeat_next(state.whole(), self.count - 1, INLINED),
            threshold => rare_repeat_next(state.whole(), self.count - 1, threshold, INLINED),
        };
        vec![
            Routine::drawing_init(no_repeat_init(state.whole(), self.count - 1, CALLED)),
            Routine::next(summary, lists::below(self.count.into()), next),
        ]
    }

    fn character(&self) -> Character {
        let count = usize::from(self.count);
        if let Some(share) = self.repeats() {
            let summary = format!(
                "Gives the last of {count} values again {share} of the time, and otherwise picks \
                 evenly among the rest."
            );
            return Character::below(summary, count);
        }
        let summary =
            format!("Picks evenly among {count} values, leaving out the one that came last.");
        Character::below(summary, count).promising(Promises {
            shortest_gap: Some(1),
            longest_gap: (count == 2).then_some(1),
            ..Promises::default()
        })
    }

    fn traps(&self, _: Seen) -> Vec<Warning> {
        let plain: f64 = 100.0 / f64::from(self.count);
        let streaky = || {
            Trap::Surprise.warn(format!(
                "Plain random repeats {plain:.1}% of the time, so this has no fewer streaks."
            ))
        };
        (self.repeat_percent >= plain)
            .then(streaky)
            .into_iter()
            .chain(self.size().warning())
            .collect()
    }

    fn savings(&self) -> Vec<String> {
        let never: Option<String> = self.repeats().map(|_| "remove repeat_percent".into());
        self.size().saving().into_iter().chain(never).collect()
    }
}
