//! Pieces fall into three wells. [`Bag`] deals all seven before any comes again, and [`History`]
//! rerolls one that came lately.

use nespick::{below, Bag, History};

use super::{pixel, EXTRA_PALETTE, FAIR_PALETTE, PLAIN_PALETTE};
use crate::nes::{frame, sprites};
use crate::player::{Demo, Page, LANDED};
use crate::random::Rng;
use crate::screen::{self, BLANK};
use crate::tally::Tally;
use crate::text::put_count;
use crate::{art, trace};

const KINDS: usize = 7;

struct Shape {
    name: u8,
    tile: u8,
    width: u8,
    /// Rightwards and upwards. Pieces fall upright because a line can show only eight sprites.
    blocks: [(u8, u8); 4],
}

const fn shape(name: u8, tile: u8, width: u8, blocks: [(u8, u8); 4]) -> Shape {
    Shape { name, tile, width, blocks }
}

static SHAPES: [Shape; KINDS] = [
    shape(b'I', art::BLOCK_LIGHT, 1, [(0, 0), (0, 1), (0, 2), (0, 3)]),
    shape(b'O', art::BLOCK_LIGHT, 2, [(0, 0), (1, 0), (0, 1), (1, 1)]),
    shape(b'T', art::BLOCK_LIGHT, 2, [(0, 0), (0, 1), (1, 1), (0, 2)]),
    shape(b'S', art::BLOCK, 2, [(1, 0), (0, 1), (1, 1), (0, 2)]),
    shape(b'Z', art::BLOCK_DARK, 2, [(0, 0), (0, 1), (1, 1), (1, 2)]),
    shape(b'J', art::BLOCK, 2, [(0, 0), (1, 0), (1, 1), (1, 2)]),
    shape(b'L', art::BLOCK_DARK, 2, [(0, 0), (1, 0), (0, 1), (0, 2)]),
];

const WELL_WIDTH: u8 = 6;
const WELL_HEIGHT: u8 = 10;
const BOTTOM_ROW: u8 = 17;
/// The height at which a piece appears. A well that is fuller than this is emptied.
const ENTRY_HEIGHT: u8 = WELL_HEIGHT - 4;
const PREVIEW_ROW: u8 = 6;
const NAMES_ROW: u8 = 19;

pub struct Pieces {
    bag: Bag<KINDS>,
    history: Roller,
    /// Plain, `Bag` and `History`.
    wells: [Well; 3],
}

enum Roller {
    Four(History<KINDS, 4, 4>),
    Six(History<KINDS, 4, 6>),
}

struct Well {
    /// Of its left wall.
    column: u8,
    palette: u8,
    piece: u8,
    next: u8,
    /// Where the piece comes to rest.
    x: u8,
    height: u8,
    stacks: [u8; WELL_WIDTH as usize],
    tally: Tally,
}

impl Demo for Pieces {
    const PAGE: &'static Page = &Page {
        number: 4,
        title: "PIECES",
        promise: "no long wait for any piece",
        screen: &art::PIECES_SCREEN,
        parameter: "rolls",
        settings: &["4", "6"],
        opening_setting: 0,
        pace: 1,
    };

    fn start(setting: u8) -> Self {
        const WELLS: [Well; 3] = [
            Well::new(2, PLAIN_PALETTE),
            Well::new(12, FAIR_PALETTE),
            Well::new(22, EXTRA_PALETTE),
        ];
        let history: Roller = match setting {
            0 => Roller::Four(History::new()),
            _ => Roller::Six(History::new()),
        };
        let mut page = Self { bag: Bag::new(), history, wells: WELLS };
        page.bag.reset(&mut Rng);
        page.look_ahead();
        for well in &page.wells {
            well.show_preview();
            well.show_counts();
        }
        page
    }

    fn pick(&mut self) {
        // A bag can show its next piece without drawing it. The other two draw a round early.
        self.wells[0].piece = self.wells[0].next;
        self.wells[1].piece = self.bag.next(&mut Rng);
        self.wells[2].piece = self.wells[2].next;
        self.look_ahead();
        for well in &mut self.wells {
            trace::pick(well.piece);
            well.show_preview();
            well.aim();
            // Aiming all three would not fit in one frame.
            frame::present();
        }
    }

    fn animate(&mut self, phase: u8) {
        if phase < LANDED {
            self.wells.iter().for_each(|well| well.animate(phase));
        }
    }

    fn land(&mut self) {
        self.wells.iter_mut().for_each(Well::settle);
        frame::present();
        self.wells.iter().for_each(Well::show_counts);
    }
}

