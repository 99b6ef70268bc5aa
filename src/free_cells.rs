//! Random empty cells of a board, without scanning it.

use crate::range::up_to_by_table;
use crate::state::{impl_selector, Plain};
use crate::{below, grid, list, unchecked, Source};

/// What [`FreeCells`] needs to know about a game's board.
pub trait Board {
    /// Whether `cell` is empty. Cells are numbered row by row from 0.
    fn is_empty(&self, cell: u8) -> bool;
}

/// One byte for each cell, with 0 for empty. Cells beyond the array count as filled.
impl<const AREA: usize> Board for [u8; AREA] {
    #[inline(always)]
    fn is_empty(&self, cell: u8) -> bool {
        self.get(usize::from(cell)) == Some(&0)
    }
}

/// Picks random empty cells of a `WIDTH` by `HEIGHT` board of `AREA` cells, at most 255.
///
/// It keeps a shuffled list of every empty cell. Filled cells stay listed until a search passes
/// them, which makes picks slightly uneven once cells have been freed. The design is that of
/// `GoUctPureRandomGenerator` in the Go program Fuego.
///
/// ```
/// let mut rng: nespick::Lfsr = nespick::Lfsr::new(1);
/// let mut board = [0u8; 81];
/// let mut pool = nespick::FreeCells::<9, 9, 81>::new();
/// pool.start(&board, &mut rng);
///
/// while let Some(cell) = pool.generate(&board, |_| true) {
///     board[usize::from(cell)] = 1;
///     pool.filled(cell);
/// }
/// assert_eq!(board, [1; 81]);
///
/// board[40] = 0;
/// pool.freed(40, &mut rng);
/// assert_eq!(pool.generate(&board, |_| true), Some(40));
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[repr(C)]
pub struct FreeCells<const WIDTH: usize, const HEIGHT: usize, const AREA: usize> {
    /// The first `len` are the list: distinct, and each below `AREA`.
    cells: [u8; AREA],
    /// 1 for exactly the cells in the list, and 0 for the others.
    listed: [u8; AREA],
    len: u8,
    empties: u8,
}

impl<const WIDTH: usize, const HEIGHT: usize, const AREA: usize> FreeCells<WIDTH, HEIGHT, AREA> {
    const EDGES: &'static [u8; AREA] = &grid::edges(WIDTH, HEIGHT);

    /// A pool with no cells, to be filled by [`start`](Self::start).
    pub const fn new() -> Self {
        // Naming the constant runs its checks.
        let _ = Self::EDGES;
        Self { cells: [0; AREA], listed: [0; AREA], len: 0, empties: 0 }
    }

    /// Forgets everything, then lists each empty cell of `board`.
    #[inline]
    pub fn start(&mut self, board: &impl Board, source: &mut impl Source) {
        // Cleared first, so that the invariants hold even if `board` or `source` panics.
        let mut slot = AREA as u8;
        while slot != 0 {
            slot -= 1;
            self.cells[usize::from(slot)] = 0;
            self.listed[usize::from(slot)] = 0;
        }
        self.len = 0;
        for cell in 0..AREA as u8 {
            if board.is_empty(cell) {
                // SAFETY: `cell` is on the board, and comes only once.
                unsafe { self.insert(cell, source) };
            }
        }
        self.empties = self.len;
    }

    /// Notes that the game has filled an empty cell. A cell off the board is ignored.
    #[inline(always)]
    pub fn filled(&mut self, cell: u8) {
        if usize::from(cell) < AREA && self.empties != 0 {
            self.empties -= 1;
        }
    }

    /// Notes that the game has emptied a filled cell. A cell off the board is ignored.
    #[inline]
    pub fn freed(&mut self, cell: u8, source: &mut impl Source) {
        let Some(&listed) = self.listed.get(usize::from(cell)) else { return };
        if listed == 0 {
            // SAFETY: `cell` is on the board and not listed.
            unsafe { self.insert(cell, source) };
        }
        if usize::from(self.empties) < AREA {
            self.empties += 1;
        }
    }

    /// How many cells are empty.
    #[inline]
    pub fn empties(&self) -> u8 {
        self.empties
    }

    /// The list as it is: every empty cell, and perhaps some filled ones.
    #[inline]
    pub fn candidates(&self) -> &[u8] {
        self.cells.get(..usize::from(self.len)).unwrap_or_default()
    }

    /// The last empty cell in the list that `filter` accepts.
    ///
    /// It draws nothing and leaves the cell listed, so it gives the same one until that is filled.
    #[inline(always)]
    pub fn generate(
        &mut self,
        board: &impl Board,
        mut filter: impl FnMut(u8) -> bool,
    ) -> Option<u8> {
        let mut slot: u8 = self.len;
        loop {
            // SAFETY: `slot` starts at `len`, and only this call changes either.
            let cell: u8 = unsafe { self.previous_empty(board, &mut slot) }?;
            if filter(cell) {
                return Some(cell);
            }
        }
    }

