//! Ways to rewrite a state's variables, so that more paths meet.

use super::state::{Origin, Source, State, Value, Variable};
use super::tables::{Table, Tables};

/// How the values of a state depend on one variable.
#[derive(Clone, Default)]
struct Use {
    /// That of the first, and whether any has another.
    table: Option<Table>,
    has_others: bool,
    count: usize,
    /// The variable's new number.
    number: Option<u16>,
}

impl State {
    /// Gives the variables a standard form, so that paths that know the same can be seen to meet.
    pub fn tidy_variables(&mut self, tables: &mut Tables) {
        if self.variables.is_empty() {
            return;
        }
        let old = std::mem::take(&mut self.variables);
        let mut uses: Vec<Use> = vec![Use::default(); old.len()];
        for value in self.values_mut() {
            let Source::Variable(index) = value.source else { continue };
            let Use { table, has_others, count, .. } = &mut uses[usize::from(index)];
            match tables.image(value.table, old[usize::from(index)].values).only() {
                Some(byte) => *value = Value::known(byte),
                None => {
                    *has_others |= *table.get_or_insert(value.table) != value.table;
                    *count += 1;
                }
            }
        }
        let mut kept = Vec::new();
        for value in self.values_mut() {
            let Source::Variable(index) = value.source else { continue };
            let Use { has_others, count, number, .. } = &mut uses[usize::from(index)];
            let is_free: bool = old[usize::from(index)] == Variable::FREE;
            if is_free && *count == 1 && value.table == Table::IDENTITY {
                *value = Value::ANY;
                continue;
            }
            value.source = Source::Variable(*number.get_or_insert_with(|| {
                let mut variable = old[usize::from(index)];
                if !*has_others && value.table != Table::IDENTITY {
                    variable.values = tables.image(value.table, variable.values);
                    if variable.origin != Origin::Steering {
                        variable.origin = Origin::Other;
                    }
                }
                kept.push(variable);
                kept.len() as u16 - 1
            }));
            if !*has_others {
                value.table = Table::IDENTITY;
            }
        }
        self.variables = kept;
    }

    /// Gives values that differ a variable each, which forgets how they go together.
    pub fn untie_variables(&mut self) {
        let mut distinct: Vec<(u16, Table)> = Vec::new();
        for value in self.values_mut() {
            let Source::Variable(index) = &mut value.source else { continue };
            let seen = distinct.iter().position(|&other| other == (*index, value.table));
            *index = seen.unwrap_or_else(|| {
                distinct.push((*index, value.table));
                distinct.len() - 1
            }) as u16;
        }
        let copy = |&(old, _): &(u16, Table)| match self.variables[usize::from(old)] {
            // Two copies could each be counted down from the top.
            variable @ Variable { origin: Origin::Countdown, .. }
                if distinct.iter().filter(|other| other.0 == old).count() > 1 =>
            {
                Variable { origin: Origin::Other, ..variable }
            }
            variable => variable,
        };
        self.variables = distinct.iter().map(copy).collect();
    }

    /// Makes an ordinary variable of a lead byte, which forgets how it goes with the others.
    pub fn detach(&mut self, offset: u8) {
        let values = self.guards[usize::from(offset)].values;
        self.variables.push(Variable { values, origin: Origin::Other });
        let variable = Source::Variable(self.variables.len() as u16 - 1);
        for value in self.values_mut().filter(|value| value.lead() == Some(offset)) {
            match value.source {
                Source::Lead(_) => value.source = variable,
                _ => *value = Value::ANY,
            }
        }
    }

    /// If all that is left of the countdown is less than it was, gives by how much, and forgets that
    /// it is less. A loop on it then becomes a cycle, whose turns add up to at most 255.
    pub fn count_down(&mut self, tables: &mut Tables) -> Option<u8> {
        let index = self.variables.iter().position(|it| it.origin == Origin::Countdown)?;
        let source = Source::Variable(index as u16);
        let mut uses = self.values().filter(|value| value.source == source);
        let table = uses.next()?.table;
        if uses.any(|value| value.table != table) || table == Table::IDENTITY {
            return None;
        }
        drop(uses);
        let (values, entries) = (self.variables[index].values, tables.entries(table));
        let falls =
            tables.members(values).iter().map(|at| at.checked_sub(entries[usize::from(at)]));
        let fall = falls.min()??;
        let left = tables.image(table, values);
        if left.only().is_some() {
            return None;
        }
        self.variables[index].values = tables.set((tables.members(left).ends().0..=255).into());
        let uses = self.values_mut().filter(|value| value.source == source);
        uses.for_each(|value| value.table = Table::IDENTITY);
        Some(fall)
    }
}
