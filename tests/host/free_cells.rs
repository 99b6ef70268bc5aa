use nespick::{Board, FreeCells, Source};
use proptest::prelude::*;

use crate::support::*;

/// The pool as described, free to multiply and search.
struct Model {
    width: usize,
    list: Vec<u8>,
}

impl Model {
    fn insert(&mut self, cell: u8, source: &mut impl Source) {
        if !self.list.contains(&cell) {
            self.list.push(cell);
            let last = self.list.len() - 1;
            self.list.swap(model_below(source, last + 1), last);
        }
    }

    fn previous_empty(&mut self, board: &[u8], slot: &mut usize) -> Option<u8> {
        loop {
            *slot = slot.checked_sub(1)?;
            if board[usize::from(self.list[*slot])] == 0 {
                return Some(self.list[*slot]);
            }
            self.list.swap_remove(*slot);
        }
    }

    fn generate(&mut self, board: &[u8], filter: impl Fn(u8) -> bool) -> Option<u8> {
        let mut slot = self.list.len();
        std::iter::from_fn(|| self.previous_empty(board, &mut slot)).find(|&cell| filter(cell))
    }

    fn fill_board_move(&mut self, board: &[u8], tries: u8, source: &mut impl Source) -> Option<u8> {
        let mut budget = usize::from(tries) * board.iter().filter(|&&cell| cell == 0).count();
        let mut slot = self.list.len();
        while budget >= board.len() || (budget > 0 && model_below(source, board.len()) < budget) {
            budget = budget.saturating_sub(board.len());
            let cell = usize::from(self.previous_empty(board, &mut slot)?);
            let is_near = |other: usize| {
                (other / self.width).abs_diff(cell / self.width) <= 1
                    && (other % self.width).abs_diff(cell % self.width) <= 1
            };
            if (0..board.len()).filter(|&other| board[other] == 0 && is_near(other)).count() == 9 {
                return Some(cell as u8);
            }
        }
        None
    }
}

fn check<const WIDTH: usize, const HEIGHT: usize, const AREA: usize>(
    seed: u16,
    steps: &[(u8, u8)],
) {
    let (mut ours, mut theirs) = (rng(seed), rng(seed));
    let mut board = [0u8; AREA];
    let mut pool = FreeCells::<WIDTH, HEIGHT, AREA>::new();
    let mut model = Model { width: WIDTH, list: Vec::new() };
    for &(action, byte) in [(0, 0)].iter().chain(steps) {
        let at = usize::from(byte) % AREA;
        let picked = match action {
            0 => {
                pool.start(&board, &mut ours);
                model.list.clear();
                for cell in (0..AREA as u8).filter(|&cell| board.is_empty(cell)) {
                    model.insert(cell, &mut theirs);
                }
                None
            }
            1..=20 if board[at] == 0 => Some(at as u8),
            1..=20 => {
                board[at] = 0;
                pool.freed(at as u8, &mut ours);
                model.insert(at as u8, &mut theirs);
                None
            }
            21..=40 => {
                let filter = |cell: u8| cell & byte & 7 == 0;
                let cell = pool.generate(&board, filter);
                assert_eq!(cell, model.generate(&board, filter));
                cell
            }
            _ => {
                let tries = byte >> (action % 8);
                let cell = pool.fill_board_move(&board, tries, &mut ours);
                assert_eq!(cell, model.fill_board_move(&board, tries, &mut theirs));
                cell
            }
        };
        if let Some(cell) = picked {
            board[usize::from(cell)] = 1;
            pool.filled(cell);
        }
        assert_eq!((pool.candidates(), &ours), (&model.list[..], &theirs));
        assert_eq!(usize::from(pool.empties()), board.iter().filter(|&&cell| cell == 0).count());
        assert!(pool.is_consistent(&board));
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn matches_the_model_and_stays_consistent(
        seed: u16,
        steps in prop::collection::vec((0..56u8, any::<u8>()), 0..500),
    ) {
        check::<1, 1, 1>(seed, &steps);
        check::<1, 7, 7>(seed, &steps);
        check::<4, 3, 12>(seed, &steps);
        check::<9, 9, 81>(seed, &steps);
        check::<17, 15, 255>(seed, &steps);
    }
}

#[test]
fn start_reaches_every_order_evenly() {
    let orders = every_state().map(|mut rng| {
        let mut pool = FreeCells::<2, 2, 4>::new();
        pool.start(&[0; 4], &mut rng);
        pool.candidates().to_vec()
    });
    assert_even(orders, 24, 0.02);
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
