//! The statics and functions of a random program.

use super::generator::{Array, Function, Generator, Parameter, SHORTEST, Scalar, Scope};
use super::generator::{FIELDS, definition};
use super::tree::{Int, Role, Tree};

const IN_ZERO_PAGE: &str = "#[cfg_attr(target_os = \"none\", link_section = \".zp\")]\n";
impl Generator {
    pub fn program(mut self) -> Tree {
        let mut items: Vec<Tree> = self.types();
        items.extend(self.actors());
        items.extend(self.statics());
        if self.one_in(4) {
            items.push(self.buffer());
        }
        if self.one_in(3) {
            items.extend(self.static_pointer());
        }
        for _ in 0..self.rng.u8(1..=3) {
            let (parameters, result): (Vec<Parameter>, Int) = (self.parameters(), self.int());
            items.push(self.function(&parameters, result));
            if self.one_in(4) {
                items.push(self.function(&parameters, result));
                items.push(self.table_of_last_two());
            }
        }
        items.push(self.run());
        Tree::new(
            Role::Fixed,
            "use crate::{emit, hide, put};\n$",
            [Tree::list(Role::Fixed, "", items)],
        )
    }

    fn types(&mut self) -> Vec<Tree> {
        let [a, b, c] = self.fields;
        let derive = "#[derive(Clone, Copy)]\n";
        let records = format!(
            "static mut RECORDS: [Record; {SHORTEST}] = [Record {{ a: $, b: $, c: $ }}; {SHORTEST}];"
        );
        for (field, int) in FIELDS.into_iter().zip(self.fields) {
            let (name, field): (String, String) = ("RECORDS".into(), format!(".{field}"));
            self.scope.arrays.push(Array {
                name,
                field,
                int,
                len: SHORTEST,
                is_static: true,
                is_mutable: true,
            });
        }
        vec![
            definition("Record", format!("{derive}struct Record {{ a: {a}, b: {b}, c: {c} }}"), []),
            definition(
                "Shape",
                format!("{derive}enum Shape {{ Bare, One({a}), Two({b}, {c}) }}"),
                [],
            ),
            definition("RECORDS", records, self.fields.map(|int| self.literal(int))),
        ]
    }

    fn statics(&mut self) -> Vec<Tree> {
        let mut items: Vec<Tree> = Vec::new();
        for _ in 0..self.rng.u8(1..=4) {
            let (name, int): (String, Int) = (self.name("S"), self.int());
            let section: &str = if self.one_in(3) { IN_ZERO_PAGE } else { "" };
            items.push(definition(
                &name,
                format!("{section}static mut {name}: {int} = $;"),
                [self.literal(int)],
            ));
            self.scope.scalars.push(Scalar { place: name, int, is_static: true });
        }
        for index in 0..self.rng.u8(2..=3) {
            let (name, int, is_mutable): (String, Int, bool) =
                (self.name("A"), self.int(), index != 1);
            let long: bool = index < 2 && self.one_in(3);
            let len: usize = match long {
                true if is_mutable => self.rng.usize(256..330) * 8 / int.bits as usize,
                true => self.pick(&[256, 257, 300]),
                false => self.rng.usize(SHORTEST..=17),
            };
            let section: &str = if is_mutable && len * int.bits as usize <= 128 && self.one_in(3) {
                IN_ZERO_PAGE
            } else {
                ""
            };
            let (kind, step): (&str, u64) =
                (if is_mutable { "static mut" } else { "static" }, self.rng.u64(..));
            let contents = format!(
                "{{ let (mut all, mut i) = ([0; {len}], 0); while i < {len} {{ \
                 all[i] = (i as u64 + 1).wrapping_mul({step}).rotate_left(9) as {int}; i += 1; }} all }}"
            );
            items.push(definition(
                &name,
                format!("{section}{kind} {name}: [{int}; {len}] = {contents};"),
                [],
            ));
            self.scope.arrays.push(Array {
                name,
                field: String::new(),
                int,
                len,
                is_static: true,
                is_mutable,
            });
        }
        items
    }

