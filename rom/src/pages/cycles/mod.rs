//! What a pick costs, measured on the console that is running.

mod probes;
mod stopwatch;

use nespick::{Fast, Small};

use self::probes::{Probe, PLAIN_PROBES, PROBES};
use self::stopwatch::Stopwatch;
use super::pixel;
use crate::art;
use crate::nes::sprites;
use crate::player::{Demo, Page, LANDED};
use crate::screen::{self, LONGEST_BAR};
use crate::text::put_count;

const CYCLES_PER_PIXEL: u16 = 4;

pub struct Cycles {
    stopwatch: Stopwatch,
    probes: &'static [Probe; PROBES],
    /// The probe to be timed next.
    turn: u8,
}

impl Demo for Cycles {
    const PAGE: &'static Page = &Page {
        number: 7,
        title: "CYCLES",
        promise: "per pick, timed right here",
        screen: &art::CYCLES_SCREEN,
        parameter: "profile",
        settings: &["FAST ", "SMALL"],
        opening_setting: 0,
        pace: LANDED,
    };

    fn start(setting: u8) -> Self {
        let probes = match setting {
            0 => &const { probes::all::<Fast>() },
            _ => &const { probes::all::<Small>() },
        };
        Self { stopwatch: Stopwatch::calibrate(), probes, turn: 0 }
    }

    fn pick(&mut self) {}

    fn animate(&mut self, _phase: u8) {
        sprites::add(pixel(14), pixel(self.row()), b'>', 0);
    }

    fn land(&mut self) {
        let cycles: u16 = self.stopwatch.mean_cycles(self.probes[usize::from(self.turn)]);
        put_count(16, self.row(), cycles);
        screen::put_bar(20, self.row(), (cycles / CYCLES_PER_PIXEL).min(LONGEST_BAR.into()) as u8);
        self.turn = if usize::from(self.turn + 1) == PROBES { 0 } else { self.turn + 1 };
    }
}

impl Cycles {
    fn row(&self) -> u8 {
        self.turn + if self.turn < PLAIN_PROBES { 6 } else { 9 }
    }
}
