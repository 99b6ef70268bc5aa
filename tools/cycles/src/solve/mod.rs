//! The quickest and slowest ways through a graph, whatever the generator gives.

mod columns;
mod cost;
mod countdown;
mod hits;
mod merge;
mod order;
mod row;
mod runs;
mod stages;

use columns::{Column, Solver};
pub use cost::Cost;
use row::row;
pub use runs::{Limits, by_runs};
use stages::Stage;

use crate::explore::{Graph, Tables};
use crate::{Error, Period};

/// The work that solving may take.
#[derive(Debug, Clone, Copy)]
pub struct Budget {
    pub nodes: usize,
    /// Passes over the period.
    pub passes: usize,
    /// Whether to save passes at some cost in precision.
    pub merges: bool,
}

/// The graph from each draw to the next.
pub fn stages_of(mut graph: Graph, budget: Budget) -> Result<Vec<Stage>, Error> {
    countdown::remove_cycles(&mut graph)?;
    stages::stages(&graph, budget.nodes)
}

/// The cost of all calls, and the worst from each state. `spare` is memory to use again.
pub fn listed(
    stages: &[Stage],
    period: &Period,
    tables: &Tables,
    spare: &mut Vec<Column>,
    budget: Budget,
) -> Result<(Cost, Vec<f32>), Error> {
    let merged: Option<Vec<Stage>> = budget.merges.then(|| merge::merged(stages));
    let stages: &[Stage] = merged.as_deref().unwrap_or(stages);
    if stages.iter().filter(|stage| !stage.moves.is_empty()).count() > budget.passes {
        return Err(Error::TooManyPaths);
    }
    // A call starts at the position before its state, whose lead byte gave the other byte.
    let before = || (0..Period::LEN).map(|state| state.checked_sub(1).unwrap_or(Period::LEN - 1));
    if stages[0].moves.is_empty() {
        let (row, _) = row(&stages[0].exits, tables);
        let by_state = before().map(|at| row[usize::from(period.leads[at])].slowest()[0]);
        return Ok((row.iter().copied().fold(Cost::NONE, Cost::or), by_state.collect()));
    }
    let column = Solver::new(stages, period, tables, spare).solve(4 * budget.passes)?;
    let all = column.iter().copied().fold(Cost::NONE, Cost::or);
    let slowest = hits::slowest(stages, &column, period, tables);
    let by_state = before().map(|at| column[at].slowest()[0]).collect();
    spare.push(column);
    Ok((slowest.map_or(all, |slowest| all.with_slowest(slowest)), by_state))
}