    fn parameters(&mut self) -> Vec<Parameter> {
        let mut parameters: Vec<Parameter> =
            (0..self.rng.u8(..=4)).map(|_| Parameter::Value(self.int())).collect();
        // The struct's types are sure to exist in the caller.
        let int: Int = self.pick(&self.fields.clone());
        parameters.extend(match self.rng.u8(..12) {
            0..=1 => Some(Parameter::Reference(int)),
            2 => Some(Parameter::Pointer(int)),
            3 => Some(Parameter::Slice(self.fields[0])),
            4 => Some(Parameter::Record),
            5 => Some(Parameter::Shape),
            6..=7 => Some(Parameter::Actor),
            8 => Some(Parameter::Callback(int)),
            _ => None,
        });
        parameters
    }

    fn function(&mut self, parameters: &[Parameter], result: Int) -> Tree {
        let name: String = self.name("function");
        let attribute: &str = if self.one_in(5) { "" } else { "#[inline(never)]\n" };
        self.work = 1;
        let tree: Tree = self.within(
            |scope| (scope.may_call, scope.returns) = (true, Some(result)),
            |this| {
                let list: Vec<String> =
                    parameters.iter().map(|&parameter| this.declare(parameter)).collect();
                let text = format!(
                    "{attribute}unsafe fn {name}({}) -> {result} {{\n$$$$\n}}",
                    list.join(", ")
                );
                let (locals, count): (Tree, usize) = (this.locals(false), this.rng.usize(1..=5));
                let body: Tree = this.statements(count, 2);
                let shown: Tree = this.show_locals(3);
                definition(&name, text, [locals, body, shown, this.value(result, 2)])
            },
        );
        let parameters: Vec<Parameter> = parameters.into();
        self.functions.push(Function {
            name,
            table_field: None,
            parameters,
            result,
            work: self.work,
        });
        tree
    }

    fn table_of_last_two(&mut self) -> Tree {
        let name: String = self.name("TABLE");
        let [.., first, second] = &self.functions[..] else { unreachable!("two were just added") };
        let types: Vec<String> =
            first.parameters.iter().map(|&parameter| type_of(parameter)).collect();
        let pointer = format!("unsafe fn({}) -> {}", types.join(", "), first.result);
        let work: u32 = first.work.max(second.work);
        let mut table = Function { name: name.clone(), work, ..first.clone() };
        let (first, second): (String, String) = (first.name.clone(), second.name.clone());
        let text: String = match self.rng.u8(..3) {
            0 => {
                table.table_field = Some("");
                format!("static {name}: [{pointer}; 2] = [{first}, {second}];")
            }
            1 => {
                table.table_field = Some(".1");
                format!("static mut {name}: [(u8, {pointer}); 2] = [(0, {first}), (9, {second})];")
            }
            _ => {
                self.hooks.push((name.clone(), [first.clone(), second]));
                format!("static mut {name}: {pointer} = {first};")
            }
        };
        // Nothing that the table holds may call through it, so it comes into scope only now.
        self.functions.push(table);
        definition(&name, text, [])
    }

    fn run(&mut self) -> Tree {
        self.scope.may_call = true;
        let (locals, count): (Tree, usize) = (self.locals(true), self.rng.usize(4..=8));
        let mut body: Vec<Tree> = vec![self.statements(count, 3)];
        for _ in 0..2 {
            let int: Int = self.int();
            body.extend(
                self.call(int, 1).map(|call| Tree::new(Role::Statements, "put($);\n", [call])),
            );
        }
        body.push(self.show_locals(1));
        let Scope { scalars, arrays, .. } = self.scope.clone();
        let statics =
            scalars.into_iter().filter(|scalar| scalar.is_static).map(|scalar| scalar.place);
        let arrays = arrays.into_iter().filter(|array| array.is_static && array.is_mutable);
        let lines = statics
            .map(|place| format!("put({place});\n"))
            .chain(arrays.map(|array| show_array(&array)));
        let actors = "for x in &ACTORS { put(&x.list[..]); }\n".to_string();
        body.extend(lines.chain([actors]).map(|line| Tree::new(Role::Statements, line, [])));
        let body = Tree::list(Role::Statements, "", body);
        Tree::new(Role::Fixed, "pub fn run() { unsafe {\n$$} }\n", [locals, body])
    }

