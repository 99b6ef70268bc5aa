//! Some outcomes more often than others.

use nespick::rule::odds::OddsError;
use nespick::rule::tables::{is_whole, scaled_sum};

use super::advice::{STEADY, Size, too_rare};
use super::arrays::GameArray;
use super::character::{percentage, plain_summary};
use super::results::Results;
use super::weighted_array::WeightedArray;
use super::{Character, Kind, Made, Outcome, Seen, Warning, counted, lists, shares};
use crate::call::Call;
use crate::kernels::compose::look_up;
use crate::spec::{Flag, ResultLists, Symbol, WeightList, WeightTables, Weights, Whole, keys};
use crate::unit::{Layout, Routine, Width};

pub const PICKS: &str = "an outcome, in proportion to its weight";
pub const EXAMPLES: &[&str] = &[
    "weights = [40, 25, 12, 10, 6, 4, 2, 1]",
    "weights = { coin = 248, gem = 8 }",
    "weights = [900, 90, 9, 1]",
    "weights = [1.5, 0, 2, 1]\nvalues = [-1, 0, 1, 50]\nsteady = true",
    "tables = [[6, 3, 1], [0, 1, 1]]",
    "tables = [[900, 99, 1], [200, 100, 50]]\nvalues = [10, 20, 50]",
    "weights = { \"Big Bomb\" = \"5/96\", nothing = \"91/96\" }\nvalues = [\"OBJ_BOMB\", 0]",
    "tables = [[3, 1], [1, 1, 2], [1]]\nvalues = [[7, 9], [9, \"OBJ_BAT\", 4], [2]]",
    "array = \"threat\"\ncount = 4",
    "array = \"threat\"\ncount = 12\nvalues = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]",
];

keys! {
    /// Any numbers that are not negative, in a list or by name, as in { coin = 40, heart = 25 }.
    weights: WeightList = WeightList, "Weights", "[3, 1]";
    /// In place of weights: a list of such lists. NAME_next takes the number of one in A.
    tables: WeightTables = WeightTables, "Tables", "[[3, 1], [1, 1]]";
    /// In place of weights: the game's array of them, which is read at each call.
    array: Symbol = Symbol::Address, "Array", "\"threat\"";
    /// The array's length. Without this, the routine takes the length in A.
    count: Whole<u8> = Whole(1, 255), "Length", "8";
    /// What to give for each weight, in place of its index. A name is a constant of the game's.
    /// With tables, there may be a list for each.
    values: ResultLists = ResultLists, "Values", "[10, 20]";
    /// true takes at most two bytes a draw, so the worst case is near the mean.
    steady: Flag = Flag, "Steady time", "true";
}

#[derive(Debug)]
struct Weighted {
    /// One, unless the routine takes the table.
    tables: Vec<Weights>,
    takes_table: bool,
    results: Results,
    /// Whether it compares a 16-bit draw, and so never redraws.
    is_fine: bool,
    next: Call,
}

pub fn new(Keys { weights, tables, array, count, values, steady }: Keys) -> Made {
    tables.excludes(&weights, "put those weights among the tables")?;
    let results = |all: &[Weights]| {
        let at_fault =
            |it| if values.value.is_some() { values.fault(it) } else { tables.fault(it) };
        Results::new(all, values.value.as_deref()).map_err(at_fault)
    };
    let is_steady: bool = steady.value == Some(true);
    if let Some(symbol) = array.value.clone() {
        const THEIRS: &str = "the weights are the game's";
        weights.excludes(&array, THEIRS)?;
        tables.excludes(&array, THEIRS)?;
        if is_steady {
            steady.excludes(&array, "their sum is known only at run time, so it may be redrawn")?;
        }
        if values.value.is_some() && count.value.is_none() {
            return Err(count.expected("the array's length, which is the number of values"));
        }
        let array = GameArray { symbol, count: count.value.map(u16::from) };
        let results: Results = results(&[Weights::even(array.usual_length().into())])?;
        return Ok(Box::new(WeightedArray { array, results }));
    }
    if count.value.is_some() {
        return Err(count.fault("this is the length of `array`; give that too, or remove this key"));
    }
    let takes_table: bool = tables.value.is_some();
    let all: Vec<Weights> = if takes_table { tables.require()? } else { vec![weights.require()?] };
    let results: Results = results(&all)?;
    let numbers = Vec::from_iter(all.iter().map(|table| &table.numbers[..]));
    let mut next: Call = if takes_table {
        let own = results.table(0..if results.shared().is_some() { 0 } else { results.all.len() });
        shares::draw_by_table(&numbers, own, is_steady).map_err(|(table, error)| {
            tables.fault(format!("in table {table}, {}", reason(error, &all[table])))
        })?
    } else {
        shares::draw(numbers[0], is_steady)
            .map_err(|error| weights.fault(reason(error, &all[0])))?
    };
    if let Some(places) = results.shared().filter(|_| !results.are_indices()) {
        next = look_up(next, results.table(places));
    }
    let is_fine: bool = is_steady || !numbers.iter().all(|table| is_whole(table));
    Ok(Box::new(Weighted { tables: all, takes_table, results, is_fine, next }))
}

