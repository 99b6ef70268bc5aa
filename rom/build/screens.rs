//! Reads what stays still on a page. The top of `art/screens/title.txt` describes the format.

use crate::tiles::{Tiles, RUN};
use crate::{Line, Result};

const COLUMNS: usize = 28;
const ROWS: usize = 20;
/// Where a screen goes on the television, in the 2x2 blocks of tiles that share a palette.
const FIRST_BLOCK: (usize, usize) = (1, 2);
const BLACK: u8 = 0x0F;

/// Gives a `Screen` as a Rust expression.
pub fn to_rust(lines: &[Line], tiles: &Tiles) -> Result<String> {
    let (header, rows): (&Line, &[Line]) = (&lines[0], &lines[1..]);
    let palettes: Vec<u8> = palettes(&header.text)
        .ok_or(header.error("expected `palettes`, then four sets of three colours, 00 to 3F"))?;
    if rows.len() != ROWS {
        return Err(header.error(&format!("a screen has {ROWS} rows, not {}", rows.len())));
    }

    let mut grid = [[b' '; COLUMNS]; ROWS];
    let mut attributes = [0u8; 64];
    for (row, line) in rows.iter().enumerate() {
        let (symbols, digits) = (line.text.strip_prefix('|').and_then(|rest| rest.split_once('|')))
            .filter(|(symbols, _)| symbols.chars().count() == COLUMNS)
            .ok_or(line.error(&format!("expected {COLUMNS} characters between two bars")))?;
        place(&mut grid, row, symbols, tiles).map_err(|problem| line.error(&problem))?;
        if row % 2 == 0 {
            colour(&mut attributes, row / 2, digits.trim()).map_err(|why| line.error(&why))?;
        }
    }
    let packed: Vec<u8> = pack(grid.as_flattened());
    Ok(format!(
        "Screen {{ palettes: {palettes:?}, attributes: {attributes:?}, tiles: &{packed:?} }}"
    ))
}

fn palettes(text: &str) -> Option<Vec<u8>> {
    let mut colours: Vec<u8> = Vec::new();
    for palette in text.strip_prefix("palettes")?.split(',') {
        colours.push(BLACK);
        for hex in palette.split_whitespace() {
            colours.push(u8::from_str_radix(hex, 16).ok().filter(|&colour| colour < 0x40)?);
        }
        (colours.len() % 4 == 0).then_some(())?;
    }
    (colours.len() == 16).then_some(colours)
}

fn place(grid: &mut [[u8; COLUMNS]], row: usize, symbols: &str, tiles: &Tiles) -> Result<()> {
    for (column, symbol) in symbols.chars().enumerate().filter(|&(_, symbol)| symbol != ' ') {
        let stamp = tiles.stamp(symbol).ok_or(format!("{symbol} is no glyph or picture"))?;
        if row + stamp.rows > ROWS || column + stamp.columns > COLUMNS {
            return Err(format!("{symbol} sticks out of the screen"));
        }
        for index in 0..stamp.rows * stamp.columns {
            grid[row + index / stamp.columns][column + index % stamp.columns] =
                stamp.first + index as u8;
        }
    }
    Ok(())
}

fn colour(attributes: &mut [u8; 64], block_row: usize, digits: &str) -> Result<()> {
    if digits.len() != COLUMNS / 2 || !digits.bytes().all(|digit| matches!(digit, b'0'..=b'3')) {
        return Err(format!("expected {} palette numbers, 0 to 3, after the row", COLUMNS / 2));
    }
    let y: usize = FIRST_BLOCK.1 + block_row;
    for (x, digit) in (FIRST_BLOCK.0..).zip(digits.bytes()) {
        // A byte covers 2x2 blocks, with the top left in its lowest bits.
        attributes[y / 2 * 8 + x / 2] |= (digit - b'0') << (y % 2 * 4 + x % 2 * 2);
    }
    Ok(())
}

/// A long run becomes its tile, then `RUN` and the number of further copies.
fn pack(tiles: &[u8]) -> Vec<u8> {
    let runs = tiles.chunk_by(|a, b| a == b).flat_map(|run| run.chunks(256));
    runs.flat_map(|run| match run.len() {
        ..=3 => run.to_vec(),
        length => vec![run[0], RUN, (length - 1) as u8],
    })
    .collect()
}
