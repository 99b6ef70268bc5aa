use nespick::{BoardOf, CellNumber, FreeCells, Source, State};
use proptest::prelude::*;

use crate::support::*;

/// The pool as described, free to multiply and search.
struct Model {
    width: usize,
    list: Vec<usize>,
}

impl Model {
    fn insert(&mut self, cell: usize, source: &mut impl Source) {
        if !self.list.contains(&cell) {
            self.list.push(cell);
        }
        let slot = self.list.iter().position(|&listed| listed == cell).unwrap();
        let drawn = model_below(source, self.list.len());
        self.list.swap(slot, drawn);
    }

    fn pick(&mut self, board: &[u8], source: &mut impl Source) -> Option<usize> {
        while !self.list.is_empty() {
            let slot = model_below(source, self.list.len());
            if board[self.list[slot]] == 0 {
                return Some(self.list[slot]);
            }
            self.list.swap_remove(slot);
        }
        None
    }

    fn previous_empty(&mut self, board: &[u8], slot: &mut usize) -> Option<usize> {
        loop {
            *slot = slot.checked_sub(1)?;
            if board[self.list[*slot]] == 0 {
                return Some(self.list[*slot]);
            }
            self.list.swap_remove(*slot);
        }
    }

    fn generate(&mut self, board: &[u8], filter: impl Fn(usize) -> bool) -> Option<usize> {
        let mut slot = self.list.len();
        std::iter::from_fn(|| self.previous_empty(board, &mut slot)).find(|&cell| filter(cell))
    }

    fn fill_board_move(
        &mut self,
        board: &[u8],
        tries: u8,
        source: &mut impl Source,
    ) -> Option<usize> {
        let mut budget = usize::from(tries) * board.iter().filter(|&&cell| cell == 0).count();
        let mut slot = self.list.len();
        while budget >= board.len() || (budget > 0 && model_below(source, board.len()) < budget) {
            budget = budget.saturating_sub(board.len());
            let cell = self.previous_empty(board, &mut slot)?;
            let is_near = |other: usize| {
                (other / self.width).abs_diff(cell / self.width) <= 1
                    && (other % self.width).abs_diff(cell % self.width) <= 1
            };
            if (0..board.len()).filter(|&other| board[other] == 0 && is_near(other)).count() == 9 {
                return Some(cell);
            }
        }
        None
    }

    /// The list and the marks, as the reference lays them out.
    fn assert_saved_as(&self, bytes: &[u8], area: usize, cell_bytes: usize) {
        let number = |bytes: &[u8]| bytes.iter().rfold(0, |sum, &byte| sum << 8 | byte as usize);
        let numbers: Vec<usize> = bytes.chunks(cell_bytes).map(number).collect();
        let mut marks = vec![0; area];
        for (slot, &cell) in self.list.iter().enumerate() {
            marks[cell] = (1 << (8 * cell_bytes)) - 1 - slot;
        }
        assert_eq!(numbers[..numbers[2 * area]], self.list);
        assert_eq!(numbers[area..2 * area], marks);
    }
}

