//! Long buffers, arrays of structs and pointers held in statics, and the statements that move them.

use super::generator::{Actors, FIELDS, definition};
use super::generator::{Array, Generator, MAX_WORK, SHORTEST, Scalar};
use super::statement::statement;
use super::tree::{Int, Role, Tree};

/// Copies and fills change method, or carry into a second byte, at about these lengths.
const LENGTHS: [usize; 14] = [0, 1, 2, 8, 9, 127, 128, 129, 255, 256, 257, 511, 512, 513];
/// So that a buffer, the actors and the program's other statics fit the console's RAM together.
const BUFFER_BYTES: usize = 700;
const ACTOR_BYTES: usize = 300;

impl Generator {
    /// `ACTORS`, whose stride is seldom a power of two, and which may span pages.
    pub fn actors(&mut self) -> Vec<Tree> {
        let list_len: usize = self.rng.usize(SHORTEST..=13);
        let stride =
            1 + list_len + self.fields.iter().map(|int| int.bits as usize / 8).sum::<usize>();
        let count: usize = if self.one_in(5) { ACTOR_BYTES / stride } else { SHORTEST };
        self.actors = Actors { count, list_len };
        let nested = FIELDS.iter().map(|field| format!(".record.{field}")).zip(self.fields);
        let own = [".tag".into(), format!(".list[{}]", self.rng.usize(..list_len))];
        let shown: Vec<(String, Int)> =
            own.into_iter().zip([Int::U8; 2]).chain(nested).filter(|_| self.rng.bool()).collect();
        self.scope.arrays.extend(shown.into_iter().map(|(field, int)| Array {
            name: "ACTORS".into(),
            field,
            int,
            len: count,
            is_static: true,
            is_mutable: true,
        }));
        let [a, b, c] = self.fields;
        let contents = format!(
            "{{ let record = Record {{ a: 0, b: 0, c: 0 }}; \
             let (mut all, mut i) = ([Actor {{ tag: 0, list: [0; {list_len}], record }}; {count}], 0); \
             while i < {count} {{ all[i].tag = i as u8; all[i].list[i % {list_len}] = !(i as u8); \
             all[i].record = Record {{ a: i as {a}, b: 1 as {b}, c: !(i as {c}) }}; i += {}; }} all }}",
            self.rng.u8(1..=3)
        );
        let fields = format!("tag: u8, list: [u8; {list_len}], record: Record");
        vec![
            definition("Actor", format!("#[derive(Clone, Copy)]\nstruct Actor {{ {fields} }}"), []),
            definition("ACTORS", format!("static mut ACTORS: [Actor; {count}] = {contents};"), []),
        ]
    }

    /// Brings into scope what the parameter `pointer`, a `*mut Actor`, points at.
    pub fn add_actor(&mut self, pointer: &str) {
        let (place, int): (String, Int) = (format!("(*{pointer}).record.b"), self.fields[1]);
        self.scope.scalars.push(Scalar { place, int, is_static: true });
        self.scope.arrays.push(Array {
            name: format!("(*{pointer}).list"),
            field: String::new(),
            int: Int::U8,
            len: self.actors.list_len,
            is_static: true,
            is_mutable: true,
        });
    }

    /// `BUFFER`, which is zero but for a few runs of bytes.
    pub fn buffer(&mut self) -> Tree {
        let len: usize = self.pick(&[256, 257, 300, 513, BUFFER_BYTES]);
        let mut runs = String::new();
        for _ in 0..self.rng.u8(..5) {
            let anywhere: usize = self.rng.usize(..len);
            let start: usize = self.pick(&[0, 250, len - 1, anywhere, anywhere]);
            let end: usize = len.min(start + self.pick(&[1, 1, 3, 20, 260]));
            runs += &format!("i = {start}; while i < {end} {{ all[i] = i as u8 | 64; i += 1; }} ");
        }
        self.scope.arrays.push(Array {
            name: "BUFFER".into(),
            field: String::new(),
            int: Int::U8,
            len,
            is_static: true,
            is_mutable: true,
        });
        let contents = format!("{{ let (mut all, mut i) = ([0; {len}], 0usize); {runs}all }}");
        definition("BUFFER", format!("static mut BUFFER: [u8; {len}] = {contents};"), [])
    }

