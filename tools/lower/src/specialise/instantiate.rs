//! Writes a recipe's data as symbols, and each of its routines as calls to generic functions.

use rustc_hash::FxHashMap;

use crate::Memory;
use crate::assembly::Role;
use crate::error::{Result, refuse};
use crate::llvm::{Block, Exit, Function, Instruction, Module, Op, Type, Value};
use crate::recipe::{Contents, Data, Expression, Input, Output, Recipe, Routine};
use crate::symbol::{Byte, Kind, Notes, Place, SymbolId, Symbols};

/// The symbols of a recipe. They cannot be found by name, so they never clash with the IR's own.
pub struct Names<'a> {
    generic: &'a Module,
    data: Vec<SymbolId>,
    /// The routine, and a twin whose calls are inlined.
    pub routines: FxHashMap<&'a str, (SymbolId, SymbolId)>,
}

impl<'a> Names<'a> {
    pub fn new(generic: &'a Module, recipe: &'a Recipe, symbols: &mut Symbols) -> Result<Self> {
        let mut names = Self { generic, data: Vec::new(), routines: FxHashMap::default() };
        for data in &recipe.data {
            names.data.push(add_data(data, &names.data, symbols)?);
        }
        for Routine { name, exported, is_rare, segment, temporaries, .. } in &recipe.routines {
            // The index is set once it is known which functions are needed.
            let [own, twin] = [(); 2].map(|()| symbols.add(name, Kind::Function(0), 0, 1));
            let (segment, temporaries) = (segment.clone(), temporaries.clone());
            symbols.all[own].public = *exported;
            symbols.all[own].notes =
                Notes { segment, temporaries, is_rare: *is_rare, ..Notes::default() };
            names.routines.insert(name, (own, twin));
        }
        Ok(names)
    }

    pub fn function(&self, routine: &Routine) -> Result<Function> {
        let mut writer = Writer {
            names: self,
            function: Function::default(),
            inputs: Vec::new(),
            list: Vec::new(),
        };
        writer.receive(&routine.inputs)?;
        let value = writer.expression(&routine.body)?;
        writer.function.returns = match routine.output {
            Output::Nothing => None,
            Output::A => Some(Type::BYTE),
            Output::AX => Some(Type::WORD),
        };
        let result =
            writer.function.returns.clone().map(|ty| writer.fit(value, &ty)).transpose()?;
        let block = Block { instructions: writer.list, exit: Exit::Return(result) };
        Ok(Function { blocks: vec![block], fast: routine.fast, ..writer.function })
    }
}

fn add_data(data: &Data, earlier: &[SymbolId], symbols: &mut Symbols) -> Result<SymbolId> {
    let Data { comment, fields, segment, .. } = data.clone();
    let mut notes = Notes { comment, fields, segment, ..Notes::default() };
    let is_variable = matches!(data.memory, Memory::ZeroPage | Memory::Ram);
    let (size, contents) = match &data.contents {
        Contents::Variable(size) | Contents::Outside(size) if *size > 0xFFFF => {
            refuse!("`{}` is larger than the 6502's address space", data.name)
        }
        &Contents::Variable(size) if is_variable => (size, vec![Byte::Number(0); size]),
        Contents::Table(bytes, constants) if data.memory == Memory::Rom => {
            let mut contents = Vec::from_iter(bytes.iter().copied().map(Byte::Number));
            for &(offset, constant) in constants {
                contents[offset] = Byte::Low(Place::of(earlier[constant]));
            }
            (bytes.len(), contents)
        }
        // With no contents, nothing can be read from it before the game runs.
        &Contents::Outside(size) => (size, Vec::new()),
        Contents::Constant => {
            notes.role = Role::Constant;
            (0, Vec::new())
        }
        &Contents::Routine { keeps, is_nosy } => {
            (notes.role, notes.keeps) = (Role::Routine, keeps);
            notes.reaches = (!is_nosy).then(Vec::new);
            (0, Vec::new())
        }
        _ => refuse!("`{}` must be a variable in RAM or a table in ROM", data.name),
    };
    let id =
        symbols.add(&data.name, Kind::Data { memory: data.memory, contents, keep: false }, size, 1);
    symbols.all[id].public = data.exported;
    notes.outside = notes.role != Role::Memory || matches!(data.contents, Contents::Outside(_));
    symbols.all[id].notes = notes;
    Ok(id)
}

