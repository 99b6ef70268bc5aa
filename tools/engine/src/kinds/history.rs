//! A few rolls to avoid the last few results.

use super::advice::Size;
use super::{Character, Hints, Kind, Made, Seen, Trap, Warning, counted, lists};
use crate::call::{Argument, Call, INLINED};
use crate::kernels::history::*;
use crate::spec::{Items, ValueList, Whole, keys};
use crate::unit::{Field, Layout, Routine, Verb};

pub const PICKS: &str = "with rerolls of recent results";
pub const EXAMPLES: &[&str] =
    &["count = 7\ndepth = 4\nrolls = 6", "count = 20\ndepth = 8\nrolls = 3\nnot_first = [4, 5, 6]"];

keys! {
    /// It gives 0 to one less than this.
    count: Whole<u8> = Whole(2, 255), "Values", "7";
    /// How many of the last results it avoids.
    depth: Whole<u8> = Whole(1, 255), "Depth", "4";
    /// How often it rolls before it accepts a recent one.
    rolls: Whole<u8> = Whole(1, 255), "Rolls", "6";
    /// Values that the first draw must not give.
    not_first: ValueList = ValueList, "Not first", "[0]";
}

#[derive(Debug)]
struct History {
    count: u8,
    depth: u8,
    rolls: u8,
    barred: Vec<u8>,
}

pub fn new(Keys { count, depth, rolls, not_first }: Keys) -> Made {
    let (count, depth, rolls) = (count.require()?, depth.require()?, rolls.require()?);
    let barred: Vec<u8> = lists::barred(&not_first, &Items::counting(count))?;
    Ok(Box::new(History { count, depth, rolls, barred }))
}

impl History {
    fn size(&self) -> Size {
        Size::new("count", self.count.into(), 255)
    }
}

impl Kind for History {
    fn fields(&self) -> Vec<Field> {
        vec![Field::array("recent", self.depth.into(), 0..=255)]
    }

    fn hints(&self, _: Verb) -> Hints {
        // With a depth of 1 it would be tried value by value, for every roll.
        Hints { only_compared: &["recent"], ..Hints::default() }
    }

    fn routines(&self, state: Layout) -> Vec<Routine> {
        let openers: Argument = lists::openers(&Items::counting(self.count), &self.barred);
        let next: Call = history_next(state.whole(), self.count, self.rolls, openers, INLINED);
        let meaning: String = lists::below(self.count.into());
        vec![
            Routine::init(history_init(state.whole())),
            Routine::next("Picks a value, rerolling recent ones.", meaning, next),
        ]
    }

    fn character(&self) -> Character {
        let Self { count, depth, rolls, barred } = self;
        let summary = format!(
            "Picks among {count} values, with up to {} to find one that is not among the last \
             {depth}. Repeats are less likely, not impossible.",
            counted((*rolls).into(), "roll")
        );
        Character::below(summary, (*count).into())
            .opening(|value| lists::first_unless_barred(barred, value))
    }

    fn traps(&self, _: Seen) -> Vec<Warning> {
        let surprise: Option<String> = match *self {
            Self { rolls: 1, .. } => {
                Some("With one roll nothing is rerolled, so this is plain random.".into())
            }
            Self { count, depth, .. } if depth >= count => Some(format!(
                "The history can hold all {count} values, and then every roll is wasted. Keep \
                 depth below count."
            )),
            _ => None,
        };
        let surprise = surprise.map(|message| Trap::Surprise.warn(message));
        surprise.into_iter().chain(self.size().warning()).collect()
    }

    fn savings(&self) -> Vec<String> {
        let fewer: Option<String> =
            (self.rolls > 1).then(|| "use fewer rolls or less depth".into());
        fewer.into_iter().chain(self.size().saving()).collect()
    }
}