fn check<const WIDTH: usize, const HEIGHT: usize, const AREA: usize, C>(
    seed: u16,
    steps: &[(u8, u16)],
) where
    C: CellNumber + TryFrom<usize>,
    [u8; AREA]: BoardOf<C>,
{
    let (mut ours, mut theirs) = (rng(seed), rng(seed));
    let mut board = [0u8; AREA];
    let mut pool = FreeCells::<WIDTH, HEIGHT, AREA, C>::new();
    let mut model = Model { width: WIDTH, list: Vec::new() };
    for &(action, word) in [(0, 0)].iter().chain(steps) {
        let at = usize::from(word) % AREA;
        let (picked, expected) = match action {
            0 => {
                pool.start(&board, &mut ours);
                model.list.clear();
                for cell in (0..AREA).filter(|&cell| board[cell] == 0) {
                    model.insert(cell, &mut theirs);
                }
                (None, None)
            }
            1..=20 if board[at] == 0 => (Some(numbered(at)), Some(at)),
            1..=30 => {
                if let Some(cell) = (at..AREA).find(|&cell| board[cell] != 0) {
                    board[cell] = 0;
                    pool.freed(numbered(cell), &mut ours);
                    model.insert(cell, &mut theirs);
                }
                (None, None)
            }
            31..=40 => {
                let filter = |cell: usize| cell & usize::from(word) & 7 == 0;
                (pool.generate(&board, |cell| filter(cell.into())), model.generate(&board, filter))
            }
            41..=47 => (pool.pick(&board, &mut ours), model.pick(&board, &mut theirs)),
            _ => {
                let tries = word as u8 >> (action % 8);
                (
                    pool.fill_board_move(&board, tries, &mut ours),
                    model.fill_board_move(&board, tries, &mut theirs),
                )
            }
        };
        assert_eq!((picked.map(C::into), &ours), (expected, &theirs));
        if let Some(cell) = expected {
            board[cell] = 1;
            pool.filled(numbered(cell));
        }
        model.assert_saved_as(&saved(&pool), AREA, size_of::<C>());
        assert_eq!(pool.empties().into(), board.iter().filter(|&&cell| cell == 0).count());
        assert!(pool.is_consistent(&board));
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn matches_the_model_and_stays_consistent(
        seed: u16,
        steps in prop::collection::vec((0..56u8, any::<u16>()), 0..500),
    ) {
        check::<1, 1, 1, u8>(seed, &steps);
        check::<1, 7, 7, u8>(seed, &steps);
        check::<4, 3, 12, u8>(seed, &steps);
        check::<9, 9, 81, u8>(seed, &steps);
        check::<17, 15, 255, u8>(seed, &steps);
        check::<4, 3, 12, u16>(seed, &steps);
        check::<16, 16, 256, u16>(seed, &steps[..steps.len() / 2]);
        check::<32, 32, 1024, u16>(seed, &steps[..steps.len() / 4]);
    }
}

#[test]
fn start_reaches_every_order_evenly() {
    let orders = every_state().map(|mut rng| {
        let mut pool = FreeCells::<2, 2, 4>::new();
        pool.start(&[0; 4], &mut rng);
        pool.candidates().to_vec()
    });
    assert_even(orders, 24, 0.08);
}

#[test]
fn the_last_try_has_exactly_its_share() {
    // Two tries of 30 empties leave 60 of the 81 that a test costs.
    let mut board = [1u8; 81];
    board[..30].fill(0);
    let pool = (0..)
        .map(|seed| {
            let mut pool = FreeCells::<9, 9, 81>::new();
            pool.start(&board, &mut rng(seed));
            pool
        })
        .find(|pool| pool.candidates().last() == Some(&10))
        .unwrap();
    let found =
        (0..81).filter_map(|draw| pool.clone().fill_board_move(&board, 2, &mut script(&[draw])));
    assert_eq!(found.count(), 60);
}

#[test]
fn the_check_notices_changes_that_the_pool_was_not_told_of() {
    let mut pool = FreeCells::<2, 2, 4>::new();
    pool.start(&[0, 0, 0, 1], &mut rng(1));
    assert!(pool.is_consistent(&[0, 0, 0, 1]));
    assert!(!pool.is_consistent(&[0, 0, 1, 1]));
    assert!(!pool.is_consistent(&[0, 0, 1, 0]));
}

#[test]
fn a_start_that_panics_leaves_an_empty_pool() {
    let mut pool = FreeCells::<2, 2, 4>::new();
    pool.start(&[0; 4], &mut rng(1));
    let mut bytes = [0].into_iter();
    let mut runs_dry = || bytes.next().unwrap();
    let start = std::panic::AssertUnwindSafe(|| pool.start(&[0, 1, 0, 0], &mut runs_dry));
    assert!(std::panic::catch_unwind(start).is_err());
    assert_eq!((pool.candidates().len(), pool.empties()), (0, 0));
    assert!(pool.is_consistent(&[1; 4]));
}

#[test]
fn careless_calls_cannot_overflow_the_list() {
    let (mut pool, mut rng) = (FreeCells::<2, 2, 4>::new(), rng(1));
    for cell in (0..=255).cycle().take(2000) {
        pool.freed(cell, &mut rng);
    }
    assert_eq!((sorted(pool.candidates()), pool.empties()), (vec![0, 1, 2, 3], 4));
    pool.filled(255);
    assert_eq!(pool.empties(), 4);
    (0..10).for_each(|_| pool.filled(0));
    assert_eq!(pool.empties(), 0);
}

#[test]
fn a_listed_cell_that_is_freed_goes_to_the_slot_drawn_wherever_it_was() {
    let mut started = FreeCells::<4, 2, 8>::new();
    started.start(&[0; 8], &mut rng(1));
    for (cell, slot) in (0..8).flat_map(|cell| (0..8).map(move |slot| (cell, slot))) {
        let mut pool = started.clone();
        pool.filled(cell);
        pool.freed(cell, &mut script(&[slot]));
        assert_eq!(pool.candidates()[usize::from(slot)], cell);
        assert!(pool.is_consistent(&[0; 8]));
    }
}

/// Follows every sequence of draws, and adds `weight` to the cells picked, by their chances.
fn add_chances(script: &mut Vec<u8>, weight: u32, chances: &mut [u32; 6], board: &[u8; 6]) {
    let mut pool = FreeCells::<3, 2, 6>::new();
    pool.start(&[0; 6], &mut rng(1));
    let mut drawn = 0;
    let cell = pool.pick(board, &mut || {
        drawn += 1;
        script.get(drawn - 1).copied().unwrap_or(0)
    });
    if drawn == script.len() {
        chances[usize::from(cell.unwrap())] += weight;
        return;
    }
    let slots = 6 - script.len() as u8;
    for slot in 0..slots {
        script.push(slot);
        add_chances(script, weight / u32::from(slots), chances, board);
        script.pop();
    }
}

#[test]
fn a_pick_is_exactly_even_on_every_board() {
    for filled in 0..63u8 {
        let board: [u8; 6] = std::array::from_fn(|cell| filled >> cell & 1);
        let mut chances = [0; 6];
        add_chances(&mut Vec::new(), 720, &mut chances, &board);
        let share = 720 / (6 - filled.count_ones());
        assert_eq!(chances, board.map(|cell| if cell == 0 { share } else { 0 }));
    }
}

#[test]
fn a_pick_on_a_full_board_takes_one_draw_a_cell_and_then_none() {
    let mut pool = FreeCells::<3, 2, 6>::new();
    pool.start(&[0; 6], &mut rng(1));
    assert_eq!(pool.pick(&[1; 6], &mut script(&[0; 6])), None);
    assert_eq!(pool.pick(&[1; 6], &mut script(&[])), None);
}

#[test]
fn a_state_whose_marks_lack_slots_goes_on_working() {
    for seed in 0..200 {
        let (mut pool, mut rng, mut board) = (FreeCells::<3, 3, 9>::new(), rng(seed), [0u8; 9]);
        pool.start(&board, &mut rng);
        let mut bytes = saved(&pool);
        bytes[9..18].fill(1);
        pool.restore(&bytes).unwrap();

        let mut looping = pool.clone();
        let cells = take(200, || {
            let cell = looping.generate(&board, |_| true).unwrap();
            looping.filled(cell);
            looping.freed(cell, &mut rng);
            cell
        });
        assert_eq!(tally(cells).len(), 9);

        for _ in 0..100 {
            let cell = model_below(&mut rng, 9);
            board[cell] ^= 1;
            match board[cell] {
                0 => pool.freed(cell as u8, &mut rng),
                _ if cell % 2 == 0 => pool.filled(cell as u8),
                _ => {
                    pool.filled(cell as u8);
                    assert_eq!(pool.pick(&board, &mut rng).is_some(), board.contains(&0));
                }
            }
            assert!(pool.is_consistent(&board));
        }
    }
}
