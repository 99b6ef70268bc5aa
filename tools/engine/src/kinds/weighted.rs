//! Some outcomes more often than others.

use nespick::rule::odds::OddsError;
use nespick::rule::tables::is_whole;

use super::advice::{STEADY, Size, too_rare};
use super::{Character, Kind, Made, Outcome, Seen, Warning, counted, lists, shares};
use crate::call::Call;
use crate::spec::{
    Checked, Flag, Given, Item, Items, ValueList, WeightList, WeightTables, Weights, keys,
};
use crate::unit::{Layout, Routine, Width};

pub const PICKS: &str = "an outcome, in proportion to its weight";
pub const EXAMPLES: &[&str] = &[
    "weights = [40, 25, 12, 10, 6, 4, 2, 1]",
    "weights = { coin = 248, gem = 8 }",
    "weights = [900, 90, 9, 1]",
    "weights = [1.5, 0, 2, 1]\nvalues = [-1, 0, 1, 50]\nsteady = true",
    "tables = [[6, 3, 1], [0, 1, 1]]",
    "tables = [[900, 99, 1], [200, 100, 50]]\nvalues = [10, 20, 50]",
];

keys! {
    /// Any numbers that are not negative, in a list or by name, as in { coin = 40, heart = 25 }.
    weights: WeightList = WeightList, "Weights", "[3, 1]";
    /// In place of weights: a list of such lists. NAME_next takes the number of one in A.
    tables: WeightTables = WeightTables, "Tables", "[[3, 1], [1, 1]]";
    /// What to give for each weight, in place of its index.
    values: ValueList = ValueList, "Values", "[10, 20]";
    /// true takes at most two bytes a draw, so the worst case is near the mean.
    steady: Flag = Flag, "Steady time", "true";
}

#[derive(Debug)]
struct Weighted {
    /// One, unless the routine takes the table.
    tables: Vec<Weights>,
    takes_table: bool,
    /// The result for each weight.
    results: Items,
    /// Whether it compares a 16-bit draw, and so never redraws.
    is_fine: bool,
    next: Call,
}

pub fn new(Keys { weights, tables, values, steady }: Keys) -> Made {
    tables.excludes(&weights, "put those weights among the tables")?;
    let (takes_table, steady) = (tables.value.is_some(), steady.value == Some(true));
    let all: Vec<Weights> = if takes_table { tables.require()? } else { vec![weights.require()?] };
    let results: Items = results(&all[0], &values)?;
    let numbers = Vec::from_iter(all.iter().map(|table| &table.numbers[..]));
    let index: Call = if takes_table {
        shares::draw_by_table(&numbers, steady).map_err(|(table, error)| {
            tables.fault(format!("in table {table}, {}", reason(error, &all[table])))
        })?
    } else {
        shares::draw(numbers[0], steady).map_err(|error| weights.fault(reason(error, &all[0])))?
    };
    let next: Call = if results.counts() { index } else { index.look_up(&results.values) };
    let is_fine: bool = steady || !numbers.iter().all(|table| is_whole(table));
    Ok(Box::new(Weighted { tables: all, takes_table, results, is_fine, next }))
}

fn results(weights: &Weights, values: &Given<ValueList>) -> Checked<Items> {
    let count: usize = weights.numbers.len();
    let Some(written) = values.value.clone() else {
        return Ok(Items { values: (0..=255).take(count).collect(), written: Vec::new() });
    };
    if written.len() != count {
        let found: usize = written.len();
        return Err(
            values.fault(format!("there are {found} values, but {count} weights; give one each"))
        );
    }
    if !weights.names.is_empty() && matches!(written[0], Item::Name(_)) {
        return Err(values.fault("the weights have names already; list numbers here"));
    }
    Ok(Items::listed(written))
}

fn reason(error: OddsError, weights: &Weights) -> String {
    let OddsError::Vanishes { index } = error else { return error.to_string() };
    let name: String = weights.names.get(index).cloned().unwrap_or(format!("outcome {index}"));
    format!(
        "the weight {} gives {name} under 1 draw in 65,536, so it would never come; raise it, \
         or make it 0",
        weights.numbers[index]
    )
}

