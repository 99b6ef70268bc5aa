//! The plots. Marks are stretched SVG and labels are HTML, so that they fit any width and theme.

use html_escape::encode_safe;

use super::observe::{DRAWS, OPENING_DRAWS};
use super::report::{Histogram, Pick, Study};
use crate::kinds::grouped;

const MOST_BARS: usize = 64;
const MOST_LANES: usize = 18;
const LANE_PIXELS: usize = 12;
const PLOT_PIXELS: usize = 104;
/// About how many successes a timeline shows.
const SUCCESSES: f64 = 20.0;

struct Plot {
    /// The SVG's own units.
    size: (usize, usize),
    pixels: usize,
    /// From the bottom up: one for each unit if `lanes`, and else one for each edge.
    up: Vec<String>,
    lanes: bool,
    /// Labels, and how many units along each stands.
    along: Vec<(f64, String)>,
    /// Each path's classes and outline.
    paths: Vec<(String, String)>,
}

impl Plot {
    /// The figure's caption and the tables say in words what it shows.
    fn html(&self) -> String {
        let Self { size: (width, height), pixels, .. } = self;
        let up = self.up.iter().map(|label| format!("<span>{}</span>", encode_safe(label)));
        let along = self.along.iter().map(|(place, label)| {
            format!("<span style=\"left:{:.1}%\">{label}</span>", 100.0 * place / *width as f64)
        });
        let paths =
            self.paths.iter().map(|(class, d)| format!("<path class=\"{class}\" d=\"{d}\"/>"));
        format!(
            "<div class=\"plot\" style=\"--height:{pixels}px\" aria-hidden=\"true\">\
             <div class=\"up{}\">{}</div>\
             <svg viewBox=\"0 0 {width} {height}\" preserveAspectRatio=\"none\">{}</svg>\
             <div class=\"along\">{}</div></div>",
            if self.lanes { " lanes" } else { "" },
            String::from_iter(up),
            String::from_iter(paths),
            String::from_iter(along),
        )
    }
}

fn rules(heights: impl Iterator<Item = f64>, width: usize) -> (String, String) {
    ("rule".into(), heights.map(|height| format!("M0 {height}h{width}")).collect())
}

fn draw_labels(draws: usize) -> Vec<(f64, String)> {
    let fifths = (1..5).map(|fifth| draws * fifth / 5);
    fifths.map(|draw| (draw as f64 - 0.5, grouped(draw as u128))).collect()
}

/// Whether [`sequence`] marks repeats. A coin repeats all the time, so there it would say nothing.
pub fn marks_repeats(study: &Study) -> bool {
    study.outcome_count > 2
}

/// One dot for each draw, as high as its outcome.
pub fn sequence(study: &Study, picks: &[Pick], class: &str) -> String {
    let count = study.outcome_count;
    let lanes = count <= MOST_LANES;
    let (mut dots, mut repeats) = (String::new(), String::new());
    for (draw, pick) in picks.iter().enumerate() {
        let is_repeat = marks_repeats(study) && draw > 0 && picks[draw - 1].index == pick.index;
        let path = if is_repeat { &mut repeats } else { &mut dots };
        *path += &format!("M{draw}.5 {}.5h.01", count - 1 - pick.index);
    }
    let labels = study.waits.iter().map(|row| row.label.clone());
    let (up, heights): (Vec<String>, Vec<f64>) = if lanes {
        (labels.collect(), (0..count).map(|lane| lane as f64 + 0.5).collect())
    } else {
        (study.ends.to_vec(), vec![0.0, count as f64])
    };
    let plot = Plot {
        size: (picks.len(), count),
        pixels: if lanes { (count * LANE_PIXELS).max(3 * LANE_PIXELS) } else { PLOT_PIXELS },
        up,
        lanes,
        along: draw_labels(picks.len()),
        paths: vec![
            rules(heights.into_iter(), picks.len()),
            (format!("dots {class}"), dots),
            ("dots repeat".into(), repeats),
        ],
    };
    plot.html()
}

