//! A shuffled list that holds every empty cell of a board, and perhaps some filled since.

pub use crate::cells::grid::edges_of;
use crate::cells::unwind::repairing;
use crate::rule::range::mask_for;
use crate::{unchecked, CellNumber, Source};

/// A view of a pool's state. Each `is_empty` that it takes is asked only about cells on the board.
#[derive(Debug)]
pub struct Pool<'a, C: CellNumber> {
    cells: &'a mut [C::Stored],
    marks: &'a mut [C::Stored],
    len: &'a mut C::Stored,
    empties: &'a mut C::Stored,
    masks: &'a [u8],
}

impl<'a, C: CellNumber> Pool<'a, C> {
    /// The first `len` of `cells` are the list. `marks` has, for each cell, 0 if it is not listed
    /// and otherwise the complement of its slot. Earlier releases marked every listed cell with 1,
    /// which is read as the last slot.
    ///
    /// # Safety
    /// `cells` and `marks` have one entry for each cell, and their number fits `C`. For `u8`,
    /// `masks` is as long, and each entry is a mask for its index. Unless the first call is
    /// [`start`](Self::start), the state [`is_valid`].
    #[inline(always)]
    pub unsafe fn new(
        cells: &'a mut [C::Stored],
        marks: &'a mut [C::Stored],
        len: &'a mut C::Stored,
        empties: &'a mut C::Stored,
        masks: &'a [u8],
    ) -> Self {
        Self { cells, marks, len, empties, masks }
    }

    /// Forgets everything, then lists each empty cell.
    #[inline(always)]
    pub fn start(&mut self, is_empty: impl Fn(C) -> bool, source: &mut (impl Source + ?Sized)) {
        repairing(self, |pool| pool.list_empty_cells(is_empty, source), Self::clear);
    }

    fn clear(&mut self) {
        self.cells.fill(C::STORED_ZERO);
        self.marks.fill(C::STORED_ZERO);
        (*self.len, *self.empties) = (C::STORED_ZERO, C::STORED_ZERO);
    }

    /// The state is not valid until it returns.
    #[inline(always)]
    fn list_empty_cells(
        &mut self,
        is_empty: impl Fn(C) -> bool,
        source: &mut (impl Source + ?Sized),
    ) {
        let (mut cell, mut len) = (C::ZERO, C::ZERO);
        // SAFETY: `len` is at most `cell`, which is on the board. So are the listed cells.
        unsafe {
            while cell != self.area() {
                if is_empty(cell) {
                    len = len + C::ONE;
                    let drawn = self.slot_below(len, source);
                    set_before(self.cells, len, get(self.cells, drawn));
                    set(self.cells, drawn, cell);
                } else {
                    set(self.marks, cell, C::ZERO);
                }
                cell = cell + C::ONE;
            }
            (*self.len, *self.empties) = (len.store(), len.store());
            // Equal pools save as equal bytes.
            while cell != len {
                set_before(self.cells, cell, C::ZERO);
                cell = cell - C::ONE;
            }
            // Cells move about as others come in, so it is quicker to mark them afterwards.
            while len != C::ZERO {
                len = len - C::ONE;
                set(self.marks, get(self.cells, len), !len);
            }
        }
    }

    /// Counts one empty cell less. The cell stays listed until a search meets it.
    #[inline(always)]
    pub fn filled(&mut self, cell: C) {
        if cell.is_below(self.area()) {
            C::count_down(self.empties);
        }
    }

    /// Counts one empty cell more, and gives the cell a random slot whether or not it had one.
    #[inline(always)]
    pub fn freed(&mut self, mut cell: C, source: &mut (impl Source + ?Sized)) {
        if !cell.is_below(self.area()) {
            return;
        }
        let len = C::load(*self.len);
        // SAFETY: `cell` is on the board. If it is marked the list is not empty, and if not the
        // list is not full.
        unsafe {
            let mark = get(self.marks, cell);
            let mut slot = !mark;
            if mark == C::ZERO {
                slot = len;
                set(self.cells, slot, cell);
                *self.len = (len + C::ONE).store();
            } else {
                if slot >= len {
                    slot = len - C::ONE;
                }
                cell = get(self.cells, slot);
            }
            let len = C::load(*self.len);
            if len == C::ZERO {
                // Never so, but without this nothing in the code shows that the draw ends.
                return;
            }
            let leave_in_slot = |pool: &mut Self| {
                pool.put(slot, cell);
                pool.count_up();
            };
            let drawn = repairing(self, |pool| pool.slot_below(len, source), leave_in_slot);
            let displaced = get(self.cells, drawn);
            self.put(drawn, cell);
            self.put(slot, displaced);
        }
        self.count_up();
    }