impl Weighted {
    fn size(&self) -> Option<Size> {
        let sum: f64 = self.tables[0].numbers.iter().sum();
        (!self.is_fine && !self.takes_table).then(|| Size::new("sum of weights", sum as usize, 256))
    }

    /// The share of each of `outcomes`, after rounding. Several weights may give one value.
    fn odds(&self, table: &Weights, outcomes: &[Outcome]) -> Vec<f64> {
        let shares: Vec<f64> = shares::fractions(&table.numbers, self.is_fine);
        let mut by_value: [f64; 256] = [0.0; 256];
        for (&value, share) in self.results.values.iter().zip(shares) {
            by_value[usize::from(value)] += share;
        }
        outcomes.iter().map(|outcome| by_value[usize::from(outcome.value)]).collect()
    }
}

impl Kind for Weighted {
    fn routines(&self, _: Layout) -> Vec<Routine> {
        let (what, meaning): (&str, String) = match self.results.counts() {
            true => ("an index", lists::below(self.results.len())),
            false => ("a value", "one of the values".into()),
        };
        let last: usize = self.tables.len() - 1;
        let mut summary = format!("Picks {what}, in proportion to its weight.");
        if self.takes_table {
            summary += &format!(" A table above {last} is taken as {last}.");
        }
        let next =
            Routine::next(summary, meaning, self.next.clone()).signed(self.results.is_signed());
        let next =
            if self.takes_table { next.takes(Width::Byte, "table", 0..=last as u16) } else { next };
        vec![Routine::idle_init(), next]
    }

    fn constants(&self) -> Vec<(String, u8)> {
        let named = self.tables[0].names.iter().cloned().zip(self.results.values.iter().copied());
        named.chain(self.results.names()).collect()
    }

    fn character(&self) -> Character {
        let mut summary = format!(
            "Picks among {} in proportion to their weights, with no memory.",
            counted(self.results.len(), "outcome")
        );
        if self.takes_table {
            summary += " The game chooses the table of weights, and here that is table 0.";
        }
        let mut loot = Character::among(summary, &self.results);
        let tables: Vec<Vec<f64>> =
            self.tables.iter().map(|table| self.odds(table, &loot.outcomes)).collect();
        let constants: Vec<(String, u8)> = self.constants();
        for (outcome, &odds) in loot.outcomes.iter_mut().zip(&tables[0]) {
            let named = constants.iter().find(|(_, value)| outcome.value == (*value).into());
            outcome.label = named.map(|(name, _)| name.clone()).or(outcome.label.take());
            (outcome.odds, outcome.first_draw) = (odds, (odds > 0.0).then_some(1));
        }
        if self.takes_table {
            loot.tables = (0..).map(|number| format!("table {number}")).zip(tables).collect();
        }
        loot
    }

    fn outgrows_16_bits(&self) -> Option<String> {
        self.tables.iter().find_map(|Weights { numbers, .. }| {
            let sum: f64 = numbers.iter().sum();
            numbers.iter().find_map(|weight| too_rare(weight / sum))
        })
    }

    fn traps(&self, _: Seen) -> Vec<Warning> {
        let mut over_all_tables: Character = self.character();
        for (_, odds) in &over_all_tables.tables {
            over_all_tables.outcomes.iter_mut().zip(odds).for_each(|(it, odds)| it.odds += odds);
        }
        let never: Option<Warning> = over_all_tables.never_comes("having a weight of 0");
        never.into_iter().chain(self.size().and_then(|size| size.warning())).collect()
    }

    fn savings(&self) -> Vec<String> {
        let steady: Option<String> = (!self.is_fine).then(|| STEADY.into());
        let fewer: Option<String> = (self.results.len() > 2).then(|| "use fewer outcomes".into());
        steady.into_iter().chain(self.size().and_then(|size| size.saving())).chain(fewer).collect()
    }
}
