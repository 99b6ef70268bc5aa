//! Screenshots.

use std::path::Path;

use anyhow::{Context, Result};

/// One picture.
#[derive(Clone, PartialEq, Eq)]
pub struct Screen {
    /// Red, green and blue, row by row.
    pub pixels: Vec<[u8; 3]>,
}

impl Screen {
    /// Pixels in a row.
    pub const WIDTH: usize = 256;
    /// Rows.
    pub const HEIGHT: usize = 240;

    pub(crate) fn from_rgba(rgba: &[u8]) -> Self {
        Self { pixels: rgba.chunks_exact(4).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect() }
    }

    /// Writes a PNG file in which each pixel is a square of side `scale`.
    pub fn save_png(&self, path: &Path, scale: usize) -> Result<()> {
        let mut rgb: Vec<u8> = Vec::new();
        for row in self.pixels.chunks(Self::WIDTH) {
            let wide: Vec<u8> = row.iter().flat_map(|pixel| pixel.repeat(scale)).collect();
            rgb.extend(wide.repeat(scale));
        }
        let (width, height): (usize, usize) = (Self::WIDTH * scale, Self::HEIGHT * scale);
        let mut file: Vec<u8> = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width.try_into()?, height.try_into()?);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&rgb)?;
        writer.finish()?;
        std::fs::write(path, file).with_context(|| format!("cannot write {}", path.display()))
    }
}
