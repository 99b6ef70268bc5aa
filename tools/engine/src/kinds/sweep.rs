//! Every cell once, without a list.

use nespick::rule::sweep::Order;

use super::advice::Size;
use super::{Character, Kind, Made, Promises, Seen, Warning, counted, lists};
use crate::call::{CALLED, Call};
use crate::kernels::sweep::*;
use crate::spec::{Whole, keys};
use crate::unit::{Field, Layout, Routine, Verb, Width};

pub const PICKS: &str = "every cell once, scattered";
pub const EXAMPLES: &[&str] = &["count = 960", "count = 20"];

keys! {
    /// It gives 0 to one less than this.
    count: Whole<u16> = Whole(1, u16::MAX), "Cells", "960";
}

#[derive(Debug)]
struct Sweep {
    count: u16,
}

pub fn new(Keys { count }: Keys) -> Made {
    Ok(Box::new(Sweep { count: count.require()? }))
}

impl Sweep {
    fn size(&self) -> Size {
        Size { shift: 1, ..Size::new("count", self.count.into(), 65_535) }
    }
}

impl Kind for Sweep {
    fn fields(&self) -> Vec<Field> {
        let cell = |name: &'static str| Field::word(name, self.count - 1, 1);
        vec![cell("current"), cell("last"), Field::byte("started", 0..=1)]
    }

    fn routines(&self, state: Layout) -> Vec<Routine> {
        let Order { count, top, feedback } = Order::new(self.count);
        let next: Call = sweep_next(state.whole(), count, top, feedback);
        let done: Call = sweep_done(state.whole(), count);
        vec![
            Routine::drawing_init(sweep_init(state.whole(), count, CALLED)),
            Routine::new(Verb::Next, "Visits a cell that this pass has not.", next)
                .gives(Width::Word, lists::below(count.into())),
            Routine::new(Verb::Done, "Says whether a pass has just ended.", done)
                .gives(Width::Byte, "1 after a pass's last cell, else 0"),
        ]
    }

    fn character(&self) -> Character {
        let count = usize::from(self.count);
        let summary = format!(
            "Visits {} once each in scattered order. The order is fixed, and the seed decides \
             where a pass starts.",
            counted(count, "cell")
        );
        let sweep: Character = Character::below(summary, count).promising(Promises {
            shortest_gap: Some(count - 1),
            longest_gap: Some(count - 1),
            longest_streak: None,
            loop_draws: Some(count),
        });
        Character { loops_by_design: true, ..sweep }
    }

    fn traps(&self, _: Seen) -> Vec<Warning> {
        self.size().warning().into_iter().collect()
    }

    fn savings(&self) -> Vec<String> {
        self.size().saving().into_iter().collect()
    }
}
