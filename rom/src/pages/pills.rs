//! Pills drop into two bottles. [`NoRepeat`] never gives the same one twice running.

use nespick::{up_to, NoRepeat};

use super::{pixel, EXTRA_PALETTE};
use crate::nes::sprites;
use crate::player::{Demo, Page, LANDED};
use crate::random::Rng;
use crate::screen::{self, BLANK};
use crate::tally::Tally;
use crate::text::put_count;
use crate::{art, trace};

/// The colours of each pill's halves. Settings with fewer pills use the first ones.
const HALVES: [[u8; 2]; 9] =
    [[0, 0], [1, 1], [2, 2], [0, 1], [1, 2], [2, 0], [1, 0], [2, 1], [0, 2]];

const TOP_ROW: u8 = 8;
const BOTTOM_ROW: u8 = 17;
/// A stack is a pill wide, with room for a mark beside each.
const STACK_WIDTH: u8 = 3;
const STACKS: u8 = 3;

pub struct Pills {
    dispenser: Dispenser,
    kinds: u8,
    /// Plain and `NoRepeat`.
    bottles: [Bottle; 2],
    /// Where this round's pills come to rest.
    stack: u8,
    row: u8,
}

enum Dispenser {
    Three(NoRepeat<3>),
    Six(NoRepeat<6>),
    Nine(NoRepeat<9>),
}

struct Bottle {
    column: u8,
    pill: u8,
    tally: Tally,
}

impl Demo for Pills {
    const PAGE: &'static Page = &Page {
        number: 2,
        title: "PILLS",
        promise: "no pill comes twice running",
        screen: &art::PILLS_SCREEN,
        parameter: "pills",
        settings: &["3", "6", "9"],
        opening_setting: 2,
        pace: 1,
    };

    fn start(setting: u8) -> Self {
        let (dispenser, kinds): (Dispenser, u8) = match setting {
            0 => (Dispenser::Three(fresh()), 3),
            1 => (Dispenser::Six(fresh()), 6),
            _ => (Dispenser::Nine(fresh()), 9),
        };
        let bottles: [Bottle; 2] = const { [Bottle::new(3), Bottle::new(17)] };
        bottles.iter().for_each(Bottle::show_counts);
        Self { dispenser, kinds, bottles, stack: 0, row: BOTTOM_ROW }
    }

    fn pick(&mut self) {
        self.bottles[0].pill = up_to(&mut Rng, self.kinds - 1);
        self.bottles[1].pill = match &mut self.dispenser {
            Dispenser::Three(pills) => pills.next(&mut Rng),
            Dispenser::Six(pills) => pills.next(&mut Rng),
            Dispenser::Nine(pills) => pills.next(&mut Rng),
        };
        for bottle in &self.bottles {
            trace::pick(bottle.pill);
            if self.row == BOTTOM_ROW {
                let height: u8 = BOTTOM_ROW - TOP_ROW + 1;
                screen::fill(bottle.stack_column(self.stack), TOP_ROW, STACK_WIDTH, height, BLANK);
            }
        }
    }

    fn animate(&mut self, phase: u8) {
        if phase == LANDED {
            return;
        }
        let y: u8 = pixel(self.row).min(pixel(TOP_ROW - 2) + phase * 3);
        for bottle in &self.bottles {
            let x: u8 = pixel(bottle.stack_column(self.stack));
            let [left, right]: [u8; 2] = bottle.tiles();
            sprites::add(x, y, left, EXTRA_PALETTE);
            sprites::add(x + 8, y, right, EXTRA_PALETTE);
        }
    }

    fn land(&mut self) {
        for bottle in &mut self.bottles {
            bottle.tally.record(bottle.pill, self.kinds);
            let [left, right]: [u8; 2] = bottle.tiles();
            let mark: u8 = if bottle.tally.run > 1 { art::REPEAT_MARK } else { BLANK };
            screen::put(bottle.stack_column(self.stack), self.row, &[left, right, mark]);
        }
        self.bottles.iter().for_each(Bottle::show_counts);

        self.row -= 1;
        if self.row < TOP_ROW {
            self.row = BOTTOM_ROW;
            self.stack = if self.stack + 1 == STACKS { 0 } else { self.stack + 1 };
        }
    }
}

fn fresh<const KINDS: usize>() -> NoRepeat<KINDS> {
    let mut pills = NoRepeat::new();
    pills.reset(&mut Rng);
    pills
}

impl Bottle {
    const fn new(column: u8) -> Self {
        Self { column, pill: 0, tally: Tally::NEW }
    }

    fn stack_column(&self, stack: u8) -> u8 {
        self.column + 2 + stack * STACK_WIDTH
    }

    fn tiles(&self) -> [u8; 2] {
        let [left, right]: [u8; 2] = HALVES[usize::from(self.pill)];
        [art::PILL_LEFT + left, art::PILL_RIGHT + right]
    }

    #[inline(never)]
    fn show_counts(&self) {
        put_count(self.column + 9, 20, self.tally.repeats);
        put_count(self.column + 9, 21, self.tally.streak.into());
        put_count(self.column + 9, 22, self.tally.drought.into());
    }
}
