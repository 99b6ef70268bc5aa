//! The cost from each stage, at every position in the period.
//!
//! The cost from a stage at one position follows from the costs of the next stages at the next
//! position. So one pass backwards over the period solves a stage, even one that loops.

use std::collections::VecDeque;

use super::cost::Cost;
use super::order::Components;
use super::row::{Row, row};
use super::stages::Stage;
use crate::explore::Tables;
use crate::{ByteSet, Error, Period};

/// A loop that can draw more bytes than this is taken to be endless.
const LONGEST_LOOP: usize = 4096;
/// Each is a megabyte.
const MOST_COLUMNS: usize = 96;
/// With no more lead bytes than this, it is quicker to visit their positions than all.
const FEW: usize = 24;

/// A cost for each position, and the first again.
pub type Column = Vec<Cost>;

/// Columns are large, so few are kept. A solved stage is passed back at once to the stages that lead
/// to it, unless that would start many more columns; then it waits for them to fetch it.
pub struct Solver<'a> {
    stages: &'a [Stage],
    period: &'a Period,
    tables: &'a Tables,
    spare: &'a mut Vec<Column>,
    /// For the stages that are partly solved, the costs of the ways found so far.
    started: Vec<Option<Column>>,
    /// For those that wait, their costs and how many stages have yet to fetch them.
    waiting: Vec<Option<(Column, usize)>>,
    held: usize,
    passes: usize,
}

impl<'a> Solver<'a> {
    pub fn new(
        stages: &'a [Stage],
        period: &'a Period,
        tables: &'a Tables,
        spare: &'a mut Vec<Column>,
    ) -> Self {
        let (started, waiting) = (vec![None; stages.len()], vec![None; stages.len()]);
        Self { stages, period, tables, spare, started, waiting, held: 0, passes: 0 }
    }

    /// The first stage's column.
    pub fn solve(mut self, most_passes: usize) -> Result<Column, Error> {
        let stages = self.stages;
        let has_moves = |stage: &u32| !stages[*stage as usize].moves.is_empty();
        let successors = |stage: u32| stages[stage as usize].moves.keys().copied();
        let components = Components::new(stages.len(), successors);
        let components: Vec<&[u32]> = components.iter().filter(|it| has_moves(&it[0])).collect();
        let mut homes = vec![0; stages.len()];
        for (home, component) in components.iter().enumerate() {
            component.iter().for_each(|&stage| homes[stage as usize] = home);
        }
        // The moves between components, from both ends.
        let mut sources: Vec<Vec<u32>> = vec![Vec::new(); stages.len()];
        let mut unsolved = vec![0; components.len()];
        for (from, &home) in (0..).zip(&homes) {
            for to in successors(from).filter(|to| has_moves(to) && homes[*to as usize] != home) {
                sources[to as usize].push(from);
                unsolved[home] += 1;
            }
        }
        // Whatever holds a column and can be finished goes first, so that columns do not pile up.
        let (mut ready, mut rest) = (VecDeque::new(), 0..components.len());
        let mut is_solved = vec![false; components.len()];
        while let Some(home) = ready.pop_front().or_else(|| rest.find(|&home| !is_solved[home])) {
            is_solved[home] = true;
            self.close_loops(components[home])?;
            for &stage in components[home].iter().filter(|&&stage| stage != 0) {
                self.pass_back(stage, sources[stage as usize].clone())?;
                for from in sources[stage as usize].iter().map(|&from| from as usize) {
                    unsolved[homes[from]] -= 1;
                    if unsolved[homes[from]] == 0 && self.started[from].is_some() {
                        ready.push_back(homes[from]);
                    }
                }
            }
            if self.passes > most_passes {
                return Err(Error::TooManyPaths);
            }
        }
        self.take(0)
    }

    fn pass_back(&mut self, solved: u32, mut sources: Vec<u32>) -> Result<(), Error> {
        let rest = self.take(solved)?;
        let is_started = |from: &u32| self.started[*from as usize].is_some();
        let mut later = sources.iter().filter(|from| !is_started(from)).count();
        match later {
            0..=16 => later = 0,
            _ => sources.retain(is_started),
        }
        for from in sources {
            let mut column = self.take(from)?;
            let (row, used) = row(&self.stages[from as usize].moves[&solved], self.tables);
            self.spread(&mut column, &row, &used, |at| rest[at]);
            self.started[from as usize] = Some(column);
        }
        self.keep_for(solved, rest, later);
        Ok(())
    }

