//! Turns a spec's calls into a recipe for the lowering.

use std::collections::HashMap;

use nespick_lower::Memory;
use nespick_lower::recipe::{self as lower, Contents, Data, Expression, Input, Output, Recipe};

use crate::call::{Argument, CALLED, Call, INPUT, Table, Width, table};
use crate::kernels::compose;
use crate::spec::Spec;
use crate::unit::{Array, Routine, Unit, Verb};

/// The program that exports `spec`. If `omit` leaves out the generator's `next`, that is private.
pub fn recipe(spec: &Spec) -> Recipe {
    let units: Vec<Unit> = spec.units();
    let (rng, generator) = (&units[0], spec.generator);
    let mut builder = Builder { recipe: Recipe::default(), spec, rng, data: HashMap::new() };
    units.iter().for_each(|unit| builder.variables(unit));
    for unit in &units {
        for Routine { verb, call, .. } in
            unit.routines.iter().filter(|it| spec.exports(unit, it.verb))
        {
            builder.routine(unit, verb.name(), call, true);
        }
    }
    if !spec.exports(rng, Verb::Next) {
        builder.routine(rng, "next", &(generator.next)(spec.profile, generator.state()), false);
    }
    builder.routine(rng, "unstick", &(generator.unstick)(generator.state()), false);
    builder.recipe
}

struct Builder<'a> {
    recipe: Recipe,
    spec: &'a Spec,
    rng: &'a Unit,
    /// The place of each datum in the recipe.
    data: HashMap<Identity, usize>,
}

/// What makes two data one.
#[derive(PartialEq, Eq, Hash)]
enum Identity {
    Own(String),
    Outside(String),
    /// Its name and, unless it is shared, its bytes.
    Table(&'static str, Vec<u8>),
}

/// Which of a routine's inputs mean what.
#[derive(Clone, Copy)]
struct Scope<'a> {
    unit: &'a Unit,
    input: usize,
    /// The offset of the instance's state.
    offset: Option<usize>,
}

