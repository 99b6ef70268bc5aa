//! Turns `byte < n` into `n - 1 >= byte` where it is wanted as a number, which the carry then is.

use super::Mnemonic::{Compare, Eor, Load, Rol};
use super::Register::A;
use super::{Function, Instruction, Mode};
use crate::symbol::Byte;

pub fn reverse_comparisons(function: &mut Function) {
    let number =
        |mnemonic, number: u8| Instruction::new(mnemonic, Mode::Immediate(Byte::Number(number)));
    let inverted_carry = [number(Load(A), 0), Instruction::implied(Rol), number(Eor, 1)];
    for code in function.blocks.iter_mut().map(|block| &mut block.instructions) {
        for start in (0..code.len()).rev() {
            if let [load, compare, rest @ ..] = &mut code[start..]
                && let (Load(A), Compare(A), Mode::Immediate(Byte::Number(limit @ 1..))) =
                    (load.mnemonic, compare.mnemonic, compare.mode)
                && rest.starts_with(&inverted_carry)
            {
                *compare = Instruction { mnemonic: Compare(A), ..*load };
                *load = number(Load(A), limit - 1);
                code.remove(start + 4);
            }
        }
    }
}
