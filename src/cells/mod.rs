//! Random empty cells of a board, without scanning it.

pub mod grid;
pub mod number;
pub mod rule;
pub mod unwind;

use core::marker::PhantomData;

use crate::rule::free_cells::{self, Pool};
use crate::rule::range::masks;
use crate::selector::impl_selector;
use crate::{CellNumber, Source};

/// What [`FreeCells`] needs to know about a game's board of up to 255 cells.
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

/// A board whose cells are numbered by `C`. Implement it for `u16` on a board of over 255 cells.
pub trait BoardOf<C: CellNumber> {
    /// Whether `cell` is empty. Cells are numbered row by row from 0.
    fn is_free(&self, cell: C) -> bool;
}

impl<B: Board> BoardOf<u8> for B {
    #[inline(always)]
    fn is_free(&self, cell: u8) -> bool {
        self.is_empty(cell)
    }
}

/// One byte for each cell, with 0 for empty. Cells beyond the array count as filled.
impl<const AREA: usize> BoardOf<u16> for [u8; AREA] {
    #[inline(always)]
    fn is_free(&self, cell: u16) -> bool {
        self.get(usize::from(cell)) == Some(&0)
    }
}

/// Picks random empty cells of a `WIDTH` by `HEIGHT` board of `AREA` cells.
///
/// It keeps a shuffled list of every empty cell, as `GoUctPureRandomGenerator` does in the Go
/// program Fuego. Filled cells stay listed until a search meets them.
///
/// ```
/// let mut rng = nespick::Rng::new(1);
/// let mut board = [0u8; 81];
/// let mut pool = nespick::FreeCells::<9, 9, 81>::new();
/// pool.start(&board, &mut rng);
///
/// while let Some(cell) = pool.pick(&board, &mut rng) {
///     board[usize::from(cell)] = 1;
///     pool.filled(cell);
/// }
/// assert_eq!(board, [1; 81]);
///
/// board[40] = 0;
/// pool.freed(40, &mut rng);
/// assert_eq!(pool.pick(&board, &mut rng), Some(40));
/// ```
///
/// A board of 256 to 1,024 cells numbers them with `u16`, and takes four bytes for each, not two:
///
/// ```
/// # let mut rng = nespick::Rng::new(1);
/// let screen = [0u8; 960];
/// let mut pool = nespick::FreeCells::<32, 30, 960, u16>::new();
/// pool.start(&screen, &mut rng);
/// assert!(pool.pick(&screen, &mut rng).is_some_and(|tile| tile < 960));
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[repr(C)]
pub struct FreeCells<const WIDTH: usize, const HEIGHT: usize, const AREA: usize, C: CellNumber = u8>
{
    cells: [C::Stored; AREA],
    marks: [C::Stored; AREA],
    len: C::Stored,
    empties: C::Stored,
    cell: PhantomData<C>,
}

