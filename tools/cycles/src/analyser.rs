//! Finds a routine's extremes, as precisely as a fixed amount of work allows.

use rustc_hash::FxHashMap;

use crate::explore::{Blends, Flow, Layout, Machine, Precision, Splitting, Tables};
use crate::solve::{self, Budget, Cost};
use crate::{Detail, Error, Generator, Image, Routine};

/// The range of a routine's cycles, with `jsr` and `rts`.
#[derive(Debug, Clone, PartialEq)]
pub struct Extremes {
    /// No call is quicker.
    pub min: u32,
    /// No call is slower, if nothing crosses a page.
    pub worst: u32,
    /// No call is slower, wherever things are linked.
    pub bound: u32,
    /// Whether the paths were too many to tell apart, so that these may be well beyond any call.
    pub is_loose: bool,
    /// The most that one more redraw adds, if the generator's [runs](crate::Called::runs) are what
    /// limits them. Otherwise it is 0.
    pub redraw: u32,
    /// For each of [`Period::states`](crate::Period::states), a number of cycles that no call from it
    /// passes, if nothing crosses a page. It is empty unless those were followed.
    pub by_state: Vec<f32>,
}

const PRECISIONS: [Precision; 4] = [
    Precision { splitting: Splitting::Always, ties_loops: true, remembers: true },
    Precision { splitting: Splitting::ForDraws, ties_loops: true, remembers: true },
    Precision { splitting: Splitting::ForDraws, ties_loops: false, remembers: true },
    Precision::LEAST,
];

/// Instructions to follow and passes over the period, and the order in which the precisions are
/// tried with them. A routine that outgrows the first is seldom the better for tying its loops.
const ROUNDS: [((usize, usize), [usize; 4]); 2] =
    [((150_000, 600), [0, 1, 2, 3]), (LAST_BUDGET, [2, 3, 0, 1])];
/// About a second's work.
const LAST_BUDGET: (usize, usize) = (20_000_000, 3_000);

/// Analyses the routines of one image. Work that they have in common is done once.
pub struct Analyser<'a> {
    image: &'a Image,
    generator: Option<Generator<'a>>,
    tables: Tables,
    blends: Blends,
    spare_columns: Vec<Vec<Cost>>,
}

impl<'a> Analyser<'a> {
    pub fn new(image: &'a Image, generator: Option<Generator<'a>>) -> Self {
        let (tables, blends) = (Tables::new(), Blends::default());
        Self { image, generator, tables, blends, spare_columns: Vec::new() }
    }

    pub fn extremes(&mut self, routine: &Routine) -> Result<Extremes, Error> {
        let layout = Layout::new(routine);
        let flow = Flow::new(self.image, self.generator, routine, &layout)?;
        let mut rungs_left = PRECISIONS.len();
        for (budget, rungs) in ROUNDS {
            // What each attempt that ran out had, and what it used. Any between would run out too.
            let mut failed: Vec<(Precision, Precision)> = Vec::new();
            for rung in rungs {
                let precision = PRECISIONS[rung];
                let is_between =
                    |&(had, used): &(Precision, _)| had.covers(precision) && precision.covers(used);
                let is_hopeless: bool = match routine.detail {
                    Detail::Fitting => false,
                    Detail::Least => precision != Precision::LEAST,
                    Detail::Most => budget == LAST_BUDGET && !precision.ties_loops,
                };
                if is_hopeless || rung >= rungs_left || failed.iter().any(is_between) {
                    continue;
                }
                let (result, used) = self.attempt(routine, &layout, &flow, precision, budget);
                match result {
                    Ok(extremes) => return Ok(extremes),
                    Err(Error::TooManyPaths) => failed.push((precision, used)),
                    Err(error) if rung == 0 || routine.detail == Detail::Least => {
                        return Err(error);
                    }
                    // Less precision would not help, but more might.
                    Err(_) => rungs_left = rung,
                }
            }
        }
        Err(Error::TooManyPaths)
    }

    /// The extremes, and the least precision that would have gone the same way.
    fn attempt(
        &mut self,
        routine: &Routine,
        layout: &Layout,
        flow: &Flow,
        precision: Precision,
        (steps, passes): (usize, usize),
    ) -> (Result<Extremes, Error>, Precision) {
        if self.tables.bytes() > 16 << 20 || self.blends.is_crowded() {
            (self.tables, self.blends) = (Tables::new(), Blends::default());
        }
        self.spare_columns.truncate(8);
        let mut machine = Machine {
            image: self.image,
            generator: self.generator,
            layout,
            flow,
            tables: &mut self.tables,
            blends: &mut self.blends,
            precision,
            used: Precision::LEAST,
            work: 0,
            follower: None,
            surveyed: FxHashMap::default(),
            rom_tables: FxHashMap::default(),
        };
        let (graph, used) = (machine.explore(routine, steps), machine.used);
        let budget = Budget { nodes: 4 * steps, passes, merges: !precision.remembers };
        let extremes = graph.and_then(|graph| {
            let stages = solve::stages_of(graph, budget)?;
            let by_runs = |runs: [[u8; 4]; 2], drawn: [u8; 256]| {
                let limits = solve::Limits { runs, is_trusted: routine.hides_limit, drawn };
                let found = solve::by_runs(&stages, limits, &self.tables);
                found.map(|(cost, redraw)| (cost, Vec::new(), redraw))
            };
            let (cost, by_state, redraw) = match self.generator {
                Some(Generator::Listed { period, runs, .. }) => {
                    let spare = &mut self.spare_columns;
                    match solve::listed(&stages, period, &self.tables, spare, budget) {
                        Err(Error::TooManyPaths) if (steps, passes) == LAST_BUDGET => {
                            by_runs(runs, period.drawn)?
                        }
                        found => found.map(|(cost, by_state)| (cost, by_state, 0))?,
                    }
                }
                other => {
                    let runs = other.and_then(Generator::called).map(|called| called.runs);
                    by_runs(runs.unwrap_or_default(), std::array::from_fn(|lead| lead as u8))?
                }
            };
            let [min, worst, bound] = cost.extremes().ok_or(Error::Endless(routine.entry))?;
            Ok(Extremes {
                min,
                worst,
                bound,
                is_loose: redraw != 0 || !precision.remembers,
                redraw,
                by_state,
            })
        });
        (extremes, used)
    }
}
