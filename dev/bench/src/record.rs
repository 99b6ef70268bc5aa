//! The checked-in table of figures, `cycles.tsv`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::{Figures, Row, ordinary};

const COLUMNS: [&str; 15] = [
    "generator",
    "profile",
    "options",
    "job",
    "routine",
    "min",
    "mean",
    "worst",
    "rom",
    "ram",
    "hand_mean",
    "hand_worst",
    "hand_rom",
    "tuned_c_mean",
    "plain_c_mean",
];
/// The columns that name a row.
const NAMES: usize = 5;
/// These and the names are in every run. The rest are only in those with C.
const WITHOUT_C: usize = 13;

/// Where the table is kept.
pub fn path() -> PathBuf {
    crate::repository().join("tests/emulator/cycles.tsv")
}

/// The table for these rows. A figure that was not measured is `-`.
pub fn table(rows: &[Row], ordinary: &[ordinary::Row]) -> String {
    let mut text: String = COLUMNS.join("\t") + "\n";
    for Row { form, options, job, routine, ours, by_hand, c, .. } in rows {
        let Figures { min, mean, worst, rom, ram } = ours;
        let by_hand: String = by_hand
            .map_or("-\t-\t-".into(), |Figures { mean, worst, rom, .. }| {
                format!("{mean:.1}\t{worst}\t{rom}")
            });
        let c: String = c.map_or("-\t-".into(), |[tuned, plain]| {
            format!("{:.1}\t{:.1}", tuned.mean, plain.mean)
        });
        text += &format!("{}\t{}\t{options}\t{job}\t{routine}\t", form.generator, form.profile);
        text += &format!("{min}\t{mean:.1}\t{worst}\t{rom}\t{ram}\t{by_hand}\t{c}\n");
    }
    for ordinary::Row { job, ours: Figures { min, mean, worst, .. }, c } in ordinary {
        text += &format!("-\t-\tordinary\t{job}\t-\t{min}\t{mean:.1}\t{worst}");
        text += &format!("\t-\t-\t-\t-\t-\t{:.1}\t-\n", c.mean);
    }
    text
}

/// A line for each figure in the table `now` that is higher than in `before`, and for each row that
/// only one of them has. It passes over C, and over settings that `now` has no row for.
pub fn regressions(before: &str, now: &str) -> Vec<String> {
    fn rows(table: &str) -> BTreeMap<Vec<&str>, Vec<&str>> {
        let cells = table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<&str>>());
        cells.map(|cells| (cells.iter().copied().take(NAMES).collect(), cells)).collect()
    }
    let (before, now, mut found) = (rows(before), rows(now), Vec::new());
    for (names, row) in &now {
        let name: String = names.join(", ");
        let Some(old) = before.get(names) else {
            found.push(format!("{name} is not in the table"));
            continue;
        };
        for (index, column) in COLUMNS.iter().enumerate().take(WITHOUT_C).skip(NAMES) {
            let figure = |row: &[&str]| -> Option<f64> { row.get(index)?.parse().ok() };
            match (figure(old), figure(row)) {
                (Some(old), Some(new)) if new > old => {
                    found.push(format!("{name}: {column} rose from {old} to {new}"));
                }
                (Some(_), Some(_)) | (None, None) => {}
                _ => found.push(format!("{name}: only one table has a {column}")),
            }
        }
    }
    let was_run =
        |names: &[&str]| now.keys().any(|other| other.iter().take(3).eq(names.iter().take(3)));
    let lost = before.keys().filter(|names| !now.contains_key(*names) && was_run(names));
    found.extend(lost.map(|names| format!("{} is no longer measured", names.join(", "))));
    found
}
