//! Asks the engine what it would make of a selector with other values.

use nespick_engine::Spec;
use toml_edit::{InlineTable, Item, TableLike, Value};

use crate::document::{Step, at, set};
use crate::typed::one_line;

/// A slider over more than this gives as much room to 1 to 10 as to 1,000 to 10,000.
const WIDEST_LINEAR: i64 = 100;
/// Such a slider has every number up to this, and then grows by a ratio.
const EVERY_NUMBER: i64 = 32;
const RATIO: f64 = 1.06;

pub fn copy(selector: &dyn TableLike) -> InlineTable {
    selector.iter().filter_map(|(key, it)| Some((key, it.clone().into_value().ok()?))).collect()
}

pub fn is_valid(selector: &InlineTable) -> bool {
    Spec::parse(&format!("selectors.trial = {}", one_line(&selector.clone().into()))).is_ok()
}

/// The values that a slider for `path` stops at, in order. Other keys may narrow the limits, as
/// `items` does those of `window`, or leave no value at all.
pub fn stops(
    selector: &dyn TableLike,
    path: &[Step],
    [min, max]: [i64; 2],
    is_whole: bool,
) -> Vec<f64> {
    let mut trial = Item::Value(copy(selector).into());
    let present = at(&trial, path).and_then(|it| it.as_float().or(Some(it.as_integer()? as f64)));
    let mut suits = |number: f64| {
        set(&mut trial, path, Some(Value::from(number)), &mut String::new());
        trial.as_inline_table().is_some_and(is_valid)
    };
    if is_whole {
        let ends = narrowed([min, max], present.map(|it| it as i64), |it| suits(it as f64));
        return ends.map(|ends| scale(ends, true)).unwrap_or_default();
    }
    let all: Vec<f64> = scale([min, max], false);
    let near = present.map(|present| all.partition_point(|&stop| stop < present) as i64);
    let ends = narrowed([0, all.len() as i64 - 1], near, |index| suits(all[index as usize]));
    ends.map(|[first, last]| all[first as usize..=last as usize].to_vec()).unwrap_or_default()
}

/// The stretch of `min..=max` that suits, around `near` if that does.
fn narrowed(
    [min, max]: [i64; 2],
    near: Option<i64>,
    mut suits: impl FnMut(i64) -> bool,
) -> Option<[i64; 2]> {
    let mut seeds = near.into_iter().chain([min, max, min.midpoint(max), min + 10]);
    let valid: i64 = seeds.find(|&value| (min..=max).contains(&value) && suits(value))?;
    Some([min, max].map(|limit| {
        if suits(limit) {
            return limit;
        }
        let (mut good, mut bad) = (valid, limit);
        while good.abs_diff(bad) > 1 {
            let middle: i64 = good.midpoint(bad);
            *if suits(middle) { &mut good } else { &mut bad } = middle;
        }
        good
    }))
}

fn scale([min, max]: [i64; 2], is_whole: bool) -> Vec<f64> {
    let (first, last) = if max - min <= WIDEST_LINEAR { (min, max) } else { (0, EVERY_NUMBER) };
    let (min, max) = (min as f64, max as f64);
    let growing = |first: f64, ratio: f64| {
        std::iter::successors(Some(first), move |it| Some(it * ratio))
            .take_while(move |&it| it < max.max(-min))
    };
    let two_digits = |number: f64| {
        let unit: f64 = 10f64.powf(number.log10().floor() - 1.0).round();
        (number / unit).round() * unit
    };
    let sizes = ((first..=last).map(|it| it as f64))
        .chain((1..10).filter(|_| !is_whole).map(|tenths| f64::from(tenths) / 10.0))
        .chain(growing(EVERY_NUMBER as f64, RATIO).map(two_digits))
        .chain(growing(64.0, 2.0));
    let all = sizes.flat_map(|size| [size, 0.0 - size]).chain([min, max]);
    let mut stops: Vec<f64> = all.filter(|stop| (min..=max).contains(stop)).collect();
    stops.sort_by(f64::total_cmp);
    stops.dedup();
    stops
}
