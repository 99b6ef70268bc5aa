//! The findings as sentences, for both the terminal and the page.

use super::report::{Memory, Report, Row, Study, Wait};
use crate::kinds::{Trap, Warning, counted, grouped};

/// Stands for no figure.
pub const NONE: &str = "-";

pub fn number(value: usize) -> String {
    grouped(value as u128)
}

/// A share from 0 to 1, to at least two digits.
pub fn percent(share: f64) -> String {
    let percent = 100.0 * share;
    let decimals =
        if percent >= 0.995 || percent == 0.0 { 1.0 } else { 1.0 - percent.log10().floor() };
    format!("{percent:.0$}%", decimals as usize)
}

pub fn heading(warning: &Warning) -> &'static str {
    match warning.trap {
        Trap::ShortPeriod => "Short period",
        Trap::NeverComes => "Never comes",
        Trap::CheaperNeighbour => "Cheaper",
        Trap::Surprise => "Watch out",
    }
}

pub fn legend(report: &Report) -> String {
    let memoryless: &str = match report.selectors.iter().any(|it| it.study.has_memory) {
        true => {
            "Memoryless draws have the same odds as the selector, but each is independent of the last. "
        }
        false => "",
    };
    format!(
        "{memoryless}Each player has a seed of their own and a play of {}. Shares, gaps and streaks \
         were seen in {} from seed {}, with nothing else using the generator.",
        counted(report.play_draws.into(), "draw"),
        counted(report.draws, "draw"),
        report.seed
    )
}

pub fn totals(Report { generator, generator_name, total, .. }: &Report) -> String {
    let cost: String = generator.as_ref().map_or("is the game's".into(), |cost| {
        format!("takes {:.0} cycles for a byte, and {}", cost.mean_cycles, bytes(&cost.memory))
    });
    format!("The generator, {generator_name}, {cost}. All together: {}.", bytes(total))
}

fn bytes(Memory { rom, ram, zeropage }: &Memory) -> String {
    format!("{} of ROM, {ram} of RAM and {zeropage} of zero page", counted(*rom, "byte"))
}

/// The row that a player waits longest for: the success, or the rarest and latest outcome.
pub fn awaited(study: &Study) -> Option<&Row> {
    let rows = study.waits.iter().filter(|row| row.is_awaited && row.odds > 0.0);
    rows.max_by(|a, b| b.odds.total_cmp(&a.odds).then(a.first_draw.cmp(&b.first_draw)))
}

/// How long players wait for the [`awaited`] outcome.
pub fn waiting(study: &Study) -> Option<String> {
    let row = awaited(study)?;
    let what = match study.success {
        Some(_) => "a success".into(),
        None if row.outcomes > 1 => "a given outcome".into(),
        None if row.label.parse::<i32>().is_ok() => format!("outcome {}", row.label),
        None => row.label.clone(),
    };
    let Wait { half_by, most_by, .. } = row.wait.observed;
    let most = most_by.map_or("but over 5% never get it".into(), |most| {
        format!("and 95% by try {}", number(most))
    });
    let ours = half_by.map_or(format!("Most players never get {what}."), |half| {
        format!("Half of players have {what} by try {}, {most}.", number(half))
    });
    if !study.has_memory {
        return Some(ours);
    }
    let Wait { half_by, most_by, .. } = row.wait.memoryless;
    let (half, most) = (number(half_by?), number(most_by?));
    Some(format!("{ours} With memoryless draws, that is {half} and {most}."))
}

pub fn looping(study: &Study, seed: u16) -> String {
    let draws = match (study.guaranteed.loop_draws, study.observed.loop_draws) {
        (Some(draws), _) => {
            return format!("From any seed, it repeats every {}.", counted(draws, "draw"));
        }
        (None, None) => {
            let searched = counted(study.loop_searched.unwrap_or(0), "draw");
            return format!("From seed {seed}, a search found no loop of up to {searched}.");
        }
        (None, Some(1)) => "1 draw".into(),
        (None, Some(1_000_000_000_000..)) => "over a trillion draws".into(),
        (None, Some(draws)) => format!("{} draws", grouped(draws)),
    };
    format!("Worked out from its state: from seed {seed}, it loops after {draws}.")
}
