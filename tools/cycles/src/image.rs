//! Linked code and tables.

use std::ops::Range;

/// The console's address space: RAM below [`Image::ROM_START`], and ROM from there up.
#[derive(Debug, Clone)]
pub struct Image {
    bytes: Box<[u8; 0x1_0000]>,
    /// Which pages are filled by a table that is aligned.
    aligned: [bool; 0x100],
    /// Routines whose cycles are not counted. Their callers rely on no register but the result in A.
    pub uncounted: Range<u16>,
    /// The addresses of branches that are always taken, for reasons that a path may not show.
    pub sure_branches: Vec<u16>,
}

impl Image {
    pub const ROM_START: u16 = 0x8000;

    /// Holds `bytes` from `origin` up, as far as they fit, and zeros elsewhere.
    pub fn new(origin: u16, bytes: &[u8]) -> Self {
        let mut image = Self {
            bytes: Box::new([0; 0x1_0000]),
            aligned: [false; 0x100],
            uncounted: 0..0,
            sure_branches: Vec::new(),
        };
        image.write(origin, bytes);
        image
    }

    /// Says that a table starts on a page wherever it is linked, so its reads never cost extra.
    pub fn align(&mut self, table: Range<u16>) {
        let whole_pages = usize::from(table.start).div_ceil(0x100)..usize::from(table.end) / 0x100;
        whole_pages.for_each(|page| self.aligned[page] = true);
    }

    pub fn write(&mut self, address: u16, bytes: &[u8]) {
        let room = &mut self.bytes[usize::from(address)..];
        let len = bytes.len().min(room.len());
        room[..len].copy_from_slice(&bytes[..len]);
    }

    #[inline]
    pub fn byte(&self, address: u16) -> u8 {
        self.bytes[usize::from(address)]
    }

    #[inline]
    pub(crate) fn word(&self, address: u16) -> u16 {
        u16::from_le_bytes([self.byte(address), self.byte(address.wrapping_add(1))])
    }

    #[inline]
    pub(crate) fn ram_mut(&mut self) -> &mut [u8] {
        &mut self.bytes[..Self::ROM_START.into()]
    }

    /// Whether an indexed read from `base` could cross a page in some layout.
    #[inline]
    pub(crate) fn may_cross(&self, base: u16) -> bool {
        let [low, page] = base.to_le_bytes();
        low != 0 || !self.aligned[usize::from(page)]
    }
}
