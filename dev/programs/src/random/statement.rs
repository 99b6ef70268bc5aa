//! Random statements. They declare nothing that others use, so the reducer can drop any of them.

use super::generator::{Array, Generator, Scalar};
use super::tree::{Int, Role, Tree};

/// Loops stop nesting once their body runs this often.
const MAX_REPEATS: u32 = 12;

pub(super) fn statement(text: impl Into<String>, children: impl Into<Vec<Tree>>) -> Tree {
    Tree::new(Role::Statements, text.into() + "\n", children)
}

impl Generator {
    pub fn statements(&mut self, count: usize, depth: u8) -> Tree {
        Tree::list(Role::Statements, "", (0..count).map(|_| self.statement(depth)).collect())
    }

    fn block(&mut self, depth: u8) -> Tree {
        let count: usize = self.rng.usize(1..=3);
        self.statements(count, depth - 1)
    }

    fn statement(&mut self, depth: u8) -> Tree {
        self.work += self.repeats;
        let may_loop: bool = depth > 0 && self.repeats < MAX_REPEATS;
        let chosen: Option<Tree> = match self.rng.u8(..44) {
            0..=2 if depth > 0 => {
                Some(statement("if $ {\n$}", [self.condition(1), self.block(depth)]))
            }
            3..=4 if depth > 0 => {
                let parts: [Tree; 3] = [self.condition(1), self.block(depth), self.block(depth)];
                Some(statement("if $ {\n$} else {\n$}", parts))
            }
            5 if depth > 0 => Some(self.match_number(depth)),
            6 if depth > 0 => self.match_shape(depth),
            7..=10 if may_loop => Some(self.counted_loop(depth)),
            11..=12 if may_loop => self.slice_loop(depth),
            13..=14 => self.jump(),
            15..=16 => self.bulk(),
            17..=19 => {
                let target: Scalar = self.local();
                let call: Option<Tree> = self.call(target.int, 1);
                call.map(|call| statement(format!("{} ^= $;", target.place), [call]))
            }
            20 => Some(statement("emit($);", [self.value(Int::U8, 1)])),
            21 => {
                let int: Int = self.int();
                Some(statement("put($);", [self.value(int, 1)]))
            }
            22 => self.exchange(),
            23..=25 => self.long_copy(),
            26 => self.move_actors(),
            27..=28 => self.repoint(),
            _ => None,
        };
        chosen.unwrap_or_else(|| self.assignment())
    }

    fn assignment(&mut self) -> Tree {
        let (place, int) = self.place(|_, _| true).expect("every function has a local");
        let depth: u8 = self.rng.u8(0..=2);
        let value: Tree = self.value(int, depth);
        match self.rng.u8(..10) {
            0..=3 => statement("$ = $;", [place, value]),
            4..=5 => {
                statement(format!("$ {}= $;", self.pick(&["^", "^", "|", "&"])), [place, value])
            }
            6 => {
                let step: &str = self.pick(&["add(1)", "sub(1)", "shl(1)", "shr(1)"]);
                statement(format!("$ = $.wrapping_{step};"), [place.clone(), place])
            }
            _ => statement(
                format!("$ = $.wrapping_{}($);", self.pick(&["add", "sub"])),
                [place.clone(), place, value],
            ),
        }
    }

    fn exchange(&mut self) -> Option<Tree> {
        let (a, int) = self.place(|_, _| true)?;
        let (b, _) = self.place(|_, other| other == int)?;
        Some(statement("($, $) = ($, $);", [a.clone(), b.clone(), b, a]))
    }

    fn jump(&mut self) -> Option<Tree> {
        if self.scope.in_loop {
            let text = format!("if $ {{ {}; }}", self.pick(&["break", "continue"]));
            return Some(statement(text, [self.condition(1)]));
        }
        let int: Int = self.scope.returns.filter(|_| self.rng.bool())?;
        Some(statement("if $ { return $; }", [self.condition(1), self.value(int, 1)]))
    }

    fn match_number(&mut self, depth: u8) -> Tree {
        let int: Int = self.int();
        let mask: u8 = self.pick(&[3, 7, 15]);
        let mut parts: Vec<Tree> = vec![self.value(int, 1)];
        let dense: bool = !self.one_in(4);
        let mut text: String =
            if dense { format!("match $ & {mask} {{\n") } else { "match $ {\n".into() };
        // Arms that each set one variable to a constant become a table.
        let table: Option<Scalar> = self.one_in(3).then(|| self.local());
        for _ in 0..self.rng.u8(2..=4) {
            let key: i128 = if dense { self.rng.u8(..=mask).into() } else { self.number(int) };
            text += &if dense && self.one_in(4) {
                format!("{key}..={}", key + 2)
            } else {
                key.to_string()
            };
            text += " => {\n$}\n";
            parts.push(match &table {
                Some(target) => {
                    statement(format!("{} = $;", target.place), [self.literal(target.int)])
                }
                None => self.statement(depth - 1),
            });
        }
        parts.push(self.statement(0));
        statement(text + "_ => {\n$}\n}", parts)
    }

