//! Random expressions.

use super::generator::{Array, Function, Generator, MAX_WORK, Parameter, Scalar};
use super::tree::{Int, Role, Tree};

const COMMON: &[&str] = &[
    "$.wrapping_add($)",
    "$.wrapping_sub($)",
    "($ & $)",
    "($ | $)",
    "($ ^ $)",
    "$.wrapping_add($)",
];
const RARE: &[&str] = &[
    "$.wrapping_mul($)",
    "$.wrapping_div($ | 1)",
    "$.checked_rem($).unwrap_or(3)",
    "$.min($)",
    "$.max($)",
    "$.saturating_add($)",
    "$.saturating_sub($)",
    "$.checked_add($).unwrap_or(5)",
    "$.checked_sub($).unwrap_or(0)",
    "$.checked_mul($).unwrap_or(9)",
];
const UNARY: &[&str] = &[
    "(!$)",
    "$.wrapping_neg()",
    "$.wrapping_add(1)",
    "$.wrapping_sub(1)",
    "$.swap_bytes()",
    "hide($)",
];
const SHIFTS: &[&str] = &[
    "wrapping_shl",
    "wrapping_shr",
    "wrapping_shl",
    "wrapping_shr",
    "rotate_left",
    "rotate_right",
];
const COUNTS: &[&str] = &["count_ones", "leading_zeros", "trailing_zeros", "reverse_bits"];

/// `value`, whose type is `from`, as `to`.
fn cast(value: Tree, from: Int, to: Int) -> Tree {
    if from == to { value } else { Tree::new(Role::Value(to), format!("($ as {to})"), [value]) }
}

impl Generator {
    pub fn value(&mut self, int: Int, depth: u8) -> Tree {
        let Some(depth) = depth.checked_sub(1) else { return self.leaf(int) };
        let node = |text: &str, children: Vec<Tree>| Tree::new(Role::Value(int), text, children);
        match self.rng.u8(..44) {
            0..=12 => {
                node(self.pick(COMMON), vec![self.value(int, depth), self.operand(int, depth)])
            }
            13..=14 => {
                node(self.pick(RARE), vec![self.value(int, depth), self.operand(int, depth)])
            }
            15..=17 => node(self.pick(UNARY), vec![self.value(int, depth)]),
            18..=21 => {
                let text = format!("$.{}({})", self.pick(SHIFTS), self.rng.u32(1..int.bits));
                node(&text, vec![self.value(int, depth)])
            }
            22 if self.rng.bool() => {
                let text = format!("$.{}($ as u32)", self.pick(SHIFTS));
                node(&text, vec![self.value(int, depth), self.value(Int::U8, 0)])
            }
            22 => {
                node(&format!("($.{}() as {int})", self.pick(COUNTS)), vec![self.value(int, depth)])
            }
            23..=25 => {
                let from: Int = self.int();
                cast(self.value(from, depth), from, int)
            }
            26 => node(&format!("($ as {int})"), vec![self.condition(depth)]),
            27..=28 => {
                let parts =
                    vec![self.condition(depth), self.operand(int, depth), self.operand(int, depth)];
                node("(if $ { $ } else { $ })", parts)
            }
            29..=32 => match self.array(|_| true) {
                Some(array) => cast(self.element(&array, Role::Value(array.int)), array.int, int),
                None => self.leaf(int),
            },
            33..=35 => self.call(int, depth).unwrap_or_else(|| self.leaf(int)),
            36 => self.reduction(int).unwrap_or_else(|| self.leaf(int)),
            37 => {
                let divisor: u8 = self.pick(&[2, 4, 8, 16, 64, 3, 7, 10, 10, 100]);
                let text = format!("($ {} {divisor})", self.pick(&["/", "/", "%"]));
                node(&text, vec![self.value(int, depth)])
            }
            38..=40 => match self.rng.choice(&self.scope.callbacks).cloned() {
                Some((name, of)) => {
                    let argument: Tree = self.value(of, depth);
                    cast(Tree::new(Role::Value(of), format!("{name}($)"), [argument]), of, int)
                }
                None => self.leaf(int),
            },
            _ => self.leaf(int),
        }
    }

