//! Reads the font and the pictures. The top of `art/tiles.txt` describes their format.

use std::collections::HashMap;

use crate::{Line, Result};

/// The pixel of each colour, from 0 to 3.
const PIXELS: &str = ".:o#";
const MAIN_COLOUR: u8 = 2;
const SIDE: usize = 8;
const TILE_BYTES: usize = 16;
const CHR_BYTES: usize = 0x2000;

/// Packed screens use this tile number to mark a run, so no picture may have it.
pub const RUN: u8 = 0xFF;

/// Where a picture's tiles are.
#[derive(Clone, Copy)]
pub struct Stamp {
    pub first: u8,
    pub columns: usize,
    pub rows: usize,
}

/// The tiles so far. Backgrounds and sprites share the first 256.
pub struct Tiles {
    chr: Vec<u8>,
    taken: [bool; RUN as usize],
    stamps: HashMap<char, Stamp>,
}

struct Picture<'a> {
    name: &'a str,
    header: &'a Line,
    rows: Vec<Vec<u8>>,
}

impl Tiles {
    pub fn new() -> Self {
        // Text keeps the tiles from the space to `z`, so a character with no glyph shows as a gap.
        let taken = std::array::from_fn(|tile| matches!(tile as u8, b' '..=b'z'));
        Self { chr: vec![0; CHR_BYTES], taken, stamps: HashMap::new() }
    }

    pub fn chr(&self) -> &[u8] {
        &self.chr
    }

    /// The picture that `symbol` stands for in a screen.
    pub fn stamp(&self, symbol: char) -> Option<Stamp> {
        self.stamps.get(&symbol).copied()
    }

    pub fn add_font(&mut self, lines: &[Line]) -> Result<()> {
        for mut glyph in pictures(lines)? {
            let (&[code], SIDE, SIDE) =
                (glyph.name.as_bytes(), glyph.rows.len(), glyph.rows[0].len())
            else {
                return Err(glyph.header.error("a glyph is 8x8 and named by one ASCII character"));
            };
            self.store(&glyph, code, Some(code.into()))?;
            if code.is_ascii_uppercase() {
                glyph.rows.iter_mut().flatten().for_each(|pixel| *pixel = MAIN_COLOUR.min(*pixel));
                let small: u8 = code.to_ascii_lowercase();
                self.store(&glyph, small, Some(small.into()))?;
            }
        }
        Ok(())
    }

    /// Gives Rust source with a constant for each picture.
    pub fn add_pictures(&mut self, lines: &[Line]) -> Result<String> {
        let mut source: String = format!("pub const RUN: u8 = {RUN};\n");
        for picture in pictures(lines)? {
            let count: usize = picture.rows.len() / SIDE * (picture.rows[0].len() / SIDE);
            let Some(first) = self.taken.windows(count).position(|run| !run.contains(&true)) else {
                return Err(picture.header.error(&format!("no room is left for {}", picture.name)));
            };
            let (name, symbol) = picture.name.split_once('=').unwrap_or((picture.name, ""));
            self.store(&picture, first as u8, symbol.chars().next())?;
            if !symbol.is_empty() {
                source += "#[allow(dead_code, reason = \"screens place it\")]\n";
            }
            source += &format!("pub const {name}: u8 = {first};\n");
        }
        Ok(source)
    }

    fn store(&mut self, picture: &Picture, first: u8, symbol: Option<char>) -> Result<()> {
        let (columns, rows) = (picture.rows[0].len() / SIDE, picture.rows.len() / SIDE);
        if let Some(symbol) = symbol {
            if self.stamps.insert(symbol, Stamp { first, columns, rows }).is_some() {
                return Err(picture.header.error(&format!("{symbol} already has a picture")));
            }
        }
        for (y, row) in picture.rows.iter().enumerate() {
            for (x, colour) in row.iter().enumerate() {
                let tile: usize = usize::from(first) + y / SIDE * columns + x / SIDE;
                self.taken[tile] = true;
                // A tile is eight rows of its colours' low bits, then eight of their high bits.
                for plane in 0..2 {
                    self.chr[tile * TILE_BYTES + plane * SIDE + y % SIDE] |=
                        ((colour >> plane) & 1) << (SIDE - 1 - x % SIDE);
                }
            }
        }
        Ok(())
    }
}

fn pictures(lines: &[Line]) -> Result<Vec<Picture<'_>>> {
    let mut pictures: Vec<Picture> = Vec::new();
    for block in lines.chunk_by(|_, next| !next.text.starts_with('>')) {
        let header: &Line = &block[0];
        let names: &str = header.text.strip_prefix('>').ok_or(header.error("expected > NAME"))?;
        let names: Vec<&str> = names.split_whitespace().collect();
        let mut group: Vec<Picture> =
            names.iter().map(|name| Picture { name, header, rows: Vec::new() }).collect();
        for line in &block[1..] {
            if line.text.split_whitespace().count() != names.len() {
                return Err(line.error(&format!("expected a row of each of {}", names.join(" "))));
            }
            for (picture, text) in group.iter_mut().zip(line.text.split_whitespace()) {
                picture.add_row(text).map_err(|problem| line.error(&problem))?;
            }
        }
        if block.len() == 1 || (block.len() - 1) % SIDE != 0 {
            return Err(header.error("a picture's height must be a multiple of 8"));
        }
        pictures.append(&mut group);
    }
    Ok(pictures)
}

impl Picture<'_> {
    fn add_row(&mut self, text: &str) -> Result<()> {
        let colour = |pixel: char| match PIXELS.find(pixel) {
            Some(colour) => Ok(colour as u8),
            None => Err(format!("{pixel} is not one of the pixels {PIXELS}")),
        };
        let row: Vec<u8> = text.chars().map(colour).collect::<Result<_>>()?;
        if row.len() % SIDE != 0 || self.rows.first().is_some_and(|top| top.len() != row.len()) {
            return Err(format!("the rows of {} need one width, a multiple of 8", self.name));
        }
        self.rows.push(row);
        Ok(())
    }
}