    fn match_shape(&mut self, depth: u8) -> Option<Tree> {
        let shape: String = self.rng.choice(&self.scope.shapes)?.clone();
        let [a, b, c]: [String; 3] = ["a", "b", "c"].map(|field| {
            let target: Scalar = self.local();
            format!("{} ^= {field} as {};", target.place, target.int)
        });
        let text = format!(
            "match {shape} {{\nShape::Bare => {{\n$}}\nShape::One(a) => {{ {a}\n$}}\nShape::Two(b, c) => {{ {b} {c} }}\n}}"
        );
        Some(statement(text, [self.block(depth), self.statement(0)]))
    }

    /// The body of a loop that runs at most `most` times.
    fn body(&mut self, most: u32, depth: u8) -> Tree {
        self.repeats *= most;
        let body: Tree = self.within(|scope| scope.in_loop = true, |this| this.block(depth));
        self.repeats /= most;
        body
    }

    fn counted_loop(&mut self, depth: u8) -> Tree {
        let (int, mask): (Int, u32) = (self.int(), self.pick(&[3, 3, 7]));
        let bound: Tree = if self.one_in(3) {
            Tree::fixed(format!("{}{int}", self.rng.u32(2..=mask)))
        } else {
            Tree::new(Role::Fixed, format!("($ & {mask})"), [self.value(int, 1)])
        };
        let head: &str = self.pick(&[
            "{ for i in 0..$ {",
            "{ for i in 0..$ {",
            "{ for i in (0..$).rev() {",
            "{ for i in 1..=$ {",
            "{ for i in (120 + $..127).take(7) {",
            "{ let mut i = $; while i != 0 { i -= 1;",
            "{ let (mut i, end) = (0, $); while i < end { i += 1;",
        ]);
        let counter: Scalar = self.local();
        let mut first = format!("{} = i as {};", counter.place, counter.int);
        // Loops that index by their counter are the commonest in games.
        if let Some(array) = self.array(|array| array.is_mutable && array.len > mask as usize + 1)
            && !head.contains("120")
            && self.rng.bool()
        {
            let Array { name, field, int, .. } = array;
            let (to, from): (&str, &str) = self.pick(&[("", " + 1"), (" + 1", ""), ("", "")]);
            let added: &str = &counter.place;
            first = format!(
                "{name}[i as usize{to}]{field} = {name}[i as usize{from}]{field} ^ {added} as {int};"
            );
        }
        statement(format!("{head}\n{first}\n$}} }}"), [bound, self.body(mask, depth)])
    }

    fn slice_loop(&mut self, depth: u8) -> Option<Tree> {
        let array: Array = self.array(|array| array.field.is_empty())?;
        let (slice, most) = self.subslice(&array, 0);
        let Scalar { place, int, .. } = self.local();
        let element: Int = array.int;
        let head: String = match self.rng.u8(..if array.is_mutable { 5 } else { 3 }) {
            0 => format!("for &x in &$ {{ {place} = x as {int};"),
            1 => format!(
                "for (i, &x) in $.iter().enumerate().rev() {{ {place} ^= (x as {int}) ^ i as {int};"
            ),
            2 => format!("for x in $.windows(2) {{ {place} ^= x[0].wrapping_sub(x[1]) as {int};"),
            3 => format!("for x in &mut $ {{ *x = x.wrapping_add({place} as {element});"),
            _ => format!(
                "for x in $.iter_mut().rev() {{ (*x, {place}) = ({place} as {element}, *x as {int});"
            ),
        };
        let body: Tree = self.within(|scope| scope.lend(&array), |this| this.body(most, depth));
        Some(statement(head + "\n$}", [slice, body]))
    }

    /// A change to a whole struct, enum or run of elements.
    fn bulk(&mut self) -> Option<Tree> {
        match self.rng.u8(..4) {
            0 => {
                let shape: String = self.rng.choice(&self.scope.shapes)?.clone();
                Some(statement(format!("{shape} = $;"), [self.shape()]))
            }
            1 => {
                let record: String = self.rng.choice(&self.scope.records)?.clone();
                let text: &str = self.pick(&[
                    "RECORDS[$] = @;",
                    "@ = RECORDS[$];",
                    "@ = Record { b: @.b ^ 1, ..RECORDS[$] };",
                ]);
                Some(statement(
                    text.replace('@', &record),
                    [self.index(super::generator::SHORTEST)],
                ))
            }
            _ => {
                let array: Array =
                    self.array(|array| array.is_mutable && array.field.is_empty())?;
                let (slice, most) = self.subslice(&array, 2);
                self.work += self.repeats * most;
                let Scalar { place, .. } = self.local();
                let fill = format!("fill({place} as {})", array.int);
                let method: &str = self.pick(&[
                    &*fill,
                    "reverse()",
                    "swap(0, 1)",
                    "copy_within(1.., 0)",
                    "copy_within(..1, 1)",
                ]);
                Some(statement(format!("$.{method};"), [slice]))
            }
        }
    }
}