    /// A value that is often a constant, as right-hand operands are.
    fn operand(&mut self, int: Int, depth: u8) -> Tree {
        if self.one_in(3) { self.literal(int) } else { self.value(int, depth) }
    }

    fn leaf(&mut self, int: Int) -> Tree {
        let any_type: bool = self.one_in(4);
        match self.scalar(|one| any_type || one.int == int).or_else(|| self.scalar(|_| true)) {
            Some(Scalar { place, int: from, .. }) => {
                cast(Tree::new(Role::Value(from), place, []), from, int)
            }
            None => self.literal(int),
        }
    }

    pub fn condition(&mut self, depth: u8) -> Tree {
        let int: Int = self.int();
        let node = |text: &str, children: Vec<Tree>| Tree::new(Role::Condition, text, children);
        match self.rng.u8(..12) {
            0..=1 if depth > 0 => {
                let text: &str = self.pick(&["($ && $)", "($ || $)", "($ & !$)", "($ ^ $)"]);
                node(text, vec![self.condition(depth - 1), self.condition(depth - 1)])
            }
            2..=3 => {
                let text = format!(
                    "($ & (1 << {}) {} 0)",
                    self.rng.u32(..int.bits),
                    self.pick(&["==", "!="])
                );
                node(&text, vec![self.value(int, depth)])
            }
            4 => node(
                self.pick(&["($ == 0)", "($ != 0)", "(($ as i8) < 0)"]),
                vec![self.value(int, depth)],
            ),
            5 if self.rng.bool() => {
                let text: &str = self.pick(&["$.overflowing_add($).1", "$.overflowing_sub($).1"]);
                node(text, vec![self.value(int, depth), self.operand(int, depth)])
            }
            _ => {
                let text =
                    format!("($ {} $)", self.pick(&["<", "<=", ">", ">=", "<", ">", "==", "!="]));
                node(&text, vec![self.value(int, depth), self.operand(int, depth)])
            }
        }
    }

    /// A `usize` below `len`.
    pub fn index(&mut self, len: usize) -> Tree {
        let int: Int = if len > 256 && !self.one_in(3) { Int::U16 } else { Int::U8 };
        let reach: usize = len.min(1 << int.bits);
        let mask: usize = (1 << reach.ilog2()) - 1;
        let offset: usize = self.rng.usize(..len - mask);
        let text: String = match self.rng.u8(..12) {
            0..=1 => return Tree::fixed(self.rng.usize(..len).to_string()),
            2 if len < 256 || int == Int::U16 => format!("($ % {len}) as usize"),
            3 => format!("$.min({}) as usize", reach - 1),
            4 => format!("{} - ($ & {mask}) as usize", len - 1),
            5..=7 => format!("($ & {mask}) as usize + {offset}"),
            _ => format!("($ & {mask}) as usize"),
        };
        let depth: u8 = self.one_in(3).into();
        // The array may be borrowed while its index is worked out.
        let value: Tree =
            self.within(|scope| scope.may_call = false, |this| this.value(int, depth));
        Tree::new(Role::Fixed, text, [value])
    }

    pub fn element(&mut self, array: &Array, role: Role) -> Tree {
        Tree::new(role, format!("{}[$]{}", array.name, array.field), [self.index(array.len)])
    }

    /// A part of `array`, and the most elements that it can have.
    pub fn subslice(&mut self, array: &Array, least: usize) -> (Tree, u32) {
        let most: usize = self.rng.usize(least.max(1)..=array.len.min(8));
        // The array is borrowed while the bounds are worked out.
        let bounds: [Tree; 2] = self.within(
            |scope| scope.lend(array),
            |this| [this.index(array.len - most + 1), this.index(most - least + 1)],
        );
        (Tree::new(Role::Fixed, format!("{}[$..][..{least} + $]", array.name), bounds), most as u32)
    }

