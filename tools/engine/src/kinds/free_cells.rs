//! Empty cells of a board.

use nespick::rule::free_cells::edges_of;
use nespick_cycles::Detail;

use super::{Character, Hints, Kind, Machine, Made, Promises};
use crate::call::{Argument, CALLED, Call, INLINED, INPUT, array, masks, table};
use crate::kernels::free_cells::*;
use crate::spec::{Whole, keys};
use crate::unit::{Array, Field, Layout, Routine, Verb, Width};

pub const PICKS: &str = "an empty cell of a board";
pub const EXAMPLES: &[&str] =
    &["width = 9\nheight = 9", "width = 4\nheight = 3", "width = 16\nheight = 16"];

const MOST_CELLS: u16 = 1024;

keys! {
    /// The cells in a row.
    width: Whole<u16> = Whole(1, MOST_CELLS), "Width", "9";
    /// The rows. A board has at most 1,024 cells, and over 255 a cell is in A (low) and X (high).
    height: Whole<u16> = Whole(1, MOST_CELLS), "Height", "9";
}

#[derive(Debug)]
struct FreeCells {
    width: u16,
    height: u16,
}

pub fn new(Keys { width, height }: Keys) -> Made {
    let width: u16 = width.require()?;
    let tallest: u16 = MOST_CELLS / width;
    let wanted =
        format!("a whole number from 1 to {tallest}, since a board has at most 1,024 cells");
    Ok(Box::new(FreeCells { width, height: height.require_that(|&it| it <= tallest, wanted)? }))
}

impl FreeCells {
    fn area(&self) -> u16 {
        self.width * self.height
    }

    /// Those of `init`, `next`, `filled`, `freed`, `open` and `pick`. Above 255 cells, each is a word.
    fn calls(&self, state: Layout) -> [Call; 6] {
        let (area, width, height) = (self.area(), self.width, self.height);
        let (pool, board, word) =
            (|| state.whole(), || array(area), || Argument::Input(Width::Word));
        let edges = Vec::from_iter(
            (0..area.into()).map(|cell| edges_of(cell, width.into(), height.into())),
        );
        let edges = table("edges", "For each cell, a bit for each edge that it lies on.", &edges);
        if area > 255 {
            return [
                wide_pool_init(pool(), board(), CALLED),
                wide_pool_next(pool(), board()),
                wide_pool_filled(pool(), word()),
                wide_pool_freed(pool(), word(), INLINED),
                wide_pool_open(pool(), board(), edges, width, INPUT, CALLED),
                wide_pool_pick(pool(), board(), INLINED),
            ];
        }
        [
            pool_init(pool(), board(), masks(area), INLINED),
            pool_next(pool(), board()),
            pool_filled(pool(), INPUT),
            pool_freed(pool(), INPUT, masks(area), INLINED),
            pool_open(pool(), board(), edges, width, INPUT, CALLED),
            pool_pick(pool(), board(), masks(area), INLINED),
        ]
    }
}

impl Kind for FreeCells {
    fn fields(&self) -> Vec<Field> {
        let area: u16 = self.area();
        let list_bytes = usize::from(if area > 255 { 2 * area } else { area });
        let count = |name: &'static str| match u8::try_from(area) {
            Ok(area) => Field::byte(name, 0..=area),
            Err(_) => Field::word(name, area, 1),
        };
        vec![
            Field::array("cells", list_bytes, 0..=(area - 1).min(255) as u8),
            Field::array("marks", list_bytes, 0..=255),
            count("len"),
            count("empties"),
        ]
    }

    fn array(&self) -> Option<Array> {
        Some(Array::Board { bytes: self.area().into() })
    }

    fn routines(&self, state: Layout) -> Vec<Routine> {
        let (cell, meaning): (Width, &str) = match self.area() {
            ..=255 => (Width::Byte, "a cell, or 255 for none"),
            _ => (Width::Word, "a cell, or 65535 for none"),
        };
        let [init_call, next_call, filled_call, freed_call, open_call, pick_call] =
            self.calls(state);
        let notice = |verb: Verb, summary: &str, call| {
            Routine::new(verb, summary, call).takes(cell, "cell", 0..=self.area() - 1)
        };
        let init = "Lists the board's empty cells. It draws, so seed first.";
        let next = "Gives an empty cell: the same one until the board changes.";
        let filled = "Call this after filling a cell of the board.";
        let freed = "Call this after emptying a cell of the board.";
        let open = "Looks for an empty cell with eight empty neighbours.";
        let pick = "Draws an empty cell afresh, each as likely as the others.";
        vec![
            Routine::new(Verb::Init, init, init_call),
            Routine::new(Verb::Next, next, next_call).gives(cell, meaning),
            notice(Verb::Filled, filled, filled_call),
            notice(Verb::Freed, freed, freed_call),
            Routine::new(Verb::Open, open, open_call)
                .takes(Width::Byte, "tries", 1..=1)
                .gives(cell, meaning),
            Routine::new(Verb::Pick, pick, pick_call).gives(cell, meaning),
        ]
    }

    fn hints(&self, verb: Verb) -> Hints {
        // Any other board makes only the first few of an empty one's draws.
        let extreme_fills = (verb == Verb::Init).then_some([0, 1]);
        let detail: Detail = match verb {
            Verb::Init => Detail::Fitting,
            Verb::Open => Detail::Least,
            _ => Detail::Most,
        };
        Hints { extreme_fills, detail, indexes_only_lists: true, ..Hints::default() }
    }

    fn start(&self, machine: &mut dyn Machine) {
        machine.array().fill(0);
        machine.call(Verb::Init, 0);
    }

    fn draw(&self, machine: &mut dyn Machine) -> u16 {
        let mut cell: u16 = machine.call(Verb::Next, 0);
        if cell >= self.area() {
            self.start(machine);
            cell = machine.call(Verb::Next, 0);
        }
        machine.array()[usize::from(cell)] = 1;
        machine.call(Verb::Filled, cell);
        cell
    }

    fn character(&self) -> Character {
        let (Self { width, height }, area) = (self, usize::from(self.area()));
        let summary = format!(
            "Picks an empty cell of a {width} by {height} board. Here each pick fills its cell, \
             and a full board is cleared for a new game."
        );
        Character::below(summary, area).promising(Promises {
            longest_gap: Some(2 * area - 2),
            longest_streak: (area > 1).then_some(2),
            ..Promises::default()
        })
    }

    fn savings(&self) -> Vec<String> {
        vec!["use a smaller board, since the slowest call passes every cell".into()]
    }
}
