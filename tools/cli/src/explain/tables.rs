//! The findings in words and rows, for both the terminal and the page.

use super::observe::LONGEST_SEARCH;
use super::report::{
    Behaviour, Cost, FRAME_CYCLES, Memory, Outcome, Report, SelectorReport, Trap, Warning,
};

/// More outcomes than this are shown in groups.
const MOST_ROWS: usize = 24;
const NONE: &str = "-";

/// Rows of cells, of which the first row is the heading.
pub type Table = Vec<Vec<String>>;

/// With commas between the thousands.
pub fn grouped(number: u128) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Such as "1 draw" or "2 draws".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count as u128), if count == 1 { "" } else { "s" })
}

pub fn legend(report: &Report) -> String {
    format!(
        "Guaranteed figures hold for every seed. Observed ones were only seen, in {} from seed {} \
         with nothing else using the generator, and so were those of plain random. A gap is the \
         number of other results between two alike. A frame has 29,780 cycles.",
        counted(report.draws, "draw"),
        report.seed
    )
}

pub fn totals(Report { generator, total, .. }: &Report) -> String {
    format!(
        "The generator takes {:.0} cycles for a byte, and {}. All together: {}.",
        generator.mean_cycles,
        bytes(&generator.memory),
        bytes(total)
    )
}

fn bytes(Memory { rom, ram, zeropage }: &Memory) -> String {
    format!("{} of ROM, {ram} of RAM and {zeropage} of zero page", counted(*rom, "byte"))
}

pub fn heading(warning: &Warning) -> &'static str {
    match warning.trap {
        Trap::ShortPeriod => "Short period",
        Trap::NeverComes => "Never comes",
        Trap::CheaperNeighbour => "Cheaper",
        Trap::Surprise => "Watch out",
    }
}

pub fn figures(selector: &SelectorReport) -> Table {
    let SelectorReport { guaranteed, observed, plain, cost, plain_cost, .. } = selector;
    let number = |value: Option<usize>| value.map_or(NONE.into(), |value| grouped(value as u128));
    let limit = |words: &str, value: Option<usize>| {
        value.map_or(NONE.into(), |_| format!("{words} {}", number(value)))
    };
    let seen = |label: &str, promised: String, figure: &dyn Fn(&Behaviour) -> String| {
        vec![label.into(), promised, figure(observed), figure(plain)]
    };
    let paid = |label: &str, is_guarantee: bool, figure: &dyn Fn(&Cost) -> String| {
        let (own, none): (String, String) = (figure(cost), NONE.into());
        let (promised, seen) = if is_guarantee { (own, none) } else { (none, own) };
        vec![label.into(), promised, seen, plain_cost.as_ref().map_or(NONE.into(), figure)]
    };
    let cycles = |cycles: f64| {
        format!("{} ({:.2}%)", grouped(cycles.round() as u128), 100.0 * cycles / FRAME_CYCLES)
    };
    vec![
        ["", "guaranteed", "observed", "plain random"].map(String::from).into(),
        seen("Shortest gap", limit("at least", guaranteed.shortest_gap), &|run| {
            number(run.shortest_gap)
        }),
        seen("Longest gap", limit("at most", guaranteed.longest_gap), &|run| {
            number(run.longest_gap)
        }),
        seen("Longest streak", limit("at most", guaranteed.longest_streak), &|run| {
            number(run.longest_streak)
        }),
        seen("Draws until it loops", limit("at most", guaranteed.loop_draws), &|run| {
            loop_length(run.loop_draws)
        }),
        paid("Mean cycles (of a frame)", false, &|cost| cycles(cost.mean_cycles)),
        paid("Worst cycles (of a frame)", true, &|cost| cycles(cost.worst_cycles.into())),
        paid("ROM bytes", true, &|cost| number(Some(cost.memory.rom))),
        paid("RAM bytes (zero page)", true, &|Cost { memory, .. }| {
            format!("{} ({})", memory.ram + memory.zeropage, memory.zeropage)
        }),
    ]
}

fn loop_length(draws: Option<u128>) -> String {
    match draws {
        None => format!("over {}", grouped(LONGEST_SEARCH as u128)),
        Some(1_000_000_000_000..) => "over a trillion".into(),
        Some(draws) => grouped(draws),
    }
}

pub fn outcomes(selector: &SelectorReport) -> Table {
    let first_draws: &[Option<usize>] = &selector.guaranteed.first_draw;
    let count: usize = first_draws.len();
    let per_row: usize = if count <= MOST_ROWS { 1 } else { count.div_ceil(MOST_ROWS / 3) };
    let heading = ["Outcome", "not before draw", "share", "plain", "gaps", "plain"];
    let groups =
        selector.observed.outcomes.chunks(per_row).zip(selector.plain.outcomes.chunks(per_row));
    let rows = groups.zip(first_draws.chunks(per_row)).map(|((ours, plain), first_draws)| {
        vec![
            span(ours.iter().map(|outcome| outcome.value.into())),
            if first_draws.iter().all(Option::is_none) {
                "never".into()
            } else {
                span(first_draws.iter().flatten().copied())
            },
            shares(ours),
            shares(plain),
            gaps(ours),
            gaps(plain),
        ]
    });
    std::iter::once(heading.map(String::from).into()).chain(rows).collect()
}

fn shares(outcomes: &[Outcome]) -> String {
    let mean: f64 =
        100.0 * outcomes.iter().map(|outcome| outcome.share).sum::<f64>() / outcomes.len() as f64;
    let decimals: usize =
        if mean >= 0.95 || mean == 0.0 { 1 } else { (1.0 - mean.log10().floor()) as usize };
    format!("{mean:.decimals$}%{}", if outcomes.len() > 1 { " each" } else { "" })
}

fn gaps(outcomes: &[Outcome]) -> String {
    span(outcomes.iter().flat_map(|outcome| [outcome.shortest_gap, outcome.longest_gap]).flatten())
}

fn span(values: impl Iterator<Item = usize> + Clone) -> String {
    match values.clone().min().zip(values.max()) {
        None => NONE.into(),
        Some((least, most)) if least == most => least.to_string(),
        Some((least, most)) => format!("{least} to {most}"),
    }
}