    /// A value that an iterator draws from a slice.
    fn reduction(&mut self, int: Int) -> Option<Tree> {
        let array: Array = self.array(|array| array.field.is_empty())?;
        let (slice, most) = self.subslice(&array, 0);
        self.work += self.repeats * most;
        let (from, other): (Int, Tree) = (array.int, self.leaf(array.int));
        let text: &str = self.pick(&[
            "$.iter().fold($, |a, &b| a.wrapping_add(b))",
            "$.iter().rev().fold($, |a, &b| a.rotate_left(1) ^ b)",
            "$.iter().copied().max().unwrap_or($)",
            "$.iter().position(|&a| a > $).unwrap_or(99)",
            "$.iter().filter(|&&a| a != $).count()",
            "$.last().copied().unwrap_or($)",
        ]);
        Some(cast(
            Tree::new(Role::Value(from), format!("({text} as {from})"), [slice, other]),
            from,
            int,
        ))
    }

    pub fn call(&mut self, int: Int, depth: u8) -> Option<Tree> {
        let affordable = |function: &&Function| function.work * self.repeats <= MAX_WORK;
        let callees: Vec<&Function> = self.functions.iter().filter(affordable).collect();
        let function: Function = self.rng.choice(callees).filter(|_| self.scope.may_call)?.clone();
        let callee: Tree = match function.table_field {
            Some(field) => {
                Tree::new(Role::Fixed, format!("({}[$]{field})", function.name), [self.index(2)])
            }
            None => Tree::fixed(function.name),
        };
        let arguments: Vec<Tree> = function
            .parameters
            .iter()
            .map(|&parameter| self.argument(parameter, depth))
            .collect::<Option<_>>()?;
        self.work += function.work * self.repeats;
        let parts: [Tree; 2] = [callee, Tree::list(Role::Fixed, ", ", arguments)];
        Some(cast(Tree::new(Role::Value(function.result), "$($)", parts), function.result, int))
    }

    /// Only the last parameter borrows, and never a static, which the callee might also name.
    fn argument(&mut self, parameter: Parameter, depth: u8) -> Option<Tree> {
        let prefixed =
            |prefix: &str, place: Tree| Tree::new(Role::Fixed, format!("{prefix} $"), [place]);
        Some(match parameter {
            Parameter::Value(int) => self.operand(int, depth),
            Parameter::Shape => self.shape(),
            Parameter::Actor => {
                Tree::new(Role::Fixed, "&raw mut ACTORS[$]", [self.index(self.actors.count)])
            }
            Parameter::Callback(int) => {
                let text = format!("|x: {int}| {}", self.pick(COMMON).replacen('$', "x", 1));
                Tree::new(Role::Fixed, text, [self.literal(int)])
            }
            Parameter::Reference(int) => {
                prefixed("&mut", self.place(|is_static, of| !is_static && of == int)?.0)
            }
            Parameter::Pointer(int) => {
                prefixed("&raw mut", self.place(|is_static, of| is_static && of == int)?.0)
            }
            Parameter::Record => {
                Tree::fixed(format!("&mut {}", self.rng.choice(&self.scope.records)?))
            }
            Parameter::Slice(int) => {
                let array: Array = self.array(|array| {
                    !array.is_static && array.int == int && array.field.is_empty()
                })?;
                prefixed("&mut", self.subslice(&array, super::generator::SHORTEST).0)
            }
        })
    }

    /// Something to assign to. `wanted` is told whether a place is static, and its type.
    pub fn place(&mut self, wanted: impl Fn(bool, Int) -> bool) -> Option<(Tree, Int)> {
        if self.one_in(4)
            && let Some(array) =
                self.array(|array| array.is_mutable && wanted(array.is_static, array.int))
        {
            return Some((self.element(&array, Role::Fixed), array.int));
        }
        let scalar: Scalar = self.scalar(|scalar| wanted(scalar.is_static, scalar.int))?;
        Some((Tree::fixed(scalar.place), scalar.int))
    }

    /// A value of the program's enum.
    pub fn shape(&mut self) -> Tree {
        let parts: Vec<Tree> =
            [Int::U8].into_iter().chain(self.fields).map(|int| self.value(int, 0)).collect();
        Tree::new(
            Role::Fixed,
            "(match $ & 3 { 0 => Shape::Bare, 1 => Shape::One($), _ => Shape::Two($, $) })",
            parts,
        )
    }
}