    /// Brings a parameter into scope, and gives its declaration.
    fn declare(&mut self, parameter: Parameter) -> String {
        let name: String = self.name(match parameter {
            Parameter::Value(_) => "v",
            Parameter::Pointer(_) | Parameter::Actor => "pointer",
            _ => "given",
        });
        let referent = format!("(*{name})");
        match parameter {
            Parameter::Value(int) => self.add_local(name.clone(), int),
            Parameter::Reference(int) => self.add_local(referent, int),
            Parameter::Pointer(int) => {
                self.scope.scalars.push(Scalar { place: referent, int, is_static: true })
            }
            Parameter::Slice(int) => self.add_local_array(name.clone(), int, SHORTEST),
            Parameter::Record => self.add_record(referent),
            Parameter::Shape => self.scope.shapes.push(name.clone()),
            Parameter::Actor => self.add_actor(&name),
            Parameter::Callback(int) => self.scope.callbacks.push((name.clone(), int)),
        }
        format!("mut {name}: {}", type_of(parameter))
    }

    /// With `all`, there is one of every kind of local, so that any function can be called.
    fn locals(&mut self, all: bool) -> Tree {
        let mut lets: Vec<Tree> = Vec::new();
        for _ in 0..if all { self.rng.u8(3..=9) } else { self.rng.u8(1..=4) } {
            let (name, int): (String, Int) = (self.name("v"), self.int());
            let (text, value): (&str, Tree) = match self.rng.u8(..if all { 1 } else { 3 }) {
                0 => ("hide($)", self.literal(int)),
                _ => ("$", self.within(|scope| scope.may_call = false, |this| this.value(int, 1))),
            };
            lets.push(definition(&name, format!("let mut {name}: {int} = {text};"), [value]));
            self.add_local(name, int);
        }
        if all || self.one_in(4) {
            let (name, int, len): (String, Int, usize) =
                (self.name("list"), self.fields[0], self.rng.usize(SHORTEST..=9));
            lets.push(definition(
                &name,
                format!("let mut {name}: [{int}; {len}] = [$; {len}];"),
                [self.value(int, 0)],
            ));
            self.add_local_array(name, int, len);
        }
        if all || self.one_in(5) {
            let name: String = self.name("record");
            let fields: [Tree; 3] = self.fields.map(|int| self.value(int, 0));
            lets.push(definition(
                &name,
                format!("let mut {name} = Record {{ a: $, b: $, c: $ }};"),
                fields,
            ));
            self.add_record(name);
        }
        if self.one_in(3) {
            let name: String = self.name("shape");
            lets.push(definition(&name, format!("let mut {name}: Shape = $;"), [self.shape()]));
            self.scope.shapes.push(name);
        }
        Tree::list(Role::Fixed, "", lets)
    }

    /// Puts out one in `odds` of the locals, which keeps them live to the end.
    fn show_locals(&mut self, odds: u8) -> Tree {
        let Scope { scalars, arrays, .. } = self.scope.clone();
        let scalars =
            scalars.iter().filter(|one| !one.is_static).map(|one| format!("put({});\n", one.place));
        let lines = scalars.chain(arrays.iter().filter(|one| !one.is_static).map(show_array));
        let shown =
            lines.filter(|_| self.one_in(odds)).map(|line| Tree::new(Role::Statements, line, []));
        Tree::list(Role::Statements, "", shown.collect())
    }

    fn add_local(&mut self, place: String, int: Int) {
        self.scope.scalars.push(Scalar { place, int, is_static: false });
    }

    fn add_local_array(&mut self, name: String, int: Int, len: usize) {
        self.scope.arrays.push(Array {
            name,
            field: String::new(),
            int,
            len,
            is_static: false,
            is_mutable: true,
        });
    }

    fn add_record(&mut self, name: String) {
        for (field, int) in FIELDS.into_iter().zip(self.fields) {
            self.add_local(format!("{name}.{field}"), int);
        }
        self.scope.records.push(name);
    }
}

fn show_array(Array { name, field, .. }: &Array) -> String {
    if field.is_empty() {
        format!("put(&{name}[..]);\n")
    } else {
        format!("for x in &{name} {{ put(x{field}); }}\n")
    }
}

fn type_of(parameter: Parameter) -> String {
    match parameter {
        Parameter::Value(int) => int.to_string(),
        Parameter::Reference(int) => format!("&mut {int}"),
        Parameter::Pointer(int) => format!("*mut {int}"),
        Parameter::Slice(int) => format!("&mut [{int}]"),
        Parameter::Record => "&mut Record".into(),
        Parameter::Shape => "Shape".into(),
        Parameter::Actor => "*mut Actor".into(),
        Parameter::Callback(int) => format!("fn({int}) -> {int}"),
    }
}
