//! The tiles and screens that the build script makes from the text files in `art/`.

/// What stays still on a page.
pub struct Screen {
    /// For the background and the sprites alike.
    pub palettes: [u8; 16],
    /// Which palette each block of 2x2 tiles has.
    pub attributes: [u8; 64],
    /// Row by row. [`RUN`] and a count stand for that many more of the tile before them.
    pub tiles: &'static [u8],
}

include!(concat!(env!("OUT_DIR"), "/art.rs"));

#[link_section = ".chr_rom"]
#[used]
static TILES: [u8; 0x2000] = *include_bytes!(concat!(env!("OUT_DIR"), "/tiles.chr"));
