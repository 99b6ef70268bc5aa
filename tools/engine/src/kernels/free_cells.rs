use core::slice;

use nespick::CellNumber;
use nespick::rule::free_cells::{self, Pool};
use nespick::rule::list::get;

use super::Draw;

/// The state is the list, the marks, the list's length and the count of empty cells.
#[inline(always)]
fn pool<'a, C: CellNumber>(state: &'a mut [u8], masks: &'a [u8]) -> Pool<'a, C> {
    let area = state.len() / size_of::<C::Stored>() / 2 - 1;
    let cells: *mut C::Stored = state.as_mut_ptr().cast();
    unsafe {
        Pool::new(
            slice::from_raw_parts_mut(cells, area),
            slice::from_raw_parts_mut(cells.add(area), area),
            &mut *cells.add(2 * area),
            &mut *cells.add(2 * area + 1),
            masks,
        )
    }
}

#[inline(always)]
fn is_empty(board: &[u8]) -> impl Fn(usize, usize) -> bool + '_ {
    move |corner, distance| unsafe { *board.as_ptr().add(corner).add(distance) == 0 }
}

#[inline(always)]
fn small(board: &[u8]) -> impl Fn(u8) -> bool + Copy + '_ {
    move |cell| unsafe { get(board, cell) == 0 }
}

#[inline(always)]
fn large(board: &[u8]) -> impl Fn(u16) -> bool + Copy + '_ {
    move |cell| unsafe { *board.get_unchecked(usize::from(cell)) == 0 }
}

kernels! {
    fn pool_init(state: &mut [u8], board: &[u8], masks: &[u8], mut source: Draw) {
        pool(state, masks).start(small(board), &mut source)
    }

    fn pool_filled(state: &mut [u8], cell: u8) {
        pool(state, &[]).filled(cell)
    }

    fn pool_freed(state: &mut [u8], cell: u8, masks: &[u8], mut source: Draw) {
        pool(state, masks).freed(cell, &mut source)
    }

    fn pool_pick(state: &mut [u8], board: &[u8], masks: &[u8], mut source: Draw) -> u8 {
        pool(state, masks).pick(small(board), &mut source).unwrap_or(u8::MAX)
    }

    fn pool_next(state: &mut [u8], board: &[u8]) -> u8 {
        pool(state, &[]).last_empty(small(board)).unwrap_or(u8::MAX)
    }

    fn pool_open(state: &mut [u8], board: &[u8], edges: &[u8], width: u8, tries: u8, mut source: Draw) -> u8 {
        let is_open = |cell| unsafe { free_cells::is_open(edges, width, is_empty(board), cell) };
        pool(state, &[]).fill_board_move(small(board), is_open, tries, &mut source).unwrap_or(u8::MAX)
    }

    fn wide_pool_init(state: &mut [u8], board: &[u8], mut source: Draw) {
        pool(state, &[]).start(large(board), &mut source)
    }

    fn wide_pool_filled(state: &mut [u8], cell: u16) {
        pool(state, &[]).filled(cell)
    }

    fn wide_pool_freed(state: &mut [u8], cell: u16, mut source: Draw) {
        pool(state, &[]).freed(cell, &mut source)
    }

    fn wide_pool_pick(state: &mut [u8], board: &[u8], mut source: Draw) -> u16 {
        pool(state, &[]).pick(large(board), &mut source).unwrap_or(u16::MAX)
    }

    fn wide_pool_next(state: &mut [u8], board: &[u8]) -> u16 {
        pool(state, &[]).last_empty(large(board)).unwrap_or(u16::MAX)
    }

    fn wide_pool_open(state: &mut [u8], board: &[u8], edges: &[u8], width: u16, tries: u8, mut source: Draw) -> u16 {
        let is_open = |cell| unsafe { free_cells::is_open(edges, width, is_empty(board), cell) };
        pool(state, &[]).fill_board_move(large(board), is_open, tries, &mut source).unwrap_or(u16::MAX)
    }
}