    /// A static that starts out pointing into another one.
    pub fn static_pointer(&mut self) -> Option<Tree> {
        let Array { name: array, field, int, len, .. } = self.array(|array| array.is_mutable)?;
        let (name, index): (String, usize) = (self.name("pointer"), self.rng.usize(..len));
        self.scope.scalars.push(Scalar { place: format!("(*{name})"), int, is_static: true });
        self.pointers.push((name.clone(), int));
        let target = format!("unsafe {{ &raw mut {array}[{index}]{field} }}");
        Some(definition(&name, format!("static mut {name}: *mut {int} = {target};"), []))
    }

    /// Points a static pointer, to data or to a function, at something else.
    pub fn repoint(&mut self) -> Option<Tree> {
        if self.rng.bool()
            && let Some((hook, functions)) = self.rng.choice(&self.hooks).cloned()
        {
            let [first, second] = functions;
            let text = format!("{hook} = if $ {{ {first} }} else {{ {second} }};");
            return Some(statement(text, [self.condition(0)]));
        }
        let (pointer, int): (String, Int) = self.rng.choice(&self.pointers)?.clone();
        let (target, _) = self.place(|is_static, of| is_static && of == int)?;
        Some(statement(format!("{pointer} = &raw mut $;"), [target]))
    }

    /// Copies or exchanges whole actors, or their larger fields.
    pub fn move_actors(&mut self) -> Option<Tree> {
        self.array(|array| array.name == "ACTORS")?;
        let text: &str = self.pick(&[
            "ACTORS[$] = ACTORS[$];",
            "{ let (i, j) = ($, $); ACTORS.swap(i, j); }",
            "ACTORS[$].list = ACTORS[$].list;",
            "{ let (i, j) = ($, $); ACTORS[i] = Actor { tag: j as u8, ..ACTORS[j] }; }",
            "{ let (i, j) = ($, $); ACTORS.copy_within(i.max(j).., i.min(j)); }",
        ]);
        self.work += self.repeats * self.actors.count as u32;
        Some(statement(text, [self.index(self.actors.count), self.index(self.actors.count)]))
    }

    /// Fills or copies up to a whole array, over a length that may be known only at run time.
    pub fn long_copy(&mut self) -> Option<Tree> {
        let is_long = |array: &Array| array.field.is_empty() && array.len > 100;
        let to: Array = self.array(|array| is_long(array) && array.is_mutable)?;
        let from: Option<Array> =
            self.array(|array| is_long(array) && array.int == to.int && array.name != to.name);
        let room: usize = from.as_ref().map_or(to.len, |from| from.len.min(to.len));
        let anything: usize = self.rng.usize(..=room);
        let edge: usize = self.pick(&LENGTHS).min(room);
        let len: usize = self.pick(&[edge, edge, anything, room]);
        let work: u32 = self.repeats * len as u32 / 4;
        if work > MAX_WORK {
            return None;
        }
        self.work += work;
        let [start, source]: [usize; 2] = [(); 2].map(|()| self.rng.usize(..=room - len));
        let [start, source, len]: [String; 3] = [start, source, len].map(|number| {
            if self.one_in(3) { format!("hide({number}usize)") } else { number.to_string() }
        });
        let (name, part) = (&to.name, format!("{}[{start}..][..{len}]", to.name));
        let text: String = match (self.rng.u8(..5), from) {
            (0, _) => format!("{part}.fill(0);"),
            (1, _) => format!("{part}.fill({} as {});", self.local().place, to.int),
            (2..=3, Some(from)) => {
                format!("{part}.copy_from_slice(&{}[{source}..][..{len}]);", from.name)
            }
            _ => format!("{name}.copy_within({source}..{source} + {len}, {start});"),
        };
        Some(Tree::new(Role::Statements, text + "\n", []))
    }
}