    fn keep_for(&mut self, solved: u32, column: Column, sources: usize) {
        if sources > 0 {
            self.waiting[solved as usize] = Some((column, sources));
        } else {
            self.held -= 1;
            self.spare.push(column);
        }
    }

    /// Takes a stage's column. A new one has its exits, and its moves to stages that have nothing
    /// but exits or that are waiting.
    fn take(&mut self, stage: u32) -> Result<Column, Error> {
        if let Some(column) = self.started[stage as usize].take() {
            return Ok(column);
        }
        self.held += 1;
        if self.held > MOST_COLUMNS {
            return Err(Error::TooManyPaths);
        }
        let (stages, leads) = (self.stages, &self.period.leads[..=Period::LEN]);
        let (exits, _) = row(&stages[stage as usize].exits, self.tables);
        let mut column = self.spare.pop().unwrap_or_default();
        column.clear();
        column.extend(leads.iter().map(|&lead| exits[usize::from(lead)]));
        for (&to, ways) in &stages[stage as usize].moves {
            if let Some((rest, sources)) = self.waiting[to as usize].take() {
                let (row, used) = row(ways, self.tables);
                self.spread(&mut column, &row, &used, |at| rest[at]);
                self.keep_for(to, rest, sources - 1);
            } else if stages[to as usize].moves.is_empty() {
                let (exits, _) = row(&stages[to as usize].exits, self.tables);
                let (row, used) = row(ways, self.tables);
                self.spread(&mut column, &row, &used, |at| exits[usize::from(leads[at])]);
            }
        }
        Ok(column)
    }

    fn spread(
        &mut self,
        column: &mut [Cost],
        row: &Row,
        used: &ByteSet,
        rest: impl Fn(usize) -> Cost,
    ) {
        if used.len() <= FEW {
            for lead in used.iter().map(usize::from) {
                for at in self.period.positions[lead].iter().map(|&at| usize::from(at)) {
                    column[at] = column[at].or(row[lead] + rest(at + 1));
                }
            }
        } else {
            self.passes += 1;
            let leads = &self.period.leads[..Period::LEN];
            for (at, (cost, &lead)) in column.iter_mut().zip(leads).enumerate() {
                *cost = cost.or(row[usize::from(lead)] + rest(at + 1));
            }
        }
        column[Period::LEN] = column[0];
    }

    /// Adds the ways that go round within a component, once all that leave it are known.
    fn close_loops(&mut self, component: &[u32]) -> Result<(), Error> {
        if component.len() > MOST_COLUMNS {
            return Err(Error::TooManyPaths);
        }
        let mut moves: Vec<(usize, usize, Row)> = Vec::new();
        for (from, &stage) in component.iter().enumerate() {
            for (target, ways) in &self.stages[stage as usize].moves {
                let to = component.iter().position(|member| member == target);
                moves.extend(to.map(|to| (from, to, row(ways, self.tables).0)));
            }
        }
        if moves.is_empty() {
            return Ok(());
        }
        self.passes += moves.len();
        let mut columns: Vec<Column> =
            component.iter().map(|&stage| self.take(stage)).collect::<Result<_, _>>()?;
        let leads = &self.period.leads[..Period::LEN];
        // The period is a ring, so its end needs the costs at its start. A short run finds those.
        let mut ahead = vec![Cost::ENDLESS; component.len()];
        let mut here = ahead.clone();
        for at in (0..LONGEST_LOOP).rev() {
            here.iter_mut().zip(&columns).for_each(|(cost, column)| *cost = column[at]);
            for (from, to, row) in &moves {
                here[*from] = here[*from].or(row[usize::from(leads[at])] + ahead[*to]);
            }
            std::mem::swap(&mut here, &mut ahead);
        }
        if ahead.iter().any(|cost| cost.is_endless()) {
            return Err(Error::Endless(self.stages[component[0] as usize].address));
        }
        columns.iter_mut().zip(&ahead).for_each(|(column, &cost)| column[Period::LEN] = cost);
        if let ([(.., row)], [column]) = (&moves[..], &mut columns[..]) {
            let mut rest = ahead[0];
            for (cost, &lead) in column[..Period::LEN].iter_mut().zip(leads).rev() {
                rest = cost.or(row[usize::from(lead)] + rest);
                *cost = rest;
            }
        } else {
            for (at, &lead) in leads.iter().enumerate().rev() {
                for (from, to, row) in &moves {
                    let through = row[usize::from(lead)] + columns[*to][at + 1];
                    columns[*from][at] = columns[*from][at].or(through);
                }
            }
        }
        for (&stage, column) in component.iter().zip(columns) {
            self.started[stage as usize] = Some(column);
        }
        Ok(())
    }
}
