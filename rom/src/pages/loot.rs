//! Two kinds of drop. [`Weighted`] makes some items rarer than others, and [`Pity`] raises the
//! chance of a gem after every miss.

use nespick::{below, list, Pity, Weighted};

use super::{pixel, EXTRA_PALETTE};
use crate::nes::frame;
use crate::nes::sprites::{self, BEHIND};
use crate::player::{Demo, Page, LANDED};
use crate::random::Rng;
use crate::screen::{self, LONGEST_BAR};
use crate::text::put_count;
use crate::{art, trace};

const ITEMS: usize = 4;
list!(Rarity = [60, 25, 10, 5]);

const FIRST_ITEM_ROW: u8 = 6;
const PIXELS_PER_DROP: u8 = 2;
const CHEST_ROW: u8 = 18;
/// The latest tries are shown in a grid.
const GRID_ROW: u8 = 16;
const GRID_WIDTH: u8 = 8;
const GRID_HEIGHT: u8 = 4;

pub struct Loot {
    items: Weighted<ITEMS, Rarity>,
    gems: Gems,
    percent: u8,
    /// Plain, and the selectors.
    hoards: [Hoard; 2],
    /// This round's place in the grid.
    cell: u8,
}

/// Each gives a gem for certain after twice the mean wait.
enum Gems {
    Five(Pity<5, 40>),
    Ten(Pity<10, 20>),
    TwentyFive(Pity<25, 8>),
}

struct Hoard {
    column: u8,
    item: u8,
    counts: [u16; ITEMS],
    bars: [u8; ITEMS],
    has_gem: bool,
    gems: u16,
    misses: u8,
    drought: u8,
}

impl Demo for Loot {
    const PAGE: &'static Page = &Page {
        number: 5,
        title: "LOOT",
        promise: "rare, but never out of reach",
        screen: &art::LOOT_SCREEN,
        parameter: "gems",
        settings: &["5% ", "10%", "25%"],
        opening_setting: 1,
        pace: 2,
    };

    fn start(setting: u8) -> Self {
        let (gems, percent): (Gems, u8) = match setting {
            0 => (Gems::Five(Pity::new()), 5),
            1 => (Gems::Ten(Pity::new()), 10),
            _ => (Gems::TwentyFive(Pity::new()), 25),
        };
        let hoards: [Hoard; 2] = const { [Hoard::new(2), Hoard::new(18)] };
        for hoard in &hoards {
            (0..ITEMS as u8).for_each(|item| hoard.show_item(item));
            hoard.show_gems();
        }
        Self { items: Weighted::new(), gems, percent, hoards, cell: 0 }
    }

    fn pick(&mut self) {
        let [plain, fair] = &mut self.hoards;
        plain.item = below::<ITEMS>(&mut Rng);
        plain.has_gem = below::<100>(&mut Rng) < self.percent;
        fair.item = self.items.next(&mut Rng);
        fair.has_gem = match &mut self.gems {
            Gems::Five(pity) => pity.next(&mut Rng),
            Gems::Ten(pity) => pity.next(&mut Rng),
            Gems::TwentyFive(pity) => pity.next(&mut Rng),
        };
        for hoard in &self.hoards {
            trace::pick(hoard.item);
            trace::pick(hoard.has_gem.into());
            if self.cell == 0 {
                screen::fill(hoard.column + 4, GRID_ROW, GRID_WIDTH, GRID_HEIGHT, art::UNTRIED);
            }
        }
    }

    fn animate(&mut self, phase: u8) {
        if phase < LANDED {
            self.hoards.iter().for_each(|hoard| hoard.animate(phase));
        }
    }

    fn land(&mut self) {
        for hoard in &mut self.hoards {
            hoard.take_item();
            // Redrawing a whole chart leaves too little of the frame for the rest.
            frame::present();
            hoard.open_chest(self.cell);
        }
        self.cell = (self.cell + 1) % (GRID_WIDTH * GRID_HEIGHT);
    }
}

impl Hoard {
    const fn new(column: u8) -> Self {
        let (counts, bars) = ([0; ITEMS], [0; ITEMS]);
        Self { column, item: 0, counts, bars, has_gem: false, gems: 0, misses: 0, drought: 0 }
    }

    fn animate(&self, phase: u8) {
        let (x, y): (u8, u8) = (pixel(self.column), pixel(item_row(self.item)));
        sprites::add(x + 10, y + 6 - phase / 4, art::SPARKLE, EXTRA_PALETTE);
        if self.has_gem {
            let y: u8 = pixel(CHEST_ROW) - phase.min(13);
            sprites::add_square(x, y, art::GEM, EXTRA_PALETTE | BEHIND);
        }
    }

    fn take_item(&mut self) {
        let item = usize::from(self.item);
        self.counts[item] = self.counts[item].saturating_add(1);
        self.bars[item] += PIXELS_PER_DROP;
        if self.bars[item] <= LONGEST_BAR {
            return self.show_item(self.item);
        }
        // Halving every bar keeps their proportions.
        for item in 0..ITEMS as u8 {
            self.bars[usize::from(item)] /= 2;
            self.show_item(item);
        }
    }

    fn open_chest(&mut self, cell: u8) {
        if self.has_gem {
            (self.gems, self.misses) = (self.gems.saturating_add(1), 0);
        } else {
            self.misses = self.misses.saturating_add(1);
            self.drought = self.drought.max(self.misses);
        }
        let mark: u8 = if self.has_gem { art::SMALL_GEM } else { art::MISS };
        screen::put_tile(self.column + 4 + cell % GRID_WIDTH, GRID_ROW + cell / GRID_WIDTH, mark);
        self.show_gems();
    }

    #[inline(never)]
    fn show_item(&self, item: u8) {
        put_count(self.column + 9, item_row(item), self.counts[usize::from(item)]);
        screen::put_bar(self.column + 3, item_row(item) + 1, self.bars[usize::from(item)]);
    }

    #[inline(never)]
    fn show_gems(&self) {
        put_count(self.column + 9, 21, self.gems);
        put_count(self.column + 9, 22, self.drought.into());
    }
}

fn item_row(item: u8) -> u8 {
    FIRST_ITEM_ROW + item * 2
}
