//! The page's plots, as SVG.

use anyhow::Result;
use plotters::prelude::*;

use super::report::Histogram;

// The captions in page.css use the same colours.
pub const OURS: RGBColor = RGBColor(0x1F, 0x66, 0xC1);
pub const PLAIN: RGBColor = RGBColor(0x82, 0x8B, 0x95);
const REPEAT: RGBColor = RGBColor(0xD6, 0x2F, 0x2F);
const GRID: RGBColor = RGBColor(0xE7, 0xEA, 0xEE);
const FONT: (&str, u32) = ("sans-serif", 14);
const MOST_BARS: usize = 48;

/// One mark for each draw, as high as its value.
pub fn strip(draws: &[u16], highest: u16, colour: RGBColor) -> Result<String> {
    let mut svg = String::new();
    {
        let height: u32 = 44 + 14 * u32::from(highest).clamp(2, 8);
        let area = SVGBackend::with_string(&mut svg, (1040, height)).into_drawing_area();
        let mut chart = ChartBuilder::on(&area)
            .margin(8)
            .x_label_area_size(24)
            .y_label_area_size(48)
            .build_cartesian_2d(0..draws.len() as i32 + 1, 0..i32::from(highest.max(1)))?;
        let mut mesh = chart.configure_mesh();
        mesh.y_labels(6)
            .max_light_lines(1)
            .light_line_style(GRID)
            .bold_line_style(GRID)
            .axis_style(GRID)
            .label_style(FONT)
            .draw()?;
        let points = || (1..).zip(draws.iter().copied().map(i32::from));
        chart.draw_series(LineSeries::new(points(), colour.mix(0.25)))?;
        chart.draw_series(points().enumerate().map(|(index, point)| {
            // A coin repeats all the time, so there the marks would say nothing.
            let repeats: bool = highest > 1 && index > 0 && draws[index - 1] == draws[index];
            Circle::new(
                point,
                3 + u32::from(repeats),
                if repeats { REPEAT } else { colour }.filled(),
            )
        }))?;
        area.present()?;
    }
    Ok(svg)
}

/// The share of each length, as pairs of bars. The last pair takes in the long, thin tail.
pub fn histogram(ours: &Histogram, plain: &Histogram, meaning: &str) -> Result<String> {
    let first: usize = ours.keys().chain(plain.keys()).copied().min().unwrap_or(0).min(1);
    let last: usize = nearly_all(ours).max(nearly_all(plain)).max(first + 4);
    let width: usize = (last - first + 1).div_ceil(MOST_BARS);
    let bars: usize = (last - first) / width + 2;
    let percentages = |histogram: &Histogram| -> Vec<f64> {
        let total = histogram.values().sum::<usize>() as f64;
        let mut percentages: Vec<f64> = vec![0.0; bars];
        for (length, &count) in histogram {
            percentages[((length - first) / width).min(bars - 1)] += 100.0 * count as f64 / total;
        }
        percentages
    };
    let (ours, plain): (Vec<f64>, Vec<f64>) = (percentages(ours), percentages(plain));
    let tallest: f64 = ours.iter().chain(&plain).copied().fold(1.0, f64::max);

    let mut svg = String::new();
    {
        let area = SVGBackend::with_string(&mut svg, (504, 230)).into_drawing_area();
        let mut chart = ChartBuilder::on(&area)
            .margin(8)
            .x_label_area_size(40)
            .y_label_area_size(48)
            .build_cartesian_2d(
                first as f64 - 0.6 * width as f64..(first + bars * width) as f64,
                0.0..tallest * 1.05,
            )?;
        let tail: usize = first + (bars - 1) * width;
        let binning: String = if width > 1 { format!(", by {width}s") } else { String::new() };
        chart
            .configure_mesh()
            .disable_x_mesh()
            .max_light_lines(1)
            .light_line_style(GRID)
            .bold_line_style(GRID)
            .axis_style(GRID)
            .label_style(FONT)
            .x_labels(bars.min(10) + 1)
            .y_labels(6)
            .x_label_formatter(&|length| format!("{length:.0}"))
            .y_label_formatter(&|percent| format!("{}%", (percent * 10.0).round() / 10.0))
            .x_desc(format!("{meaning}{binning} (last bars: {tail} or more)"))
            .draw()?;
        for (percentages, colour, side) in [(ours, OURS, -0.42), (plain, PLAIN, 0.42)] {
            let shown = percentages.into_iter().enumerate().filter(|&(_, percent)| percent > 0.0);
            chart.draw_series(shown.map(|(bar, percent)| {
                let middle = (first + bar * width) as f64;
                Rectangle::new(
                    [(middle, 0.0), (middle + side * width as f64, percent)],
                    colour.filled(),
                )
            }))?;
        }
        area.present()?;
    }
    Ok(svg)
}

/// The length that 99% do not exceed.
fn nearly_all(histogram: &Histogram) -> usize {
    let mut beyond: usize = histogram.values().sum::<usize>() / 100;
    for (&length, &count) in histogram.iter().rev() {
        match beyond.checked_sub(count) {
            Some(left) => beyond = left,
            None => return length,
        }
    }
    0
}