    #[inline(always)]
    fn count_up(&mut self) {
        let empties = C::load(*self.empties);
        if empties < self.area() {
            *self.empties = (empties + C::ONE).store();
        }
    }

    /// Draws slots until one holds an empty cell, and drops the others from the list.
    #[inline(always)]
    pub fn pick(
        &mut self,
        is_empty: impl Fn(C) -> bool,
        source: &mut (impl Source + ?Sized),
    ) -> Option<C> {
        while !C::is_zero(self.len) {
            // SAFETY: the slot drawn is in the list.
            unsafe {
                let slot = self.slot_below(C::load(*self.len), source);
                if let Some(cell) = self.keep_if_empty(slot, &is_empty) {
                    return Some(cell);
                }
            }
        }
        None
    }

    /// [`generate`](Self::generate) with no filter. What it drops is then always last in the list,
    /// so nothing has to move. `is_empty` must not panic.
    #[inline(always)]
    pub fn last_empty(&mut self, is_empty: impl Fn(C) -> bool) -> Option<C> {
        while !C::is_zero(self.len) {
            // SAFETY: the list is not empty, and listed cells are on the board.
            unsafe {
                let len = C::load(*self.len);
                unchecked::assume(len <= self.area());
                let cell = get_before(self.cells, len);
                unchecked::assume(cell < self.area());
                if is_empty(cell) {
                    return Some(cell);
                }
                set(self.marks, cell, C::ZERO);
            }
            C::count_down(self.len);
        }
        None
    }

    /// The last empty cell in the list that `filter` accepts.
    #[inline(always)]
    pub fn generate(
        &mut self,
        is_empty: impl Fn(C) -> bool,
        mut filter: impl FnMut(C) -> bool,
    ) -> Option<C> {
        let mut end = C::load(*self.len);
        while end != C::ZERO {
            // SAFETY: `end` starts at `len`, and falls at least as fast.
            match unsafe { self.keep_if_empty(end - C::ONE, &is_empty) } {
                Some(cell) if filter(cell) => return Some(cell),
                _ => end = end - C::ONE,
            }
        }
        None
    }

    /// Tests `tries * empties / area` empty cells, last first, for one that `is_open`.
    #[inline(always)]
    pub fn fill_board_move(
        &mut self,
        is_empty: impl Fn(C) -> bool,
        is_open: impl Fn(C) -> bool,
        mut tries: u8,
        source: &mut (impl Source + ?Sized),
    ) -> Option<C> {
        // Each try pays `empties`, and each test costs `area`, of which `owed` is still to be paid.
        let area = self.area();
        let mut owed = area;
        let mut slot = C::load(*self.len);
        loop {
            owed = loop {
                if tries == 0 {
                    let paid = area - owed;
                    if paid == C::ZERO
                        || C::below(source, area, area.into(), |area| mask_for(area - 1)) >= paid
                    {
                        return None;
                    }
                    break area;
                }
                tries -= 1;
                let empties = C::load(*self.empties);
                if empties >= owed {
                    break area - (empties - owed);
                }
                owed = owed - empties;
            };
            // SAFETY: `slot` starts at `len`, and only this call changes either.
            let cell = unsafe { self.previous_empty(&mut slot, &is_empty) }?;
            if is_open(cell) {
                return Some(cell);
            }
        }
    }

    #[inline(always)]
    fn area(&self) -> C {
        C::truncate(self.cells.len())
    }

    /// # Safety
    /// `count` is 1 to the area.
    #[inline(always)]
    unsafe fn slot_below(&self, count: C, source: &mut (impl Source + ?Sized)) -> C {
        // SAFETY: there is a mask for each cell.
        C::below(source, count, self.cells.len(), |count| unsafe {
            unchecked::get_before(self.masks, count)
        })
    }

    /// Moves `slot` down to the next empty cell, dropping the filled ones on the way.
    ///
    /// # Safety
    /// `slot` is at most `len`. It stays so.
    #[inline(always)]
    unsafe fn previous_empty(&mut self, slot: &mut C, is_empty: &impl Fn(C) -> bool) -> Option<C> {
        while *slot != C::ZERO {
            *slot = *slot - C::ONE;
            // SAFETY: `slot` is now below `len`.
            if let Some(cell) = unsafe { self.keep_if_empty(*slot, is_empty) } {
                return Some(cell);
            }
        }
        None
    }

