//! The selectors whose odds are written more freely. The library works out their thresholds.

use nespick::rule::fine_pity::{Fine, Ramp};
use nespick::rule::fine_weighted::Shares;
use nespick::rule::odds;

use super::{Case, Job, joined, totals};

const CAN_BE_MET: &str = "the benchmark's odds can be met";

pub fn chance(percent: f64) -> Case {
    let job =
        Job::new("chance", &[("THRESHOLD", odds::threshold(percent).expect(CAN_BE_MET).into())]);
    job.named(format!("chance {percent}%"), format!("percent = {percent}"))
}

/// The number of values must not be a power of two.
pub fn offset_range(min: i8, max: i8) -> Case {
    let sizes = [("COUNT", u32::from(max.abs_diff(min)) + 1), ("MIN", (min as u8).into())];
    let job = Job::new("offset_range", &sizes);
    job.named(format!("range {min} to {max}"), format!("min = {min}, max = {max}"))
}

pub fn wide_range(count: u32) -> Case {
    let job = Job::new("wide_range", &[("COUNT", count)]);
    job.named(format!("range {count}"), format!("count = {count}"))
}

/// For fewer than 16 values.
pub fn steady_range(count: u32) -> Case {
    steady(shares("steady", &vec![1; count as usize]), count)
}

/// For 17 to 255 values.
pub fn scaled_range(count: u32) -> Case {
    steady(Job::new("scaled_range", &[("COUNT", count)]), count)
}

fn steady(job: Job, count: u32) -> Case {
    job.named(format!("range {count}, steady"), format!("count = {count}, steady = true"))
}

/// The weights must add up to more than 256.
pub fn fine_weighted(weights: &[u32]) -> Case {
    let job: Job = shares("fine_weighted", weights);
    job.named(format!("weighted {}", joined(weights, " ")), format!("weights = {weights:?}"))
}

pub fn steady_weighted(weights: &[u32]) -> Case {
    shares("steady", weights).named(
        format!("weighted, {} outcomes, steady", weights.len()),
        format!("weights = {weights:?}, steady = true"),
    )
}

fn shares(kind: &'static str, weights: &[u32]) -> Job {
    let exact: Vec<f64> = weights.iter().copied().map(f64::from).collect();
    let (mut highs, mut lows) = (vec![0; weights.len()], vec![0; weights.len()]);
    let shares = Shares::new(&exact, &mut highs, &mut lows).expect(CAN_BE_MET);
    let ends =
        lows.into_iter().zip(highs).map(|(low, high)| u16::from_le_bytes([low, high]).into());
    let sizes = [("OUTCOMES", weights.len() as u32), ("CROWDED", shares.is_crowded.into())];
    Job::new(kind, &sizes).list("ENDS", ends)
}

pub fn values(weights: &[u32], values: &[u32]) -> Case {
    let Case { label, keys, job } = super::weighted(weights);
    Case {
        label: format!("{label}, with values"),
        keys: format!("{keys}, values = {values:?}"),
        job: Job { limit: None, ..job.list("VALUES", values.iter().copied()) },
    }
}

/// Each table's weights must add up to less than 256.
pub fn tables(tables: &[&[u32]]) -> Case {
    let (count, outcomes): (u32, u32) = (tables.len() as u32, tables[0].len() as u32);
    let most: u32 = tables.iter().flat_map(|table| totals(table)).fold(0, u32::max);
    let job = Job::new("tables", &[("TABLES", count), ("OUTCOMES", outcomes), ("MOST", most)]);
    let job: Job = job.list("TOTALS", tables.iter().flat_map(|table| totals(table)));
    job.named(format!("weighted, {count} tables of {outcomes}"), format!("tables = {tables:?}"))
}

pub fn fine_pity(percent: f64) -> Case {
    let Fine { step, last } = Fine::new(percent, 0).expect(CAN_BE_MET);
    let job = Job::new("pity", &[("STEP", step), ("LAST", last)]);
    job.named(format!("pity {percent}%"), format!("percent = {percent}"))
}

pub fn ramp(percent: f64, from: u16, ramp: f64) -> Case {
    let Ramp { base, flat, step, last } = Ramp::new(percent, from, ramp, 0).expect(CAN_BE_MET);
    let sizes = [("BASE", base), ("FLAT", flat), ("STEP", step), ("LAST", last)];
    Job::new("ramp", &sizes.map(|(name, size)| (name, size.into()))).named(
        format!("pity {percent}%, ramp from try {from}"),
        format!("base = {percent}, ramp_from = {from}, ramp = {ramp}"),
    )
}

pub fn rare_repeat(count: u32, percent: f64) -> Case {
    let threshold: u32 = odds::threshold(percent).expect(CAN_BE_MET).into();
    Job::new("rare_repeat", &[("COUNT", count), ("THRESHOLD", threshold)]).named(
        format!("no-repeat {count}, {percent}% repeats"),
        format!("count = {count}, repeat_percent = {percent}"),
    )
}