    /// Looks for an empty cell with eight empty neighbours, which is never on an edge.
    ///
    /// On average it tests `tries * empties / AREA` cells, so it gives up sooner as the board fills.
    #[inline]
    pub fn fill_board_move(
        &mut self,
        board: &impl Board,
        mut tries: u8,
        source: &mut impl Source,
    ) -> Option<u8> {
        // The budget is `left + tries * empties`, and each test costs `AREA`.
        let mut left: u8 = 0;
        let mut slot: u8 = self.len;
        loop {
            let mut owed: u8 = AREA as u8 - left;
            while tries != 0 && self.empties < owed {
                owed -= self.empties;
                tries -= 1;
            }
            if tries != 0 {
                left = self.empties - owed;
                tries -= 1;
            } else {
                let paid: u8 = AREA as u8 - owed;
                if paid == 0 || below::<AREA>(source) >= paid {
                    return None;
                }
                left = 0;
            }
            // SAFETY: `slot` starts at `len`, and only this call changes either.
            let cell: u8 = unsafe { self.previous_empty(board, &mut slot) }?;
            if Self::is_open(board, cell) {
                return Some(cell);
            }
        }
    }

    /// Whether every empty cell of `board` is listed once, and the count of them is right.
    pub fn is_consistent(&self, board: &impl Board) -> bool {
        let mut empties: u8 = 0;
        for (cell, &listed) in (0..AREA as u8).zip(&self.listed) {
            if board.is_empty(cell) {
                if listed == 0 {
                    return false;
                }
                empties += 1;
            }
        }
        empties == self.empties && self.is_valid()
    }

    /// # Safety
    /// `cell` is below `AREA` and not listed.
    #[inline(always)]
    unsafe fn insert(&mut self, cell: u8, source: &mut impl Source) {
        let end: u8 = self.len;
        // SAFETY: the list lacks `cell` and has no cell twice, so `slot <= end < AREA`.
        unsafe {
            let slot: u8 = up_to_by_table::<AREA>(source, end);
            let displaced: u8 = unchecked::get(&self.cells, slot);
            unchecked::set(&mut self.cells, end, displaced);
            unchecked::set(&mut self.cells, slot, cell);
            unchecked::set(&mut self.listed, cell, 1);
        }
        self.len = end + 1;
    }

    /// Moves `slot` down to the next empty cell, dropping the filled ones on the way.
    ///
    /// # Safety
    /// `slot` is at most `len`. It stays so.
    #[inline(always)]
    unsafe fn previous_empty(&mut self, board: &impl Board, slot: &mut u8) -> Option<u8> {
        while *slot != 0 {
            *slot -= 1;
            // SAFETY: `slot < len <= AREA`, and listed cells are below `AREA`.
            unsafe {
                let cell: u8 = unchecked::get(&self.cells, *slot);
                core::hint::assert_unchecked(usize::from(cell) < AREA);
                if board.is_empty(cell) {
                    return Some(cell);
                }
                unchecked::set(&mut self.listed, cell, 0);
                self.len -= 1;
                let last: u8 = unchecked::get(&self.cells, self.len);
                unchecked::set(&mut self.cells, *slot, last);
            }
        }
        None
    }

    #[inline(always)]
    fn is_open(board: &impl Board, cell: u8) -> bool {
        if Self::EDGES.get(usize::from(cell)) != Some(&0) {
            return false;
        }
        // SAFETY: a cell on no edge has a row and a cell on either side of it.
        unsafe {
            core::hint::assert_unchecked(
                usize::from(cell) > WIDTH && usize::from(cell) + WIDTH + 1 < AREA,
            );
        }
        let sides_are_empty = |middle: u8| board.is_empty(middle - 1) && board.is_empty(middle + 1);
        let row_is_empty = |middle: u8| board.is_empty(middle) && sides_are_empty(middle);
        sides_are_empty(cell)
            && row_is_empty(cell - WIDTH as u8)
            && row_is_empty(cell + WIDTH as u8)
    }
}

// SAFETY: only bytes.
unsafe impl<const WIDTH: usize, const HEIGHT: usize, const AREA: usize> Plain
    for FreeCells<WIDTH, HEIGHT, AREA>
{
    fn is_valid(&self) -> bool {
        // With as many flags as entries and each flagged cell in the list, no entry is left over
        // to be a duplicate or off the board.
        let mut flags: u8 = 0;
        for (cell, &listed) in (0..AREA as u8).zip(&self.listed) {
            match listed {
                0 => {}
                1 if list::count(self.candidates(), cell) != 0 => flags += 1,
                _ => return false,
            }
        }
        flags == self.len && usize::from(self.empties) <= AREA
    }
}

impl_selector!(
    [const WIDTH: usize, const HEIGHT: usize, const AREA: usize] FreeCells<WIDTH, HEIGHT, AREA>
);
