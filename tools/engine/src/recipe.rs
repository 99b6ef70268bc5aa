//! Turns a spec's calls into a recipe for the lowering.

use std::collections::HashMap;

use nespick_lower::recipe::{self as lower, Contents, Data, Expression, Input, Output, Recipe};
use nespick_lower::{Memory, Preserve};

use crate::call::{Argument, CALLED, Call, INPUT, Stream, Table, Width, table};
use crate::kernels::compose;
use crate::spec::Spec;
use crate::unit::{Array, Routine, Unit, Verb};

/// The program that exports `spec`.
pub fn recipe(spec: &Spec) -> Recipe {
    let units: Vec<Unit> = spec.units();
    let rng: &Unit = &spec.generator.unit(spec.profile, String::new());
    let mut builder = Builder { recipe: Recipe::default(), spec, rng, data: HashMap::new() };
    units.iter().for_each(|unit| builder.variables(unit));
    for unit in &units {
        for routine in unit.routines.iter().filter(|it| spec.exports(unit, it.verb)) {
            builder.routine(unit, routine.verb, &routine.call);
        }
    }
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
    /// Its name, its segment and, unless it is shared, its contents.
    Table(&'static str, Option<String>, Vec<u8>, Vec<(usize, String)>),
}

/// What the arguments of a call refer to.
#[derive(Clone, Copy)]
struct Scope<'a> {
    unit: &'a Unit,
    /// Which of the routine's inputs is the game's.
    input: usize,
    offset: Offset,
    /// Where the call's state starts within the instance's.
    base: usize,
    stream: Option<&'a Stream>,
    segment: Option<&'a String>,
}

/// Where to find the offset of an instance's state.
#[derive(Clone, Copy, PartialEq)]
enum Offset {
    Zero,
    FirstInput,
    /// In `NAME_current`, where a routine leaves it for its stream.
    Stored,
}

impl<'a> Scope<'a> {
    fn new(unit: &'a Unit) -> Self {
        let segment: Option<&String> = unit.segment.as_ref();
        Self { unit, input: 0, offset: Offset::Zero, base: 0, stream: None, segment }
    }
}