impl Builder<'_> {
    fn variables(&mut self, unit: &Unit) {
        let fields = unit.layout().map(|(offset, field)| lower::Field {
            name: unit.symbol("", field.name),
            offset,
            bytes: field.bytes,
        });
        let memory = if unit.zeropage { Memory::ZeroPage } else { Memory::Ram };
        let state = exported(unit.symbol("", "state"), memory, unit.all_state_bytes());
        self.place(Identity::Own(state.name.clone()), Data { fields: fields.collect(), ..state });
        if let Some(Array::Board { bytes }) = unit.array {
            let board: Data = exported(unit.symbol("", "board"), Memory::Ram, bytes);
            self.place(Identity::Own(board.name.clone()), board);
        }
    }

    /// Adds `data`, unless its like is there.
    fn place(&mut self, identity: Identity, data: Data) -> usize {
        *self.data.entry(identity).or_insert_with(|| {
            self.recipe.data.push(data);
            self.recipe.data.len() - 1
        })
    }

    fn own(&self, unit: &Unit, ending: &str, offset: usize) -> Expression {
        Expression::Address(self.data[&Identity::Own(unit.symbol("", ending))], offset)
    }

    fn routine(&mut self, unit: &Unit, verb: &str, call: &Call, exported: bool) {
        let name: String = unit.symbol("", verb);
        let mut inputs = Vec::from_iter(call.input().map(|width| match width {
            Width::Byte => Input::A,
            Width::Word => Input::AX,
        }));
        let body: Expression = match unit.instances {
            None => self.apply(call, Scope { unit, input: 0, offset: None }),
            Some(instances) => {
                assert_ne!(call.input(), Some(Width::Word), "{name} needs X for its input");
                // With no input of its own, the routine is handed the instance.
                let input = Expression::Input(0);
                let scope = Scope { unit, input: inputs.len(), offset: None };
                let offset: Expression =
                    self.apply(&offset_of(instances, unit.state_bytes()), scope);
                inputs.push(Input::X);
                let inner: Expression = self.at_offset(unit, &name, call);
                Expression::Apply("with_offset".into(), vec![inner, offset, input])
            }
        };
        let output = match call.output() {
            None => Output::Nothing,
            Some(Width::Byte) => Output::A,
            Some(Width::Word) => Output::AX,
        };
        let fast: bool = call.is_frequent();
        self.recipe.routines.push(lower::Routine { name, exported, inputs, output, fast, body });
    }

    /// A routine that is always inlined, and takes the offset of a state and then the input.
    fn at_offset(&mut self, unit: &Unit, outer: &str, call: &Call) -> Expression {
        // No name in a spec has a space.
        let name = format!("{outer} at an offset");
        let mut body: Expression = self.apply(call, Scope { unit, input: 1, offset: Some(0) });
        if call.output().is_none() {
            body = Expression::Sequence(vec![body, Expression::Number(0)]);
        }
        let (inputs, output) = (vec![Input::AX, Input::Y], Output::AX);
        let routine = lower::Routine {
            name: name.clone(),
            exported: false,
            inputs,
            output,
            fast: false,
            body,
        };
        self.recipe.routines.push(routine);
        Expression::Routine { name, inline: true }
    }

    fn apply(&mut self, call: &Call, scope: Scope) -> Expression {
        let mut values: Vec<Expression> = Vec::new();
        for (argument, &is_slice) in call.arguments.iter().zip(call.kernel.slices) {
            values.push(self.value(argument, scope));
            match argument {
                Argument::Generator { .. } => values.push(Expression::Routine {
                    name: self.rng.symbol("", "unstick"),
                    inline: true,
                }),
                Argument::Own(_) => values.push(self.value(&CALLED, scope)),
                _ if !is_slice => {}
                Argument::State { bytes, .. } => values.push(Expression::Number(*bytes as u32)),
                Argument::Table(table) => values.push(Expression::Number(table.bytes.len() as u32)),
                Argument::Array { len } => values.push(self.value(len, scope)),
                _ => panic!("{} takes a slice, not {argument:?}", call.kernel.name),
            }
        }
        Expression::Apply(call.kernel.name.into(), values)
    }

    fn value(&mut self, argument: &Argument, scope: Scope) -> Expression {
        match argument {
            Argument::Number(number) => Expression::Number((*number).into()),
            Argument::Input(_) => Expression::Input(scope.input),
            Argument::Own(_) => self.own(self.rng, "state", 0),
            Argument::Result(call) if call.output().is_none() => {
                Expression::Sequence(vec![self.apply(call, scope), Expression::Number(0)])
            }
            Argument::Result(call) => self.apply(call, scope),
            Argument::OwnNext(call) => self.call_own_next(call, scope),
            Argument::State { offset, .. } => {
                let first = self.own(scope.unit, "state", *offset);
                let Some(input) = scope.offset else { return first };
                Expression::Apply("advance".into(), vec![first, Expression::Input(input)])
            }
            Argument::Array { .. } => self.array(scope.unit),
            Argument::Table(table) => self.table(scope.unit, table),
            Argument::Generator { inline } => Expression::Routine {
                name: self.rng.symbol("", "next"),
                inline: *inline && self.spec.inline && self.spec.generator.is_short(),
            },
        }
    }

    /// If `omit` leaves that routine out, it is made private.
    fn call_own_next(&mut self, call: &Call, scope: Scope) -> Expression {
        let name: String = scope.unit.symbol("", "next");
        if !self.spec.exports(scope.unit, Verb::Next)
            && self.recipe.routines.iter().all(|it| it.name != name)
        {
            self.routine(scope.unit, "next", call, false);
        }
        let next = Expression::Routine { name, inline: false };
        match scope.offset {
            None => Expression::Apply("call_routine".into(), vec![next]),
            Some(_) => {
                let instance = Expression::Input(scope.input);
                Expression::Apply("call_for_instance".into(), vec![next, instance])
            }
        }
    }

    /// The game's own is taken to be as long as any call may need.
    fn array(&mut self, unit: &Unit) -> Expression {
        let Some(Array::Outside { symbol, bytes }) = &unit.array else {
            return self.own(unit, "board", 0);
        };
        let data: Data = private(symbol.clone(), Memory::Ram, Contents::Outside(0));
        let place: usize = self.place(Identity::Outside(symbol.clone()), data);
        if let Contents::Outside(longest) = &mut self.recipe.data[place].contents {
            *longest = *bytes.max(longest);
        }
        Expression::Address(place, 0)
    }

    /// Selectors with the same table read the first one's.
    fn table(&mut self, unit: &Unit, Table { name, comment, bytes, shared }: &Table) -> Expression {
        let (owner, key) = if *shared { (self.rng, Vec::new()) } else { (unit, bytes.clone()) };
        let empty: Data = private(owner.symbol("", name), Memory::Rom, Contents::Table(Vec::new()));
        let place =
            self.place(Identity::Table(name, key), Data { comment: comment.to_string(), ..empty });
        if let Contents::Table(longest) = &mut self.recipe.data[place].contents
            && longest.len() < bytes.len()
        {
            longest.clone_from(bytes);
        }
        Expression::Address(place, 0)
    }
}

/// Takes an instance, and gives the offset of its state.
fn offset_of(instances: u8, state_bytes: usize) -> Call {
    let instance: Call = compose::at_most(INPUT, instances - 1);
    let offsets = (0..usize::from(instances)).map(|instance| instance * state_bytes);
    let (low, high): (Vec<u8>, Vec<u8>) = offsets.map(|at| (at as u8, (at >> 8) as u8)).unzip();
    let is_wide: bool = high.iter().any(|&byte| byte != 0);
    let low = table("offsets", "Where each instance's state starts.", &low);
    match state_bytes {
        _ if is_wide => compose::look_up_word(
            instance,
            low,
            table("pages", "The high byte of each offset.", &high),
        ),
        0 | 1 => instance,
        2 => compose::double(instance),
        _ => compose::look_up(instance, low),
    }
}

fn exported(name: String, memory: Memory, bytes: usize) -> Data {
    Data { exported: true, ..private(name, memory, Contents::Variable(bytes)) }
}

fn private(name: String, memory: Memory, contents: Contents) -> Data {
    Data { name, memory, contents, exported: false, comment: String::new(), fields: Vec::new() }
}
