//! The selectors that the benchmark measures.

pub mod odds;

use nespick::rule::sweep::Order;
use nespick::rule::weighted::Scale;

/// One selector, as a spec and as the baselines need it described.
#[derive(Debug, Clone)]
pub struct Case {
    /// The name of its rows, which starts with its kind.
    pub label: String,
    /// Its keys in a spec.
    pub keys: String,
    pub job: Job,
}

/// What a baseline is to do.
#[derive(Debug, Clone, Default)]
pub struct Job {
    /// The start of the macros' names, and in capitals the `KIND_` in the C.
    pub kind: &'static str,
    /// The constants that the macros and the C expect.
    pub sizes: Vec<(&'static str, u32)>,
    /// The lists that they expect.
    pub lists: Vec<(&'static str, Vec<u32>)>,
    /// The constant that the C draws below, or `None` if there is no C.
    pub limit: Option<u32>,
    /// Whether the spec omits the selector's `reset`.
    pub omits_reset: bool,
}

impl Job {
    pub(crate) fn new(kind: &'static str, sizes: &[(&'static str, u32)]) -> Self {
        Self { kind, sizes: sizes.into(), ..Self::default() }
    }

    pub(crate) fn generator() -> Self {
        Self::new("generator", &[]).in_c_too(1)
    }

    pub(crate) fn in_c_too(self, limit: u32) -> Self {
        Self { limit: Some(limit), ..self }
    }

    fn list(mut self, name: &'static str, values: impl IntoIterator<Item = u32>) -> Self {
        self.lists.push((name, values.into_iter().collect()));
        self
    }

    fn named(self, label: String, keys: impl AsRef<str>) -> Case {
        let kind: &str = label.split([' ', ',']).next().unwrap_or_default();
        let keys: String = format!("kind = '{kind}', {}", keys.as_ref());
        Case { keys: keys.trim_end_matches([',', ' ']).into(), label, job: self }
    }
}

/// Each group is one rule. Its first size is the one that the docs quote, and is measured under
/// every option; the others show that the speed does not depend on the size.
pub fn selectors() -> Vec<Vec<Case>> {
    let lru = |(items, window)| windowed("lru", "lru", items, window);
    let ring = |(items, window)| windowed("ring-lru", "ring_lru", items, window);
    vec![
        [6, 8, 100, 129].map(range).into(),
        [(12, 8), (5, 3), (8, 8), (22, 4), (160, 10)].map(lru).into(),
        [(22, 4), (7, 5), (121, 32), (200, 100), (130, 128)].map(ring).into(),
        [9, 7, 200].map(no_repeat).into(),
        [5, 2, 100].map(balancer).into(),
        [5, 100].map(fixed_balancer).into(),
        [7, 52].map(bag).into(),
        vec![history(7, 4, 6), history(20, 8, 3)],
        vec![weighted(&[40, 25, 12, 10, 6, 4, 2, 1]), weighted(&[3, 1])],
        vec![pity(5, None), pity(25, Some(6))],
        [960, 3000].map(sweep).into(),
        [9, 17].map(free_cells).into(),
        vec![Job::new("below", &[]).named("below".into(), "")],
        [8, 24].map(choose).into(),
        [8, 52].map(shuffle).into(),
        vec![preview(7, 4)],
        vec![growing_lru(12, 22, 4)],
        vec![growing_bag(7, 12)],
        vec![odds::chance(0.6), odds::chance(12.5), odds::chance(30.0)],
        vec![odds::offset_range(-1, 1)],
        [320, 1000].map(odds::wide_range).into(),
        [10, 6].map(odds::steady_range).into(),
        vec![odds::scaled_range(100)],
        vec![odds::fine_weighted(&[900, 90, 9, 1]), odds::fine_weighted(&[200, 100])],
        vec![odds::steady_weighted(&[30, 20, 15, 10, 8, 6, 5, 3, 2, 1])],
        vec![odds::values(&[6, 3, 1], &[10, 20, 50])],
        vec![odds::tables(&[&[6, 3, 1], &[4, 4, 2], &[1, 4, 7]])],
        vec![odds::fine_pity(2.5)],
        vec![odds::ramp(0.6, 74, 6.0)],
        vec![odds::rare_repeat(7, 3.5)],
    ]
}

pub fn range(count: u32) -> Case {
    let job = Job::new("range", &[("COUNT", count)]).in_c_too(count);
    job.named(format!("range {count}"), format!("count = {count}"))
}

/// For `lru` and `ring-lru`.
pub fn windowed(kind: &str, macros: &'static str, items: u32, window: u32) -> Case {
    let job = Job::new(macros, &[("ITEMS", items), ("WINDOW", window)]).in_c_too(window);
    job.named(
        format!("{kind} {items}, window {window}"),
        format!("items = {items}, window = {window}"),
    )
}

