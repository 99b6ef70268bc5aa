//! Two runners dodge hurdles. [`Balancer`] never puts more than its cap in a row on one side.

use nespick::{below, Balancer};

use super::{pixel, EXTRA_PALETTE, FAIR_PALETTE, PLAIN_PALETTE};
use crate::nes::sprites::{self, BEHIND};
use crate::player::{Demo, Page, LANDED};
use crate::random::Rng;
use crate::screen::{self, BLANK};
use crate::tally::{Tally, NOTHING};
use crate::text::put_count;
use crate::{art, trace};

const LEFT: u8 = 0;
const RIGHT: u8 = 1;
const LANE_PIXELS: u8 = 16;

/// Hurdles come from under the banner on this row and move a pixel a phase.
const START_ROW: u8 = 7;
/// They go under the banner on this one.
const END_ROW: u8 = 18;
const HURDLES_IN_SIGHT: u8 = 3;
const RUNNER_Y: u8 = 127;
/// The phase at which the oldest hurdle is behind the runner.
const PASSED: u8 = 24;

const CHART_ROW: u8 = 19;
const CHART_WIDTH: usize = 11;

pub struct Runner {
    balancer: Balancer,
    cap: u8,
    /// Plain and `Balancer`.
    roads: [Road; 2],
}

struct Road {
    column: u8,
    palette: u8,
    over_cap: u16,
    tally: Tally,
}

impl Demo for Runner {
    const PAGE: &'static Page = &Page {
        number: 3,
        title: "RUNNER",
        promise: "no long run on one side",
        screen: &art::RUNNER_SCREEN,
        parameter: "cap",
        settings: &["1", "2", "3", "4", "5", "6"],
        opening_setting: 2,
        pace: 1,
    };

    fn start(setting: u8) -> Self {
        let cap: u8 = setting + 1;
        let mut balancer = Balancer::new::<1>();
        balancer.reset(cap, &mut Rng);
        let roads: [Road; 2] = const { [Road::new(3, PLAIN_PALETTE), Road::new(17, FAIR_PALETTE)] };
        roads.iter().for_each(Road::show_counts);
        Self { balancer, cap, roads }
    }

    fn pick(&mut self) {
        self.roads[0].add_hurdle(below::<2>(&mut Rng), self.cap);
        self.roads[1].add_hurdle(self.balancer.next(&mut Rng).into(), self.cap);
    }

    fn animate(&mut self, phase: u8) {
        self.roads.iter().for_each(|road| road.animate(phase));
    }

    fn land(&mut self) {
        for road in &self.roads {
            road.show_chart();
            road.show_counts();
        }
    }
}

impl Road {
    const fn new(column: u8, palette: u8) -> Self {
        Self { column, palette, over_cap: 0, tally: Tally::NEW }
    }

    #[inline(never)]
    fn add_hurdle(&mut self, side: u8, cap: u8) {
        trace::pick(side);
        self.tally.record(side, 0);
        if self.tally.run > cap {
            self.over_cap = self.over_cap.saturating_add(1);
        }
    }

    fn animate(&self, phase: u8) {
        let left: u8 = pixel(self.column + 4);
        let side = |age: u8| self.tally.recent[usize::from(age)];

        // The runner crosses in the few phases between the oldest hurdle and the next.
        let dodge = |hurdle: u8| if hurdle == LEFT { left + LANE_PIXELS } else { left };
        let (from, to) = (dodge(side(HURDLES_IN_SIGHT - 1)), dodge(side(HURDLES_IN_SIGHT - 2)));
        let stride: u8 = phase.saturating_sub(PASSED) * 2;
        let x: u8 = to.max(from.saturating_sub(stride)).min(from + stride);
        let pose: u8 = if phase & 8 == 0 { art::RUNNER } else { art::RUNNER_STRIDE };
        sprites::add_square(x, RUNNER_Y, pose, self.palette);

        for age in (0..HURDLES_IN_SIGHT).filter(|&age| side(age) != NOTHING) {
            let y: u8 = pixel(END_ROW).min(pixel(START_ROW) + age * LANDED + phase);
            sprites::add_wide(
                left + side(age) * LANE_PIXELS,
                y,
                art::HURDLE,
                EXTRA_PALETTE | BEHIND,
            );
        }
    }

    /// One row for each side, with the newest hurdle at the right.
    fn show_chart(&self) {
        for side in [LEFT, RIGHT] {
            let mut marks = [BLANK; CHART_WIDTH];
            for (mark, &hurdle) in marks.iter_mut().rev().zip(&self.tally.recent) {
                if hurdle == side {
                    *mark = art::CHART_MARK;
                }
            }
            screen::put(self.column + 1, CHART_ROW + side, &marks);
        }
    }

    #[inline(never)]
    fn show_counts(&self) {
        put_count(self.column + 9, 22, self.tally.streak.into());
        put_count(self.column + 9, 23, self.over_cap);
    }
}