impl Pieces {
    #[inline(never)]
    fn look_ahead(&mut self) {
        self.wells[0].next = below::<KINDS>(&mut Rng);
        self.wells[1].next = self.bag.peek();
        self.wells[2].next = match &mut self.history {
            Roller::Four(history) => history.next(&mut Rng),
            Roller::Six(history) => history.next(&mut Rng),
        };
    }
}

impl Well {
    const fn new(column: u8, palette: u8) -> Self {
        let stacks = [0; WELL_WIDTH as usize];
        Self { column, palette, piece: 0, next: 0, x: 0, height: 0, stacks, tally: Tally::NEW }
    }

    /// Finds a low, snug place for the piece.
    fn aim(&mut self) {
        let shape: &Shape = shape_of(self.piece);
        let mut best: u8 = u8::MAX;
        for x in 0..WELL_WIDTH + 1 - shape.width {
            let (mut height, mut support): (u8, u8) = (0, 0);
            for &(right, up) in &shape.blocks {
                let stack: u8 = self.stacks[usize::from(x + right)];
                height = height.max(stack.saturating_sub(up));
                support += stack;
            }
            // Four times the height, less the support, grows with the holes left underneath.
            let cost: u8 = 16 + height * 6 - support;
            if cost < best {
                (best, self.x, self.height) = (cost, x, height);
            }
        }
        if self.height > ENTRY_HEIGHT {
            (self.stacks, self.x, self.height) = ([0; WELL_WIDTH as usize], 0, 0);
            let top: u8 = BOTTOM_ROW + 1 - WELL_HEIGHT;
            screen::fill(self.column + 1, top, WELL_WIDTH, WELL_HEIGHT, BLANK);
        }
    }

    fn animate(&self, phase: u8) {
        let shape: &Shape = shape_of(self.piece);
        let x: u8 = pixel(self.column + 1 + self.x);
        let y: u8 =
            pixel(BOTTOM_ROW - self.height).min(pixel(BOTTOM_ROW - ENTRY_HEIGHT) + phase * 2);
        for &(right, up) in &shape.blocks {
            sprites::add(x + pixel(right), y - pixel(up), shape.tile, self.palette);
        }
    }

    fn settle(&mut self) {
        let shape: &Shape = shape_of(self.piece);
        // Blocks are listed from the bottom up, so the last in a column is its top.
        for &(right, up) in &shape.blocks {
            let (x, height): (u8, u8) = (self.x + right, self.height + up);
            self.stacks[usize::from(x)] = height + 1;
            screen::put_tile(self.column + 1 + x, BOTTOM_ROW - height, shape.tile);
        }
        self.tally.record(self.piece, KINDS as u8);
    }

    /// Shows the next piece on its side.
    #[inline(never)]
    fn show_preview(&self) {
        let shape: &Shape = shape_of(self.next);
        let mut rows = [[BLANK; 4]; 2];
        for &(right, up) in &shape.blocks {
            // All but the long piece leave a gap after the label.
            rows[usize::from(right)][usize::from(up + shape.width - 1)] = shape.tile;
        }
        screen::put(self.column + 4, PREVIEW_ROW, &rows[0]);
        screen::put(self.column + 4, PREVIEW_ROW + 1, &rows[1]);
    }

    #[inline(never)]
    fn show_counts(&self) {
        let mut names = [BLANK; 8];
        for (name, &piece) in names.iter_mut().rev().zip(&self.tally.recent) {
            if usize::from(piece) < KINDS {
                *name = shape_of(piece).name;
            }
        }
        screen::put(self.column, NAMES_ROW, &names);
        put_count(self.column + 5, 21, self.tally.repeats);
        put_count(self.column + 5, 22, self.tally.drought.into());
    }
}

#[inline(never)]
fn shape_of(piece: u8) -> &'static Shape {
    &SHAPES[usize::from(piece)]
}
