//! The exported routines, compiled for this machine and loaded into this process.

use std::marker::PhantomData;
use std::{ptr, slice};

use anyhow::{Context, Result};
use libloading::Library;
use tempfile::TempDir;

use super::picker::Picker;
use crate::export;
use crate::spec::{Kind, Selector, Spec};
use crate::toolchain::Toolchain;

pub struct Native {
    library: Library,
    /// Dropped after the library, since Windows cannot delete a loaded one.
    _folder: TempDir,
    /// The routines work on statics, so only one thread may call them.
    _one_thread: PhantomData<*mut u8>,
}

/// One selector of a [`Native`]. Its pointers are valid for as long as it borrows that.
pub struct NativePicker<'a> {
    kind: &'a Kind,
    seed: extern "C" fn(u16),
    init: extern "C" fn(),
    next: Next,
    generator: *const [u8; 2],
    state: *mut u8,
}

enum Next {
    Byte(extern "C" fn() -> u8),
    Word(extern "C" fn() -> u16),
    /// Fills each cell that it is given, and starts on an empty board when all are full.
    Cell {
        next: extern "C" fn() -> u8,
        filled: extern "C" fn(u8),
        board: *mut u8,
    },
}

impl Native {
    pub fn build(spec: &Spec) -> Result<Self> {
        let folder = TempDir::new()?;
        let path =
            Toolchain::get()?.source_to_shared_library(&export::to_rust(spec), folder.path())?;
        // SAFETY: we have just built it, and it runs no code on loading.
        let library: Library = unsafe { Library::new(&path) }.context(
            "cannot load the selectors; set TMPDIR to a folder that programs may run from",
        )?;
        Ok(Self { library, _folder: folder, _one_thread: PhantomData })
    }

    /// `selector` is one of the spec's.
    pub fn picker<'a>(&'a self, selector: &'a Selector) -> Result<NativePicker<'a>> {
        let own = |ending: &str| format!("{}_{ending}", selector.name);
        // SAFETY: these are the types that `export` gives these symbols.
        unsafe {
            Ok(NativePicker {
                kind: &selector.kind,
                seed: self.symbol("rng_seed")?,
                generator: self.symbol("rng_state")?,
                init: self.symbol(&own("init"))?,
                state: match selector.kind.state_bytes() {
                    0 => ptr::dangling_mut(),
                    _ => self.symbol(&own("state"))?,
                },
                next: match selector.kind {
                    Kind::Sweep { .. } => Next::Word(self.symbol(&own("next"))?),
                    Kind::FreeCells { .. } => Next::Cell {
                        next: self.symbol(&own("next"))?,
                        filled: self.symbol(&own("filled"))?,
                        board: self.symbol(&own("board"))?,
                    },
                    _ => Next::Byte(self.symbol(&own("next"))?),
                },
            })
        }
    }

    /// # Safety
    /// `T` is a pointer to the symbol's type.
    unsafe fn symbol<T: Copy>(&self, name: &str) -> Result<T> {
        // SAFETY: the caller's promise.
        Ok(*unsafe { self.library.get::<T>(name.as_bytes()) }
            .with_context(|| format!("no {name}"))?)
    }
}

impl NativePicker<'_> {
    fn state(&self) -> &[u8] {
        // SAFETY: that is the static's size, and a draw cannot happen during this borrow.
        unsafe { slice::from_raw_parts(self.state, self.kind.state_bytes()) }
    }

    /// How many bytes at the start of the state are a list, and how far a ring's head has turned.
    fn list_layout(&self) -> (usize, usize) {
        match self.kind {
            Kind::Lru { items, .. } | Kind::Bag { items, .. } => (items.len(), 0),
            Kind::RingLru { items, .. } => (items.len(), self.state()[items.len()].into()),
            _ => (0, 0),
        }
    }

    fn new_game(&mut self) {
        if let Next::Cell { board, .. } = self.next {
            // SAFETY: that is the static's size.
            unsafe { board.write_bytes(0, self.kind.board_bytes()) };
        }
        (self.init)();
    }
}

impl Picker for NativePicker<'_> {
    fn start(&mut self, seed: u16) {
        (self.seed)(seed);
        self.new_game();
    }

    fn draw(&mut self) -> u16 {
        match self.next {
            Next::Byte(next) => next().into(),
            Next::Word(next) => next(),
            Next::Cell { next, filled, board } => {
                let mut cell: u8 = next();
                if cell == u8::MAX {
                    self.new_game();
                    cell = next();
                }
                assert!(usize::from(cell) < self.kind.board_bytes(), "an empty board has a cell");
                // SAFETY: just checked.
                unsafe { board.add(cell.into()).write(1) };
                filled(cell);
                cell.into()
            }
        }
    }

    fn generator(&self) -> u16 {
        // SAFETY: the static is two bytes.
        u16::from_le_bytes(unsafe { *self.generator })
    }

    fn steering(&self) -> &[u8] {
        match self.kind {
            // The head only says where the list starts.
            Kind::RingLru { .. } => &[],
            _ => &self.state()[self.list_layout().0..],
        }
    }

    fn list(&self) -> Vec<u8> {
        let (length, turn) = self.list_layout();
        let mut list: Vec<u8> = self.state()[..length].into();
        list.rotate_left(turn);
        list
    }

    fn set_list(&mut self, list: &[u8]) {
        let (length, turn) = self.list_layout();
        // SAFETY: the list is inside the state, and no routine indexes by its entries.
        let stored: &mut [u8] = unsafe { slice::from_raw_parts_mut(self.state, length) };
        stored.copy_from_slice(list);
        stored.rotate_right(turn);
    }
}