/// How many tries show enough successes of this share.
pub fn timeline_tries(share: f64) -> usize {
    ((SUCCESSES / share).min(DRAWS as f64) as usize / OPENING_DRAWS).max(1) * OPENING_DRAWS
}

/// One tick for each success among so many tries.
pub fn timeline(successes: &[usize], tries: usize, class: &str) -> String {
    let shown = successes.iter().filter(|&&attempt| attempt <= tries);
    let ticks = shown.map(|attempt| format!("M{}.5 0v1", attempt - 1)).collect();
    let plot = Plot {
        size: (tries, 1),
        pixels: 30,
        up: Vec::new(),
        lanes: false,
        along: draw_labels(tries),
        paths: vec![rules([0.5].into_iter(), tries), (format!("ticks {class}"), ticks)],
    };
    plot.html()
}

/// The share of each length, as bars, and how many lengths each stands for. The last takes in the
/// long, thin tail.
pub fn histogram(
    ours: &Histogram,
    memoryless: Option<&Histogram>,
    first: usize,
) -> (String, usize) {
    let last = nearly_all(ours).max(memoryless.map_or(0, nearly_all)).max(first + 4);
    let width = (last - first + 1).div_ceil(MOST_BARS);
    let bars = (last - first) / width + 2;
    let percentages = |histogram: &Histogram| -> Vec<f64> {
        let total = histogram.values().sum::<usize>() as f64;
        let mut percentages = vec![0.0; bars];
        for (length, &count) in histogram {
            percentages[((length - first) / width).min(bars - 1)] += 100.0 * count as f64 / total;
        }
        percentages
    };
    let thickness: &str = if memoryless.is_some() { ".4" } else { ".8" };
    let (ours, memoryless) = (percentages(ours), memoryless.map(percentages).unwrap_or_default());
    let tallest = ours.iter().chain(&memoryless).copied().fold(1.0, f64::max);
    let rounding = if tallest > 20.0 { 10.0 } else { 2.0 };
    let top = ((tallest / rounding).ceil() * rounding).min(100.0);
    let outline = |percentages: &[f64], offset: &str| -> String {
        let shown = percentages.iter().enumerate().filter(|&(_, &percent)| percent > 0.0);
        let bar = |(bar, percent): (usize, &f64)| {
            // What happens at all must not look like what never does.
            format!("M{bar}{offset} 100v-{:.1}h{thickness}V100z", (100.0 * percent / top).max(1.0))
        };
        shown.map(bar).collect()
    };
    let step = bars.div_ceil(if width == 1 { 7 } else { 4 });
    let length = |bar: usize| grouped((first + bar * width) as u128);
    let label = |bar: usize| match width {
        1 => length(bar),
        _ => format!("{}–{}", length(bar), grouped((first + (bar + 1) * width - 1) as u128)),
    };
    let labelled = (0..bars - step).step_by(step).map(|bar| (bar as f64 + 0.5, label(bar)));
    let tail = (bars as f64 - 0.5 - 0.1 * step as f64, length(bars - 1) + "+");
    let plot = Plot {
        size: (bars, 100),
        pixels: PLOT_PIXELS,
        up: [0.0, top / 2.0, top].map(|percent| format!("{percent}%")).into(),
        lanes: false,
        along: labelled.chain([tail]).collect(),
        paths: vec![
            rules([0.0, 50.0, 100.0].into_iter(), bars),
            ("bars memoryless".into(), outline(&memoryless, ".5")),
            ("bars ours".into(), outline(&ours, ".1")),
        ],
    };
    (plot.html(), width)
}

/// The length that 99% do not exceed.
fn nearly_all(histogram: &Histogram) -> usize {
    let mut beyond = histogram.values().sum::<usize>() / 100;
    for (&length, &count) in histogram.iter().rev() {
        match beyond.checked_sub(count) {
            Some(left) => beyond = left,
            None => return length,
        }
    }
    0
}