impl<const WIDTH: usize, const HEIGHT: usize, const AREA: usize, C: CellNumber>
    FreeCells<WIDTH, HEIGHT, AREA, C>
{
    const EDGES: &'static [u8; AREA] = &grid::edges::<AREA, C>(WIDTH, HEIGHT);

    /// A pool with no cells, to be filled by [`start`](Self::start).
    pub const fn new() -> Self {
        // Naming the constant runs its checks.
        let _ = Self::EDGES;
        let zero = C::STORED_ZERO;
        Self {
            cells: [zero; AREA],
            marks: [zero; AREA],
            len: zero,
            empties: zero,
            cell: PhantomData,
        }
    }

    /// A pool that has been [started](Self::start) on `board`.
    #[inline]
    pub fn from_board(board: &impl BoardOf<C>, source: &mut (impl Source + ?Sized)) -> Self {
        let mut pool = Self::new();
        pool.start(board, source);
        pool
    }

    /// Forgets everything, then lists each empty cell of `board`.
    #[inline]
    pub fn start(&mut self, board: &impl BoardOf<C>, source: &mut (impl Source + ?Sized)) {
        self.pool().start(|cell| board.is_free(cell), source);
    }

    /// Notes that the game has filled an empty cell. A cell off the board is ignored.
    #[inline(always)]
    pub fn filled(&mut self, cell: C) {
        self.pool().filled(cell);
    }

    /// Notes that the game has emptied a filled cell. A cell off the board is ignored.
    #[inline]
    pub fn freed(&mut self, cell: C, source: &mut (impl Source + ?Sized)) {
        self.pool().freed(cell, source);
    }

    /// How many cells are empty.
    #[inline]
    pub fn empties(&self) -> C {
        C::load(self.empties)
    }

    /// Draws an empty cell afresh, each as likely as any other, or `None` if the board is full.
    ///
    /// It takes one draw, and one more for each filled cell that it meets and drops from the list.
    #[inline(always)]
    pub fn pick(
        &mut self,
        board: &impl BoardOf<C>,
        source: &mut (impl Source + ?Sized),
    ) -> Option<C> {
        self.pool().pick(|cell| board.is_free(cell), source)
    }

    /// The last empty cell in the list that `filter` accepts, which is the rule of a Go playout.
    ///
    /// It draws nothing and leaves the cell listed, so it gives the same one until that is filled.
    /// Once cells have been freed it is not even; [`pick`](Self::pick) is.
    #[inline(always)]
    pub fn generate(
        &mut self,
        board: &impl BoardOf<C>,
        filter: impl FnMut(C) -> bool,
    ) -> Option<C> {
        self.pool().generate(|cell| board.is_free(cell), filter)
    }

    /// Looks for an empty cell with eight empty neighbours, which is never on an edge.
    ///
    /// On average it tests `tries * empties / AREA` cells, so it gives up sooner as the board fills.
    #[inline]
    pub fn fill_board_move(
        &mut self,
        board: &impl BoardOf<C>,
        tries: u8,
        source: &mut (impl Source + ?Sized),
    ) -> Option<C> {
        let is_empty = |cell: C| board.is_free(cell);
        let is_empty_at = |corner: usize, distance: usize| is_empty(C::truncate(corner + distance));
        // SAFETY: these are the edges of this board, and only listed cells are asked about.
        let is_open = |cell: C| unsafe {
            free_cells::is_open(Self::EDGES, C::truncate(WIDTH), is_empty_at, cell)
        };
        self.pool().fill_board_move(is_empty, is_open, tries, source)
    }

    /// Whether every empty cell of `board` is listed once, and the count of them is right.
    pub fn is_consistent(&self, board: &impl BoardOf<C>) -> bool {
        let (mut cell, mut empties) = (C::ZERO, C::ZERO);
        for &mark in &self.marks {
            if board.is_free(cell) {
                if mark == C::STORED_ZERO {
                    return false;
                }
                empties = empties + C::ONE;
            }
            cell = cell + C::ONE;
        }
        empties == self.empties() && self.is_valid()
    }

    #[inline(always)]
    fn pool(&mut self) -> Pool<'_, C> {
        let Self { cells, marks, len, empties, .. } = self;
        let masks: &[u8] = if C::IS_WIDE { &[] } else { const { &masks::<AREA>() } };
        // SAFETY: `new` and `restore` give only valid states, and the rule keeps them so.
        unsafe { Pool::new(cells, marks, len, empties, masks) }
    }

    #[inline(always)]
    fn list(&self) -> &[C::Stored] {
        self.cells.get(..C::load(self.len).into()).unwrap_or_default()
    }

    fn is_valid(&self) -> bool {
        free_cells::is_valid(&self.cells, &self.marks, C::load(self.len), self.empties())
    }
}

impl<const WIDTH: usize, const HEIGHT: usize, const AREA: usize> FreeCells<WIDTH, HEIGHT, AREA> {
    /// The list as it is: every empty cell, and perhaps some filled ones.
    #[inline]
    pub fn candidates(&self) -> &[u8] {
        self.list()
    }
}

impl<const WIDTH: usize, const HEIGHT: usize, const AREA: usize>
    FreeCells<WIDTH, HEIGHT, AREA, u16>
{
    /// The list as it is: every empty cell, and perhaps some filled ones.
    #[inline]
    pub fn candidates(&self) -> impl ExactSizeIterator<Item = u16> + '_ {
        self.list().iter().map(|&cell| u16::from_le_bytes(cell))
    }
}

impl_selector!(
    [const WIDTH: usize, const HEIGHT: usize, const AREA: usize, C: CellNumber]
    FreeCells<WIDTH, HEIGHT, AREA, C>
);

/// The type of a [`FreeCells`] of this width and height, with its area and cell type worked out.
///
/// ```
/// type Screen = nespick::free_cells!(32, 30);
/// let _: nespick::FreeCells<32, 30, 960, u16> = Screen::new();
/// let _: nespick::FreeCells<9, 9, 81> = <nespick::free_cells!(9, 9)>::new();
/// ```
#[macro_export]
macro_rules! free_cells {
    ($width:expr, $height:expr $(,)?) => {
        $crate::FreeCells<
            { $width },
            { $height },
            { $width * $height },
            <[(); ($width * $height > 255) as usize] as $crate::CellIfWide>::Cell,
        >
    };
}

/// Lets [`free_cells!`](crate::free_cells!) turn a `bool`, as an array's length, into a type.
#[doc(hidden)]
pub trait CellIfWide {
    type Cell: CellNumber;
}

impl CellIfWide for [(); 0] {
    type Cell = u8;
}

impl CellIfWide for [(); 1] {
    type Cell = u16;
}
