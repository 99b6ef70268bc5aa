//! Random Go. [`FreeCells`] finds each move without searching the board, while a blind guesser
//! beside it tries more and more filled cells as the game goes on.

use nespick::go::{Color, Position, VetoBalancer};
use nespick::{below, Board, FreeCells};

use super::{pixel, PLAIN_PALETTE};
use crate::nes::sprites;
use crate::player::{Demo, Page};
use crate::random::Rng;
use crate::text::put_count;
use crate::trace::{self, Status};
use crate::{art, screen};

const SIDE: usize = 9;
const AREA: usize = SIDE * SIDE;
const PASS: u8 = 0xFF;
/// Simple ko allows endless games, so there is a limit.
const MOST_MOVES: u8 = 3 * AREA as u8;
/// How hard a fill-board move looks for a wide open cell.
const FILL_BOARD_TRIES: u8 = 5;
/// Rounds for which a finished game stays up.
const INTERVAL: u8 = 16;

pub struct Go {
    position: Position<SIDE, SIDE, AREA>,
    pool: FreeCells<SIDE, SIDE, AREA>,
    veto: VetoBalancer,
    tries: u8,
    /// Rounds until the next game, or 0 during one.
    interval: u8,
    score: Score,
}

#[derive(Default)]
struct Score {
    last_move: Option<u8>,
    moves: u8,
    passes_in_a_row: u8,
    captures: u16,
    plain: Misses,
    pool: Misses,
}

/// Filled cells that were tried in the search for an empty one.
#[derive(Default)]
struct Misses {
    last: u16,
    worst: u16,
}

impl Demo for Go {
    const PAGE: &'static Page = &Page {
        number: 6,
        title: "GO",
        promise: "an empty cell with no search",
        screen: &art::GO_SCREEN,
        parameter: "fill board",
        settings: &["OFF", "ON "],
        opening_setting: 0,
        pace: 4,
    };

    fn start(setting: u8) -> Self {
        show_empty_board();
        Self {
            position: Position::new(),
            pool: FreeCells::new(),
            veto: VetoBalancer::new(),
            tries: if setting == 0 { 0 } else { FILL_BOARD_TRIES },
            interval: 1,
            score: Score::default(),
        }
    }

    fn pick(&mut self) {
        trace::status(Status::Moving);
        if self.interval == 1 {
            self.new_game();
        }
        self.interval = self.interval.saturating_sub(1);
        if self.interval == 0 {
            self.guess();
            self.play();
            if self.score.passes_in_a_row == 2 || self.score.moves == MOST_MOVES {
                self.interval = INTERVAL;
            }
        }
    }

    fn animate(&mut self, _phase: u8) {
        if let Some(cell) = self.score.last_move {
            let (x, y): (u8, u8) = coordinates(cell);
            sprites::add(pixel(column(x)) + 4, pixel(row(y)) + 4, art::LAST_MOVE, PLAIN_PALETTE);
        }
    }

    fn land(&mut self) {
        put_count(27, 5, self.score.moves.into());
        put_count(27, 6, self.score.captures);
        self.score.plain.show(14);
        self.score.pool.show(20);
    }
}

impl Go {
    fn new_game(&mut self) {
        if self.score.moves != 0 {
            show_empty_board();
        }
        self.position.clear();
        self.pool.start(&self.position, &mut Rng);
        self.veto.reset();
        self.score = Score::default();
    }

    /// What plain randomness would go through to find an empty cell. Go always leaves one.
    fn guess(&mut self) {
        let mut misses: u16 = 0;
        while !self.position.is_empty(below::<AREA>(&mut Rng)) {
            misses += 1;
        }
        self.score.plain.add(misses);
    }

    fn play(&mut self) {
        let Self { position, pool, veto, score, .. } = self;
        let listed: usize = pool.candidates().len();
        score.last_move = pool
            .fill_board_move(position, self.tries, &mut Rng)
            .or_else(|| pool.generate(position, |cell| position.accepts(cell, veto)))
            .filter(|&cell| position.play(cell).is_ok());
        // The pool forgets each filled cell that it meets.
        score.pool.add((listed - pool.candidates().len()) as u16);
        score.moves += 1;
        trace::pick(score.last_move.unwrap_or(PASS));

        let Some(cell) = score.last_move else {
            position.pass();
            score.passes_in_a_row += 1;
            return;
        };
        score.passes_in_a_row = 0;
        pool.filled(cell);
        show_cell(cell, position.stone(cell));
        for &captured in position.captured() {
            pool.freed(captured, &mut Rng);
            show_cell(captured, None);
            score.captures += 1;
        }
    }
}

impl Misses {
    #[inline(never)]
    fn add(&mut self, misses: u16) {
        self.last = misses;
        self.worst = self.worst.max(misses);
    }

    #[inline(never)]
    fn show(&self, row: u8) {
        put_count(27, row, self.last);
        put_count(27, row + 1, self.worst);
    }
}

#[inline(never)]
fn show_empty_board() {
    (0..AREA as u8).for_each(|cell| show_cell(cell, None));
}

#[inline(never)]
fn show_cell(cell: u8, stone: Option<Color>) {
    const LAST: u8 = SIDE as u8 - 1;
    let (x, y): (u8, u8) = coordinates(cell);
    if let Some(color) = stone {
        let picture: u8 = if color == Color::Black { art::BLACK_STONE } else { art::WHITE_STONE };
        return screen::put_square(column(x), row(y), picture);
    }
    // The lines cross in the last pixel of the top left tile.
    let crossing: u8 = match (x, y) {
        (0, 0) => art::LINES_START,
        (0, _) => art::LINE_DOWN,
        (_, 0) => art::LINE_ACROSS,
        _ => art::LINES_MEET,
    };
    let right: u8 = if x == LAST { art::WOOD } else { art::LINE_ACROSS };
    let below: u8 = if y == LAST { art::WOOD } else { art::LINE_DOWN };
    screen::put(column(x), row(y), &[crossing, right]);
    screen::put(column(x), row(y) + 1, &[below, art::WOOD]);
}

#[inline(never)]
fn coordinates(cell: u8) -> (u8, u8) {
    (cell % SIDE as u8, cell / SIDE as u8)
}

const fn column(x: u8) -> u8 {
    2 + x * 2
}

const fn row(y: u8) -> u8 {
    5 + y * 2
}