struct Writer<'a> {
    names: &'a Names<'a>,
    function: Function,
    inputs: Vec<Value>,
    list: Vec<Instruction>,
}

impl Writer<'_> {
    /// Parameters fill A, X and Y in turn, so a register that is skipped gets an unused one.
    fn receive(&mut self, inputs: &[Input]) -> Result<()> {
        let registers = |input: &Input| match input {
            Input::A => 0..1,
            Input::X => 1..2,
            Input::Y => 2..3,
            Input::AX => 0..2,
        };
        let mut order: Vec<usize> = (0..inputs.len()).collect();
        order.sort_by_key(|&index| registers(&inputs[index]).start);
        self.inputs = vec![Value::undefined(&Type::Void); inputs.len()];
        let mut next = 0;
        for index in order {
            let taken = registers(&inputs[index]);
            if taken.start < next {
                refuse!("two of its inputs share a register");
            }
            (next..taken.start).for_each(|_| drop(self.parameter(&Type::BYTE)));
            self.inputs[index] = self.parameter(&Type::Int(8 * taken.len() as u32));
            next = taken.end;
        }
        Ok(())
    }

    fn parameter(&mut self, ty: &Type) -> Value {
        let local = self.function.new_local(ty);
        self.function.parameters.push(local);
        self.function.local(local)
    }

    fn fit(&mut self, value: Value, ty: &Type) -> Result<Value> {
        if value.bits() == 0 || ty.bits().is_none() {
            refuse!("a value is missing, or is not a number or a pointer");
        }
        Ok(self.function.push(&mut self.list, ty, Op::Resize { signed: false }, vec![value]))
    }

    fn expression(&mut self, expression: &Expression) -> Result<Value> {
        Ok(match expression {
            Expression::Input(index) => match self.inputs.get(*index) {
                Some(input) => input.clone(),
                None => refuse!("it has no input {index}"),
            },
            &Expression::Number(number) => Value::number(&Type::Int(32), number.into()),
            Expression::Address(index, offset) => match self.names.data.get(*index) {
                Some(&id) => Value::address(Place::of(id).plus(*offset as u16)),
                None => refuse!("it uses datum {index}, which is not among the recipe's data"),
            },
            Expression::Routine { name, inline } => match self.names.routines.get(name.as_str()) {
                Some(&(own, twin)) => Value::address(Place::of(if *inline { twin } else { own })),
                None => refuse!("it uses `{name}`, which is not among the recipe's routines"),
            },
            Expression::Apply(name, arguments) => self.apply(name, arguments)?,
            Expression::Sequence(steps) => steps
                .iter()
                .try_fold(Value::undefined(&Type::Void), |_, step| self.expression(step))?,
        })
    }

    fn apply(&mut self, name: &str, arguments: &[Expression]) -> Result<Value> {
        let Module { symbols, functions } = self.names.generic;
        let Some(index) = symbols.find(name).and_then(|id| symbols[id].function()) else {
            refuse!("the generic IR has no function `{name}`");
        };
        let callee = &functions[index];
        if callee.parameters.len() != arguments.len() {
            refuse!(
                "`{name}` takes {} arguments, not {}",
                callee.parameters.len(),
                arguments.len()
            );
        }
        let mut operands = vec![Value::address(Place::of(callee.symbol))];
        for (argument, &parameter) in arguments.iter().zip(&callee.parameters) {
            let value = self.expression(argument)?;
            operands.push(self.fit(value, &callee.locals[parameter])?);
        }
        let ty = callee.returns.as_ref().unwrap_or(&Type::Void);
        Ok(self.function.push(&mut self.list, ty, Op::Call, operands))
    }
}