impl Builder<'_> {
    fn variables(&mut self, unit: &Unit) {
        let fields = unit.layout().map(|(offset, field)| lower::Field {
            name: unit.symbol("", field.name),
            offset,
            bytes: field.bytes,
        });
        let state = exported(unit.symbol("", "state"), memory_of(unit), unit.all_state_bytes());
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

    fn has_routine(&self, name: &str) -> bool {
        self.recipe.routines.iter().any(|routine| routine.name == name)
    }

    /// Adds a routine of `unit`, with its segment and temporaries.
    fn add(&mut self, unit: &Unit, name: String, call: &Call, routine: lower::Routine) {
        // The game's test may call another selector, unless it has promised to leave the scratch alone.
        let is_tested = matches!(unit.array, Some(Array::Answers { .. }));
        let is_apart: bool = unit.stream.is_some() || (is_tested && self.spec.scratch.is_none());
        let output = match call.output() {
            None => routine.output,
            Some(Width::Byte) if routine.output == Output::Nothing => Output::A,
            Some(_) => Output::AX,
        };
        let (segment, temporaries) =
            (unit.segment.clone(), is_apart.then(|| unit.symbol("", "temp")));
        self.recipe.routines.push(lower::Routine { name, output, segment, temporaries, ..routine });
    }

    /// It is private if `omit` names it.
    fn routine(&mut self, unit: &Unit, verb: Verb, call: &Call) {
        let (name, scope) = (unit.symbol("", verb.name()), Scope::new(unit));
        let mut inputs = Vec::from_iter(call.input().map(|width| match width {
            Width::Byte => Input::A,
            Width::Word => Input::AX,
        }));
        let body: Expression = match (unit.instances_for(verb), unit.instances) {
            (Some(instances), _) => {
                assert_ne!(call.input(), Some(Width::Word), "{name} needs X for its input");
                // With no input of its own, the routine is handed the instance.
                let input = Expression::Input(0);
                let scope = Scope { input: inputs.len(), ..scope };
                let offset: Expression =
                    self.apply(&offset_of(instances, unit.state_bytes()), scope);
                inputs.push(Input::X);
                let inner: Expression = self.at_offset(unit, &name, call);
                Expression::Apply("with_offset".into(), vec![inner, offset, input])
            }
            (None, Some(_)) => {
                let copy: Call =
                    compose::repeat_first(unit.all_states(), unit.state_bytes() as u16);
                let first: Expression = self.store_offset(unit, call, Expression::Number(0));
                Expression::Sequence(vec![first, self.apply(call, scope), self.apply(&copy, scope)])
            }
            (None, None) => self.apply(call, scope),
        };
        let (exported, fast) = (self.spec.exports(unit, verb), call.is_frequent());
        let is_rare: bool = matches!(verb, Verb::Seed | Verb::Stir);
        let routine =
            lower::Routine { exported, inputs, fast, is_rare, body, ..Default::default() };
        self.add(unit, name, call, routine);
    }

    /// A routine that is always inlined, and takes the offset of a state and then the input.
    fn at_offset(&mut self, unit: &Unit, outer: &str, call: &Call) -> Expression {
        // No name in a spec has a space.
        let name = format!("{outer} at an offset");
        let scope = Scope { input: 1, offset: Offset::FirstInput, ..Scope::new(unit) };
        let mut steps =
            vec![self.store_offset(unit, call, Expression::Input(0)), self.apply(call, scope)];
        steps.extend(call.output().is_none().then_some(Expression::Number(0)));
        let (inputs, output, body) =
            (vec![Input::AX, Input::Y], Output::AX, Expression::Sequence(steps));
        self.add(
            unit,
            name.clone(),
            call,
            lower::Routine { inputs, output, body, ..Default::default() },
        );
        Expression::Routine { name, inline: true }
    }

    /// The address of `NAME_current`, and the end of the names of the kernels for its size.
    fn current(&mut self, unit: &Unit) -> (Expression, &'static str) {
        let is_wide: bool = unit.all_state_bytes() - unit.state_bytes() > 255;
        let contents = Contents::Variable(1 + usize::from(is_wide));
        let comment = "The offset of the instance that is drawing.".into();
        let data =
            Data { comment, ..private(unit.symbol("", "current"), memory_of(unit), contents) };
        let place: usize = self.place(Identity::Own(data.name.clone()), data);
        (Expression::Address(place, 0), if is_wide { "word" } else { "byte" })
    }

    /// Tells a stream which instance `call` is for, if it needs to know.
    fn store_offset(&mut self, unit: &Unit, call: &Call, offset: Expression) -> Expression {
        if unit.stream.is_none() || !call.draws() {
            return Expression::default();
        }
        let (current, size) = self.current(unit);
        Expression::Apply(format!("set_{size}"), vec![current, offset])
    }

    fn apply(&mut self, call: &Call, scope: Scope) -> Expression {
        let scope = Scope { stream: call.stream.as_deref().or(scope.stream), ..scope };
        let mut values: Vec<Expression> = Vec::new();
        for (argument, &is_slice) in call.arguments.iter().zip(call.kernel.slices) {
            values.push(self.value(argument, scope));
            match argument {
                Argument::Generator { .. } => values.push(self.unstick(scope)),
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
        let nothing = |step: Expression| Expression::Sequence(vec![step, Expression::Number(0)]);
        match argument {
            Argument::Number(number) => Expression::Number((*number).into()),
            Argument::HasInstances => Expression::Number((scope.offset != Offset::Zero).into()),
            Argument::Input(_) => Expression::Input(scope.input),
            Argument::Own(_) => self.own(self.rng, "state", 0),
            Argument::OwnStir(_) if self.spec.exports(self.rng, Verb::Stir) => {
                let stir = Expression::Routine { name: self.rng.symbol("", "stir"), inline: false };
                nothing(Expression::Apply("call_with".into(), vec![stir, Expression::Number(0)]))
            }
            Argument::Result(call) if call.output().is_some() => self.apply(call, scope),
            Argument::Result(call) | Argument::OwnStir(call) => nothing(self.apply(call, scope)),
            Argument::OwnNext(_) => self.call_own_next(scope),
            Argument::State { offset, .. } => {
                let first = self.own(scope.unit, "state", scope.base + offset);
                let offset: Expression = match scope.offset {
                    Offset::Zero => return first,
                    Offset::FirstInput => Expression::Input(0),
                    Offset::Stored => {
                        let (current, size) = self.current(scope.unit);
                        Expression::Apply(format!("get_{size}"), vec![current])
                    }
                };
                Expression::Apply("advance".into(), vec![first, offset])
            }
            Argument::Array { .. } => self.array(scope.unit),
            Argument::Table(table) => self.table(scope, table),
            Argument::Generator { inline } => match (scope.stream, &self.spec.game_generator) {
                (Some(stream), _) => self.helper(scope, "draw", &stream.next, false),
                (None, Some(game)) => self
                    .outside(&game.call, Contents::Routine { keeps: game.keeps, is_nosy: false }),
                (None, None) => {
                    let inline: bool =
                        *inline && self.spec.inline && self.spec.generator.is_short();
                    Expression::Routine { name: self.next_of(self.rng), inline }
                }
            },
        }
    }

    fn unstick(&mut self, scope: Scope) -> Expression {
        if let Some(stream) = scope.stream {
            return self.helper(scope, "unstick", &stream.unstick, true);
        }
        let generator = self.spec.shared_generator();
        self.helper(Scope::new(self.rng), "unstick", &(generator.unstick)(generator.state()), true)
    }

    /// A private routine of the generator that `scope` draws from.
    fn helper(&mut self, scope: Scope, ending: &str, call: &Call, inline: bool) -> Expression {
        let (unit, name) = (scope.unit, scope.unit.symbol("", ending));
        if !self.has_routine(&name) {
            let offset = if unit.instances.is_some() { Offset::Stored } else { Offset::Zero };
            let base: usize = scope.stream.map_or(0, |stream| stream.offset);
            // All streams read one table, wherever their code is.
            let body = self.apply(call, Scope { offset, base, segment: None, ..Scope::new(unit) });
            self.add(unit, name.clone(), call, lower::Routine { body, ..Default::default() });
        }
        Expression::Routine { name, inline }
    }

    /// The name of the unit's `next`, which is made private if `omit` leaves it out.
    fn next_of(&mut self, unit: &Unit) -> String {
        let name: String = unit.symbol("", Verb::Next.name());
        if let Some(Routine { call, .. }) = unit.routine(Verb::Next)
            && !self.spec.exports(unit, Verb::Next)
            && !self.has_routine(&name)
        {
            self.routine(unit, Verb::Next, call);
        }
        name
    }

    fn call_own_next(&mut self, scope: Scope) -> Expression {
        let next = Expression::Routine { name: self.next_of(scope.unit), inline: false };
        let instance: Expression = match (scope.unit.instances, scope.offset) {
            (None, _) => return Expression::Apply("call_routine".into(), vec![next]),
            (_, Offset::Zero) => Expression::Number(0),
            _ => Expression::Input(scope.input),
        };
        Expression::Apply("call_for_instance".into(), vec![next, instance])
    }

    fn outside(&mut self, name: &str, contents: Contents) -> Expression {
        Expression::Address(self.place_outside(name, contents), 0)
    }

    /// An array is taken to be as long as any call may need.
    fn place_outside(&mut self, name: &str, contents: Contents) -> usize {
        let data: Data = private(name.into(), Memory::Ram, contents.clone());
        let place: usize = self.place(Identity::Outside(name.into()), data);
        if let (Contents::Outside(longest), Contents::Outside(bytes)) =
            (&mut self.recipe.data[place].contents, contents)
        {
            *longest = bytes.max(*longest);
        }
        place
    }

    fn array(&mut self, unit: &Unit) -> Expression {
        match &unit.array {
            Some(Array::Outside { symbol, bytes }) => {
                self.outside(symbol, Contents::Outside(*bytes))
            }
            Some(Array::Answers { routine, .. }) => self
                .outside(routine, Contents::Routine { keeps: Preserve::default(), is_nosy: true }),
            _ => self.own(unit, "board", 0),
        }
    }

    /// Selectors with the same table in one segment read the first one's.
    fn table(&mut self, scope: Scope, table: &Table) -> Expression {
        let Table { name, comment, bytes, constants, shared } = table;
        let (owner, key) =
            if *shared { (self.rng, Vec::new()) } else { (scope.unit, bytes.clone()) };
        let placed = |(offset, name): &(usize, String)| {
            (*offset, self.place_outside(name, Contents::Constant))
        };
        let contents = Contents::Table(bytes.clone(), constants.iter().map(placed).collect());
        let (comment, segment) = (comment.to_string(), scope.segment.cloned());
        let identity = Identity::Table(name, segment.clone(), key, constants.clone());
        let data =
            Data { comment, segment, ..private(owner.symbol("", name), Memory::Rom, contents) };
        let place: usize = self.place(identity, data);
        if let Contents::Table(longest, _) = &mut self.recipe.data[place].contents
            && longest.len() < bytes.len()
        {
            longest.clone_from(bytes);
        }
        Expression::Address(place, 0)
    }
}

fn memory_of(unit: &Unit) -> Memory {
    if unit.zeropage { Memory::ZeroPage } else { Memory::Ram }
}

/// Takes an instance, and gives the offset of its state.
fn offset_of(instances: u8, state_bytes: usize) -> Call {
    if instances == 2 {
        return compose::unless_zero(INPUT, state_bytes as u16);
    }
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
    let (comment, fields) = Default::default();
    Data { name, memory, contents, exported: false, comment, fields, segment: None }
}
