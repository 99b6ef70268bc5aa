//! Turns calls into a recipe for the lowering.

use std::collections::HashMap;

use nespick_lower::Memory;
use nespick_lower::recipe::{self as lower, Contents, Data, Expression, Input, Output, Recipe};

use crate::call::{Argument, CALLED, INPUT, Table, table};
use crate::entries::compose;
use crate::{Call, Generator, Profile, Width};

/// What holds for a whole export.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Settings {
    /// The generator that every selector draws from.
    pub generator: Generator,
    /// Its profile.
    pub profile: Profile,
    /// Whether routines that run often hold a copy of it.
    pub inline: bool,
}

/// The generator, or one selector.
#[derive(Debug, Clone)]
pub struct Unit {
    /// The start of its symbols.
    pub name: String,
    /// The parts of one instance's state, in order.
    pub fields: Vec<Field>,
    /// Whether the state is in the zero page.
    pub zeropage: bool,
    /// That many states, end to end. Each routine then takes an instance in X, and one out of range
    /// means the last. No routine may take a word.
    pub instances: Option<u8>,
    /// What its calls read as the game's array.
    pub array: Option<Array>,
    /// Those to export.
    pub routines: Vec<Routine>,
}

/// A part of a state.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Field {
    /// The end of its symbol.
    pub name: String,
    /// Its size.
    pub bytes: u16,
}

/// Bytes that the game writes and a selector reads.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Array {
    /// `NAME_board`, which the export reserves.
    Board {
        /// Its size.
        bytes: u16,
    },
    /// A symbol of the game's own.
    Outside(String),
}

/// One exported routine.
#[derive(Debug, Clone)]
pub struct Routine {
    /// The end of its symbol.
    pub verb: String,
    /// What it does.
    pub call: Call,
}

/// The program that exports `units`, the first of which is the generator.
///
/// The generator's `next` may be left out like any routine, and is then private.
pub fn recipe(settings: &Settings, units: &[Unit]) -> Recipe {
    let Some(rng) = units.first() else { return Recipe::default() };
    let mut builder = Builder { recipe: Recipe::default(), settings, rng, tables: HashMap::new() };
    for unit in units {
        builder.variables(unit);
    }
    for unit in units {
        for Routine { verb, call } in &unit.routines {
            builder.routine(unit, verb, call, true);
        }
    }
    if !rng.exports("next") {
        builder.routine(rng, "next", &settings.generator.next(settings.profile), false);
    }
    builder.routine(rng, "unstick", &settings.generator.unstick(), false);
    builder.recipe
}

impl Unit {
    /// The size of one instance's state.
    pub fn state_bytes(&self) -> usize {
        self.fields.iter().map(|field| usize::from(field.bytes)).sum()
    }

    fn exports(&self, verb: &str) -> bool {
        self.routines.iter().any(|routine| routine.verb == verb)
    }

    fn symbol(&self, ending: &str) -> String {
        format!("{}_{ending}", self.name)
    }
}

struct Builder<'a> {
    recipe: Recipe,
    settings: &'a Settings,
    rng: &'a Unit,
    /// The place in the recipe's data of each table, by its name and, unless shared, its bytes.
    tables: HashMap<(&'static str, Vec<u8>), usize>,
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
        let mut offset: usize = 0;
        let fields = unit.fields.iter().map(|field| {
            let bytes = usize::from(field.bytes);
            offset += bytes;
            lower::Field { name: unit.symbol(&field.name), offset: offset - bytes, bytes }
        });
        let bytes: usize = unit.state_bytes() * usize::from(unit.instances.unwrap_or(1));
        let memory = if unit.zeropage { Memory::ZeroPage } else { Memory::Ram };
        let state = exported(unit.symbol("state"), memory, bytes);
        self.recipe.data.push(Data { fields: fields.collect(), ..state });
        if let Some(Array::Board { bytes }) = unit.array {
            self.recipe.data.push(exported(unit.symbol("board"), Memory::Ram, bytes.into()));
        }
    }

    fn routine(&mut self, unit: &Unit, verb: &str, call: &Call, exported: bool) {
        let name: String = unit.symbol(verb);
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
                Argument::Generator { .. } => values
                    .push(Expression::Routine { name: self.rng.symbol("unstick"), inline: true }),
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
            Argument::Own(_) => Expression::Address(self.rng.symbol("state"), 0),
            Argument::Result(call) if call.output().is_none() => {
                Expression::Sequence(vec![self.apply(call, scope), Expression::Number(0)])
            }
            Argument::Result(call) => self.apply(call, scope),
            Argument::OwnNext(call) => self.call_own_next(call, scope),
            Argument::State { offset, .. } => {
                let first = Expression::Address(scope.unit.symbol("state"), *offset);
                let Some(input) = scope.offset else { return first };
                Expression::Apply("advance".into(), vec![first, Expression::Input(input)])
            }
            Argument::Array { len } => Expression::Address(self.array(scope.unit, len), 0),
            Argument::Table(table) => Expression::Address(self.table(scope.unit, table), 0),
            Argument::Generator { inline } => Expression::Routine {
                name: self.rng.symbol("next"),
                inline: *inline && self.settings.inline && self.settings.generator.can_inline(),
            },
        }
    }

    /// If `omit` leaves that routine out, it is made private.
    fn call_own_next(&mut self, call: &Call, scope: Scope) -> Expression {
        let name: String = scope.unit.symbol("next");
        if !scope.unit.exports("next") && self.recipe.routines.iter().all(|it| it.name != name) {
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

    /// Gives the array's symbol. The game's own is taken to be as long as any call may need.
    fn array(&mut self, unit: &Unit, len: &Argument) -> String {
        let Some(Array::Outside(name)) = &unit.array else { return unit.symbol("board") };
        let needed: usize = if let Argument::Number(len) = len { (*len).into() } else { 255 };
        match self.recipe.data.iter_mut().find(|data| data.name == *name) {
            Some(Data { contents: Contents::Outside(bytes), .. }) => *bytes = needed.max(*bytes),
            Some(_) => {}
            None => {
                self.recipe.data.push(private(name.clone(), Memory::Ram, Contents::Outside(needed)))
            }
        }
        name.clone()
    }

    /// Gives the table's symbol. Selectors with the same table read the first one's.
    fn table(&mut self, unit: &Unit, table: &Table) -> String {
        let Table { name, comment, bytes, shared } = table;
        let (owner, key) = if *shared { (self.rng, Vec::new()) } else { (unit, bytes.clone()) };
        let data: &mut Vec<Data> = &mut self.recipe.data;
        let place: usize = *self.tables.entry((name, key)).or_insert_with(|| {
            let empty = private(owner.symbol(name), Memory::Rom, Contents::Table(Vec::new()));
            data.push(Data { comment: comment.to_string(), ..empty });
            data.len() - 1
        });
        if let Contents::Table(longest) = &mut data[place].contents
            && longest.len() < bytes.len()
        {
            longest.clone_from(bytes);
        }
        data[place].name.clone()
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