pub fn no_repeat(count: u32) -> Case {
    let job = Job::new("no_repeat", &[("COUNT", count)]).in_c_too(count - 1);
    job.named(format!("no-repeat {count}"), format!("count = {count}"))
}

pub fn balancer(cap: u32) -> Case {
    let job = Job::new("balancer", &[("CAP", cap)]).in_c_too(1);
    job.named(format!("balancer {cap}"), format!("max_run = {cap}"))
}

pub fn fixed_balancer(cap: u32) -> Case {
    let job = Job { omits_reset: true, ..Job::new("balancer", &[("CAP", cap)]) };
    job.named(format!("balancer {cap}, reset omitted"), format!("max_run = {cap}"))
}

pub fn bag(items: u32) -> Case {
    let job = Job::new("bag", &[("ITEMS", items)]).in_c_too(1);
    job.named(format!("bag {items}"), format!("items = {items}"))
}

pub fn history(count: u32, depth: u32, rolls: u32) -> Case {
    Job::new("history", &[("COUNT", count), ("DEPTH", depth), ("ROLLS", rolls)])
        .in_c_too(count)
        .named(
            format!("history {count}, depth {depth}, {rolls} rolls"),
            format!("count = {count}, depth = {depth}, rolls = {rolls}"),
        )
}

/// Unless there are two, the weights must add up to less than 256 once they are scaled.
pub fn weighted(weights: &[u32]) -> Case {
    let sum: u32 = totals(weights).last().unwrap_or(0);
    let job = Job::new("weighted", &[("SUM", sum), ("OUTCOMES", weights.len() as u32)]);
    let job: Job = job.list("TOTALS", totals(weights)).in_c_too(sum);
    job.named(format!("weighted {}", joined(weights, " ")), format!("weights = {weights:?}"))
}

pub fn pity(percent: u8, cap: Option<u32>) -> Case {
    let step: u32 = nespick::pity_step(percent).expect("the percentage is 1 to 99").into();
    let misses: u32 = (0xFFFF / step).min(cap.map_or(u32::MAX, |cap| cap - 1));
    let capped = |text: &str| cap.map(|cap| format!(", {text} {cap}")).unwrap_or_default();
    Job::new("pity", &[("STEP", step), ("LAST", misses * step)]).in_c_too(1).named(
        format!("pity {percent}%{}", capped("cap")),
        format!("percent = {percent}{}", capped("cap =")),
    )
}

/// For more than 256 cells.
pub fn sweep(count: u32) -> Case {
    let Order { top, feedback, .. } = Order::new(count as u16);
    let (taps, top): (u32, u32) = ((top ^ feedback).into(), top.into());
    let job = Job::new("sweep", &[("COUNT", count), ("TAPS", taps), ("TOP", top)]).in_c_too(1);
    job.named(format!("sweep {count}"), format!("count = {count}"))
}

pub fn free_cells(side: u32) -> Case {
    let macros: &str = if side * side > 255 { "wide_cells" } else { "free_cells" };
    let job = Job::new(macros, &[("WIDTH", side), ("HEIGHT", side)]);
    job.named(format!("free-cells {side}×{side}"), format!("width = {side}, height = {side}"))
}

pub fn choose(count: u32) -> Case {
    let job = Job::new("choose", &[("COUNT", count)]);
    job.named(format!("choose {count}"), format!("array = 'slots', count = {count}"))
}

pub fn shuffle(count: u32) -> Case {
    let job = Job::new("shuffle", &[("ITEMS", count)]);
    job.named(format!("shuffle {count}, exported"), format!("array = 'deck', count = {count}"))
}

pub fn preview(items: u32, preview: u32) -> Case {
    Job::new("preview", &[("ITEMS", items), ("PREVIEW", preview)]).named(
        format!("bag {items}, preview {preview}"),
        format!("items = {items}, preview = {preview}"),
    )
}

pub fn growing_lru(items: u32, capacity: u32, window: u32) -> Case {
    Job::new("growing_lru", &[("ITEMS", items), ("CAPACITY", capacity), ("WINDOW", window)]).named(
        format!("lru {items} of {capacity}, window {window}"),
        format!("items = {items}, capacity = {capacity}, window = {window}"),
    )
}

pub fn growing_bag(items: u32, capacity: u32) -> Case {
    Job::new("growing_bag", &[("ITEMS", items), ("CAPACITY", capacity)]).named(
        format!("bag {items} of {capacity}"),
        format!("items = {items}, capacity = {capacity}"),
    )
}

/// The running sums, as the library scales them.
fn totals(weights: &[u32]) -> impl Iterator<Item = u32> {
    let scale: Scale = weights.iter().fold(Scale::NOTHING, |scale, &it| scale.with(it as u16));
    (1..=weights.len())
        .map(move |count| scale.of(weights[..count].iter().sum::<u32>() as u16).into())
}

pub(crate) fn joined(numbers: &[u32], separator: &str) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<String>>().join(separator)
}
