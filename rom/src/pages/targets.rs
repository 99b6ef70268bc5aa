//! Three saucers raid three towns. [`Lru`] and [`RingLru`] never waste a shot on a ruin, and
//! spare the two silos at first because those come last in the list.

use nespick::{below, Lru, RingLru};

use super::{pixel, EXTRA_PALETTE, FAIR_PALETTE, PLAIN_PALETTE};
use crate::nes::{frame, sprites};
use crate::player::{Demo, Page, LANDED};
use crate::random::Rng;
use crate::tally::{Tally, NOTHING};
use crate::text::{put_count, Line};
use crate::{art, screen, trace};

const TARGETS: usize = 12;
const HOUSES: u8 = 10;
const NAMES: &[u8; TARGETS] = b"ABCDEFGHIJXY";

/// The phases at which a saucer has arrived, and its shot has hit.
const FIRES: u8 = 12;
const EXPLODES: u8 = 20;

pub struct Targets {
    raiders: Raiders,
    /// Plain, `Lru` and `RingLru`.
    towns: [Town; 3],
    /// The two selectors' lists, least recently hit first.
    lists: [[u8; TARGETS]; 2],
    window: u8,
}

/// A window is part of a selector's type.
enum Raiders {
    Window4(Pair<4>),
    Window8(Pair<8>),
    Window10(Pair<10>),
}

#[derive(Default)]
struct Pair<const WINDOW: usize> {
    lru: Lru<TARGETS, WINDOW>,
    ring: RingLru<TARGETS, WINDOW>,
}

struct Town {
    row: u8,
    palette: u8,
    saucer_x: u8,
    target: u8,
    rehits: u16,
    tally: Tally,
}

impl Demo for Targets {
    const PAGE: &'static Page = &Page {
        number: 1,
        title: "TARGETS",
        promise: "no shot is wasted on a ruin",
        screen: &art::TARGETS_SCREEN,
        parameter: "window",
        settings: &["4 ", "8 ", "10"],
        opening_setting: 1,
        pace: 1,
    };

    fn start(setting: u8) -> Self {
        let (raiders, window): (Raiders, u8) = match setting {
            0 => (Raiders::Window4(Pair::default()), 4),
            1 => (Raiders::Window8(Pair::default()), 8),
            _ => (Raiders::Window10(Pair::default()), 10),
        };
        const TOWNS: [Town; 3] = [
            Town::new(5, PLAIN_PALETTE),
            Town::new(11, FAIR_PALETTE),
            Town::new(18, EXTRA_PALETTE),
        ];
        const OPENING_ORDER: [u8; TARGETS] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
        let page = Self { raiders, towns: TOWNS, lists: [OPENING_ORDER; 2], window };
        for town in &page.towns {
            (0..TARGETS as u8).for_each(|target| town.build(target));
            town.show_counts();
        }
        page.show_lists();
        page
    }

    fn pick(&mut self) {
        let plain: u8 = below::<TARGETS>(&mut Rng);
        let [lru, ring]: [u8; 2] = match &mut self.raiders {
            Raiders::Window4(pair) => pair.pick(&mut self.lists),
            Raiders::Window8(pair) => pair.pick(&mut self.lists),
            Raiders::Window10(pair) => pair.pick(&mut self.lists),
        };
        for (town, target) in self.towns.iter_mut().zip([plain, lru, ring]) {
            trace::pick(target);
            town.target = target;
        }
    }

    fn animate(&mut self, phase: u8) {
        self.towns.iter_mut().for_each(|town| town.animate(phase));
    }

    fn land(&mut self) {
        // A ruin is rebuilt just as the selectors let it back into the window.
        let rest: u8 = TARGETS as u8 - self.window;
        self.towns.iter_mut().for_each(|town| town.take_hit(rest));
        // The text would not fit in the same frame.
        frame::present();
        self.towns.iter().for_each(Town::show_counts);
        self.show_lists();
    }
}

impl Targets {
    #[inline(never)]
    fn show_lists(&self) {
        for (town, list) in self.towns[1..].iter().zip(&self.lists) {
            let mut line = Line::default();
            line.push(b'[');
            for (place, &target) in (0..).zip(list) {
                if place == self.window {
                    line.push(b']');
                }
                let name: u8 = NAMES[usize::from(target)];
                line.push(if place < self.window { name } else { name.to_ascii_lowercase() });
            }
            line.put(12, town.row + 5);
        }
    }
}

impl<const WINDOW: usize> Pair<WINDOW> {
    fn pick(&mut self, [lru_list, ring_list]: &mut [[u8; TARGETS]; 2]) -> [u8; 2] {
        let targets: [u8; 2] = [self.lru.next(&mut Rng), self.ring.next(&mut Rng)];
        lru_list.iter_mut().zip(self.lru.order()).for_each(|(entry, target)| *entry = target);
        ring_list.iter_mut().zip(self.ring.order()).for_each(|(entry, target)| *entry = target);
        targets
    }
}

impl Town {
    const fn new(row: u8, palette: u8) -> Self {
        Self { row, palette, saucer_x: pixel(column(0)), target: 0, rehits: 0, tally: Tally::NEW }
    }

    fn animate(&mut self, phase: u8) {
        let (x, sky): (u8, u8) = (pixel(column(self.target)), pixel(self.row + 1));
        // Going half the way each frame looks like braking.
        self.saucer_x = if phase < FIRES { (self.saucer_x >> 1) + (x >> 1) } else { x };
        sprites::add_wide(self.saucer_x, sky, art::SAUCER, self.palette);
        match phase {
            FIRES..EXPLODES => {
                sprites::add(x + 4, sky + 4 + phase - FIRES, art::BEAM, self.palette)
            }
            EXPLODES..LANDED => sprites::add_square(x, sky + 8, art::BLAST, self.palette),
            _ => {}
        }
    }

    fn take_hit(&mut self, rest: u8) {
        if self.tally.came_within(self.target, rest) {
            self.rehits = self.rehits.saturating_add(1);
        }
        self.tally.record(self.target, TARGETS as u8);
        screen::put_square(column(self.target), self.row + 2, art::RUBBLE);
        let oldest_ruin: u8 = self.tally.recent[usize::from(rest)];
        if oldest_ruin != NOTHING && !self.tally.came_within(oldest_ruin, rest) {
            self.build(oldest_ruin);
        }
    }

    #[inline(never)]
    fn build(&self, target: u8) {
        let picture: u8 = if target < HOUSES { art::HOUSE } else { art::SILO };
        screen::put_square(column(target), self.row + 2, picture);
    }

    #[inline(never)]
    fn show_counts(&self) {
        put_count(17, self.row, self.rehits);
        put_count(27, self.row, self.tally.drought.into());
    }
}

const fn column(target: u8) -> u8 {
    4 + target * 2
}
