//! What a path forgets at a junction, so that it can meet others.

use super::Path;
use super::flow::UNNAMED;
use super::layout::Role;
use super::machine::Machine;
use super::state::{Guard, REGISTERS, Source, State, Value, WINDOW};
use super::tables::{Function, Table};
use crate::Generator;

impl Machine<'_> {
    /// Drops what can no longer affect the time.
    pub fn forget_dead(&mut self, state: &mut State) {
        let site = state.pc.and_then(|address| self.flow.site(address));
        let live = site.map_or(0, |site| site.live);
        for register in (0..REGISTERS).filter(|register| live >> register & 1 == 0) {
            state.registers[register] = Value::ANY;
        }
        for (number, &address) in self.flow.named.iter().enumerate() {
            if live >> (REGISTERS + number) & 1 == 0 {
                match self.layout.role(address) {
                    Role::Scalar(..) => state.set_cell(address, Value::ANY),
                    _ => state.forget_cell(address),
                }
            }
        }
        if live & UNNAMED == 0 {
            for (address, value) in &mut state.cells {
                let is_scalar = matches!(self.layout.role(*address), Role::Scalar(..));
                if is_scalar && self.flow.cell(*address) == 0 {
                    *value = Value::ANY;
                }
            }
        }
        if site.is_none() {
            state.cells.clear();
        }
    }

    pub fn prepare_to_meet(&mut self, Path { state, ticks, .. }: &mut Path) {
        self.forget_dead(state);
        self.restore_follower(state);
        let is_read_scalar = |&(address, value): &(u16, Value)| {
            value != Value::ANY && matches!(self.layout.role(address), Role::Scalar(..))
        };
        if self.precision.remembers {
            self.used.remembers = self.used.remembers || state.cells.iter().any(is_read_scalar);
        } else {
            state.cells.retain(|cell| !is_read_scalar(cell));
            *ticks = state.count_down(self.tables).unwrap_or(0);
        }
        state.tidy_variables(self.tables);
        state.cells.retain(|&(address, value)| {
            value != Value::ANY || *self.layout.role(address) != Role::Other
        });
        let Some(site) = state.pc.and_then(|address| self.flow.site(address)) else { return };
        if !self.precision.ties_loops && self.follower.is_some() {
            forget_peek(state);
        }
        let leads = || state.values().filter_map(Value::lead);
        let leads = leads().min().unwrap_or(0)..leads().max().map_or(0, |newest| newest + 1);
        self.used.ties_loops |= site.starts_plain_loop && self.precision.ties_loops;
        let unties = site.starts_plain_loop && !self.precision.ties_loops;
        // There must be room in the window for another draw.
        let is_crowded = leads.len() + 2 > WINDOW;
        if !unties && !is_crowded {
            return;
        }
        let detached = if unties && !site.draws_again { WINDOW } else { is_crowded.into() };
        leads.take(detached).for_each(|offset| state.detach(offset));
        if unties {
            state.untie_variables();
        }
        state.tidy_variables(self.tables);
    }

    fn restore_follower(&mut self, state: &mut State) {
        let Some(held) = self.follower.and_then(|(address, _)| state.cell(address)) else { return };
        let whole: Value = self.whole(state, held);
        state.values_mut().filter(|value| **value == held).for_each(|value| *value = whole);
    }

    /// A draw that branches leaves a table that is right only for the lead bytes that came that
    /// way. The next step needs it whole. Any other value is left as it is.
    pub fn whole(&mut self, state: &mut State, value: Value) -> Value {
        let (Some((_, follower)), Source::Lead(_)) = (self.follower, value.source) else {
            return value;
        };
        let agree = self.tables.apply(Function::Equal, [value.table, follower, Table::ZERO]);
        let is_follower =
            state.settled(Value::new(value.source, agree), self.tables) == Value::known(1);
        Value { table: if is_follower { follower } else { value.table }, ..value }
    }

    /// Whether only the state that the generator never has could come this way.
    pub fn is_impossible(&self, state: &State) -> bool {
        let Some(period) = self.generator.and_then(Generator::period) else { return false };
        let missing = period.missing.map(Some);
        state.guards.windows(2).any(|two| [two[0].values.only(), two[1].values.only()] == missing)
    }
}

/// Forgets what a test of the generator's own bytes has shown of a byte that is not yet drawn. It
/// would put a hole in every set of values that comes from that byte.
fn forget_peek(state: &mut State) {
    let Some(newest) = state.values().filter_map(Value::lead).max() else { return };
    let undrawn = Value::new(Source::Lead(newest), Table::IDENTITY);
    if state.values().all(|value| value.lead() != Some(newest) || value == undrawn) {
        let guard: &mut Guard = &mut state.guards[usize::from(newest)];
        if (Guard { values: Guard::OPEN.values, ..*guard }) == Guard::OPEN {
            *guard = Guard::OPEN;
        }
    }
}