    /// Gives the cell in `slot` if it is empty, and otherwise overwrites it with the last entry.
    ///
    /// # Safety
    /// `slot` is below `len`.
    #[inline(always)]
    unsafe fn keep_if_empty(&mut self, slot: C, is_empty: &impl Fn(C) -> bool) -> Option<C> {
        // SAFETY: `slot < len <= area`, and listed cells are on the board.
        unsafe {
            let cell = get(self.cells, slot);
            unchecked::assume(cell < self.area());
            if is_empty(cell) {
                return Some(cell);
            }
            set(self.marks, cell, C::ZERO);
            let last = C::load(*self.len) - C::ONE;
            *self.len = last.store();
            if slot != last {
                self.put(slot, get(self.cells, last));
            }
        }
        None
    }

    /// # Safety
    /// Both are below the area.
    #[inline(always)]
    unsafe fn put(&mut self, slot: C, cell: C) {
        // SAFETY: the caller's promise.
        unsafe {
            set(self.cells, slot, cell);
            set(self.marks, cell, !slot);
        }
    }
}

/// Whether `cell` is on no edge and has eight empty neighbours. `is_empty` is given each as the
/// first of them and a distance from that, which suits the 6502's addressing.
///
/// # Safety
/// `cell` is on the board. `edges` has an entry for each cell, which is 0 only for those on no edge
/// of a board of that `width`.
#[inline(always)]
pub unsafe fn is_open<C: CellNumber>(
    edges: &[u8],
    width: C,
    is_empty: impl Fn(usize, usize) -> bool,
    cell: C,
) -> bool {
    let (cell, width): (usize, usize) = (cell.into(), width.into());
    // SAFETY: `cell` is on the board.
    if unsafe { unchecked::entry(edges, cell) } != 0 {
        return false;
    }
    // SAFETY: a cell on no edge has a row and a cell on either side of it.
    unsafe { unchecked::assume(cell > width && cell + width + 1 < edges.len()) };
    // One branch for all is shorter than one for each cell, and hardly slower.
    let corner: usize = cell - width - 1;
    let sides_are_empty = |row: usize| is_empty(corner, row) & is_empty(corner, row + 2);
    let row_is_empty = |row: usize| sides_are_empty(row) & is_empty(corner, row + 1);
    row_is_empty(0) & sides_are_empty(width) & row_is_empty(2 * width)
}

/// Whether these are the parts of a [`Pool`].
pub fn is_valid<C: CellNumber>(
    cells: &[C::Stored],
    marks: &[C::Stored],
    len: C,
    empties: C,
) -> bool {
    let Some(list) = cells.get(..len.into()) else { return false };
    // With as many marks as entries and each marked cell in the list, no entry is left over to be
    // a duplicate or off the board.
    let (mut cell, mut marked) = (C::ZERO, C::ZERO);
    for mark in marks.iter().map(|&mark| C::load(mark)) {
        if mark != C::ZERO {
            let is_cell = |entry: &C::Stored| C::load(*entry) == cell;
            let lacks_slot = mark == C::ONE && !C::IS_WIDE;
            if !(list.get((!mark).into()).is_some_and(is_cell)
                || lacks_slot && list.iter().any(is_cell))
            {
                return false;
            }
            marked = marked + C::ONE;
        }
        cell = cell + C::ONE;
    }
    marked == len && empties <= cell
}

/// # Safety
/// `index` is within `entries`.
#[inline(always)]
unsafe fn get<C: CellNumber>(entries: &[C::Stored], index: C) -> C {
    // SAFETY: the caller's promise.
    C::load(unsafe { unchecked::entry(entries, index.into()) })
}

/// # Safety
/// `index` is within `entries`.
#[inline(always)]
unsafe fn set<C: CellNumber>(entries: &mut [C::Stored], index: C, value: C) {
    // SAFETY: the caller's promise.
    unsafe { unchecked::set_entry(entries, index.into(), value.store()) }
}

/// # Safety
/// `end` is 1 to the length of `entries`.
#[inline(always)]
unsafe fn get_before<C: CellNumber>(entries: &[C::Stored], end: C) -> C {
    // SAFETY: the caller's promise.
    C::load(unsafe { unchecked::entry_before(entries, end.into()) })
}

/// # Safety
/// `end` is 1 to the length of `entries`.
#[inline(always)]
unsafe fn set_before<C: CellNumber>(entries: &mut [C::Stored], end: C, value: C) {
    // SAFETY: the caller's promise.
    unsafe { unchecked::set_entry(entries, end.into() - 1, value.store()) }
}