fn reason(error: OddsError, weights: &Weights) -> String {
    let OddsError::Vanishes { index } = error else { return error.to_string() };
    let name: String = weights.names.get(index).cloned().unwrap_or(format!("outcome {index}"));
    format!(
        "the weight {} gives {name} under 1 draw in 65,536, so it would never come; raise it, \
         or make it 0",
        weights.written[index]
    )
}

impl Weighted {
    fn size(&self) -> Option<Size> {
        let weights: &[f64] = &self.tables[0].numbers;
        (!self.is_fine && !self.takes_table).then(|| Size {
            drawn: Some(scaled_sum(weights).into()),
            ..Size::new("sum of weights", weights.iter().sum::<f64>() as usize, 256)
        })
    }

    /// The share of each of `outcomes`, after rounding. Several weights may give one value.
    fn odds(&self, table: &Weights, values: &[u8], outcomes: &[Outcome]) -> Vec<f64> {
        let shares: Vec<f64> = shares::fractions(&table.numbers, self.is_fine);
        let mut by_value: [f64; 256] = [0.0; 256];
        for (&value, share) in values.iter().zip(shares) {
            by_value[usize::from(value)] += share;
        }
        outcomes.iter().map(|outcome| by_value[usize::from(outcome.value)]).collect()
    }
}

impl Kind for Weighted {
    fn routines(&self, _: Layout) -> Vec<Routine> {
        let (what, meaning): (&str, String) = match self.results.shared() {
            Some(places) if self.results.are_indices() => ("an index", lists::below(places.len())),
            _ => ("a value", "one of the values".into()),
        };
        let last: usize = self.tables.len() - 1;
        let mut summary = format!("Picks {what}, in proportion to its weight.");
        if self.takes_table {
            summary += &format!(" A table above {last} is taken as {last}.");
        }
        let next =
            Routine::next(summary, meaning, self.next.clone()).signed(self.results.all.is_signed());
        let next =
            if self.takes_table { next.takes(Width::Byte, "table", 0..=last as u16) } else { next };
        vec![Routine::idle_init(), next]
    }

    fn constants(&self) -> Vec<(String, u8)> {
        self.results.constants()
    }

    fn game_constants(&self) -> Vec<(String, u8)> {
        self.results.game_constants()
    }

    fn notice(&self) -> Option<String> {
        let whole =
            self.tables.iter().filter_map(|it| it.whole).find(|it| (it - 1.0).abs() > 0.005)?;
        Some(format!(
            "the shares add up to {}, so each is scaled to make 100%; if they are meant as written, add an outcome for the rest",
            percentage(100.0 * whole)
        ))
    }

    fn character(&self) -> Character {
        let mut summary = format!(
            "Picks among {} in proportion to their weights, with no memory.",
            counted(self.tables[0].numbers.len(), "outcome")
        );
        if self.takes_table {
            summary += " The game chooses the table of weights, and here that is table 0.";
        }
        let mut loot = Character::among(summary, &self.results.all);
        let values = self.results.tables().map(|places| &self.results.all.values[places]);
        let odds = |(table, values)| self.odds(table, values, &loot.outcomes);
        let tables: Vec<Vec<f64>> = self.tables.iter().zip(values).map(odds).collect();
        loot.tickets.truncate(self.tables[0].numbers.len());
        loot.plain_summary = plain_summary(loot.tickets.len());
        for (outcome, &odds) in loot.outcomes.iter_mut().zip(&tables[0]) {
            let named =
                self.results.named.iter().find(|(.., value)| outcome.value == (*value).into());
            outcome.label = named.map(|(name, ..)| name.clone()).or(outcome.label.take());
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
        let fewer: Option<String> =
            (self.results.all.len() > 2).then(|| "use fewer outcomes".into());
        steady.into_iter().chain(self.size().and_then(|size| size.saving())).chain(fewer).collect()
    }
}
