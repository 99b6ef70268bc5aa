//! Each pass alone.

use super::Mnemonic::{Adc, Compare, Decrement, Inc, Load, Move, SetCarry, Store};
use super::Register::{A, X, Y};
use super::*;
use crate::testing::module;

const RETURN_A: Exit = Exit::Return(1);

fn number(mnemonic: Mnemonic, number: u8) -> Instruction {
    Instruction::new(mnemonic, Mode::Immediate(Byte::Number(number)))
}

fn temporary(mnemonic: Mnemonic, var: Var) -> Instruction {
    Instruction::new(mnemonic, Mode::Direct(Cell::Temporary(var)))
}

fn fixed(mnemonic: Mnemonic) -> Instruction {
    Instruction::new(mnemonic, Mode::Direct(Cell::Static(Place::number(0x300))))
}

fn function(blocks: &[(&[Instruction], Exit)]) -> Function {
    let block = |&(code, exit): &(&[Instruction], Exit)| Block {
        instructions: code.into(),
        exit,
        weight: 1,
        yes_weight: 0,
    };
    Function { blocks: blocks.iter().map(block).collect(), var_count: 3, ..Default::default() }
}

fn code(function: &Function) -> Vec<&[Instruction]> {
    function
        .graph()
        .order
        .into_iter()
        .map(|at| function.blocks[at].instructions.as_slice())
        .collect()
}

#[test]
fn remove_dead_drops_unread_results_and_steps_memory_in_place() {
    let step =
        [fixed(Load(A)), Instruction::implied(SetCarry(false)), number(Adc, 1), fixed(Store(A))];
    let unread = [number(Load(X), 1), temporary(Store(X), 0)];
    let mut function = function(&[(&[&unread[..], &step].concat(), Exit::Return(0))]);
    dead::remove_dead(&mut function);
    assert_eq!(code(&function), [[fixed(Inc)]]);
}

#[test]
fn use_known_values_reuses_registers_and_the_carry() {
    let branch = Exit::Branch { test: Test::Carry, yes: 1, no: 2 };
    let add = [Instruction::implied(SetCarry(false)), number(Adc, 9)];
    let mut function = function(&[
        (&[number(Load(A), 5), number(Load(X), 5)], branch),
        (&add, RETURN_A),
        (&add, RETURN_A),
    ]);
    known::use_known_values(&mut function, &Symbols::default());
    let moved = [number(Load(A), 5), Instruction::implied(Move(A, X))];
    assert_eq!(code(&function), [&moved[..], &[number(Adc, 8)], &[number(Adc, 9)]]);
}

#[test]
fn hoist_constants_loads_before_the_loop() {
    let body = [number(Load(A), 0), fixed(Store(A)), Instruction::implied(Decrement(X))];
    let again = Exit::Branch { test: Test::Equal, yes: 2, no: 1 };
    let mut function = function(&[(&[], Exit::Jump(1, None)), (&body, again), (&[], RETURN_A)]);
    hoist::hoist_constants(&mut function);
    assert_eq!(code(&function), [&[], &body[..1], &body[1..], &[]]);
}

#[test]
fn tidy_shares_identical_blocks() {
    let (branch, ending) =
        (Exit::Branch { test: Test::Equal, yes: 1, no: 2 }, [number(Load(A), 1)]);
    let mut function = function(&[(&[], branch), (&ending, RETURN_A), (&ending, RETURN_A)]);
    shape::tidy(&mut function);
    assert_eq!(code(&function), [ending]);
}

#[test]
fn assign_slots_shares_a_byte_only_between_separate_lives() {
    let steps = [(Store(A), 0), (Store(X), 1), (Load(A), 0), (Store(A), 2), (Load(A), 1), (Adc, 2)];
    let slots = assign_slots(&function(&[(&steps.map(|(op, var)| temporary(op, var)), RETURN_A)]));
    assert_eq!(
        (slots.count, slots.of[&0] == slots.of[&2], slots.of[&0] == slots.of[&1]),
        (2, true, false)
    );
}

#[test]
fn lay_out_lengthens_only_a_branch_that_cannot_reach() {
    for (length, is_far) in [(42, false), (43, true)] {
        let again = Exit::Branch { test: Test::Equal, yes: 2, no: 1 };
        let function = function(&[
            (&[], Exit::Jump(1, None)),
            (&vec![fixed(Inc); length], again),
            (&[], RETURN_A),
        ]);
        let lines = lay_out(&function, &|_| 3).lines;
        assert_eq!(lines.iter().any(|line| matches!(line, Line::FarBranch(..))), is_far);
    }
}

#[test]
fn use_known_values_drops_a_repeated_comparison() {
    let compare = [temporary(Compare(A), 0)];
    let mut function = function(&[
        (&compare, Exit::Branch { test: Test::Carry, yes: 1, no: 3 }),
        (&compare, Exit::Branch { test: Test::Equal, yes: 2, no: 3 }),
        (&[fixed(Store(A))], RETURN_A),
        (&[], RETURN_A),
    ]);
    let mut changed = function.clone();
    changed.blocks[1].instructions.insert(0, temporary(Store(X), 0));
    for (function, left) in [(&mut function, 0), (&mut changed, 2)] {
        known::use_known_values(function, &Symbols::default());
        assert_eq!(function.blocks[1].instructions.len(), left);
    }
}

#[test]
fn share_instructions_moves_only_what_keeps_the_tested_flag() {
    let arm = |value: u8| [fixed(Load(A)), number(Adc, value), fixed(Store(A))];
    for (test, lengths) in [(Test::Carry, [1, 1, 1, 1]), (Test::Equal, [0, 2, 2, 1])] {
        let mut function = function(&[
            (&[], Exit::Branch { test, yes: 1, no: 2 }),
            (&arm(1), Exit::Jump(3, None)),
            (&arm(2), Exit::Jump(3, None)),
            (&[], RETURN_A),
        ]);
        share::share_instructions(&mut function);
        assert!(function.blocks.iter().map(|block| block.instructions.len()).eq(lengths));
    }
}

/// Symbols with two bytes in the zero page, and an instruction on either.
fn statics() -> (Symbols, impl Fn(Mnemonic, usize) -> Instruction) {
    let text = "@one = global i8 0, section \".zp\"; @other = global i8 0, section \".zp\"";
    let symbols = module(text).symbols;
    let places = ["one", "other"].map(|name| Place::of(symbols.find(name).unwrap()));
    let on =
        move |op, which: usize| Instruction::new(op, Mode::Direct(Cell::Static(places[which])));
    (symbols, on)
}

#[test]
fn use_known_values_keeps_a_comparison_past_a_store_elsewhere() {
    let (symbols, on) = statics();
    for (stored, left) in [(1, 0), (0, 1)] {
        let mut function = function(&[
            (
                &[on(Compare(A), 0), on(Store(X), stored)],
                Exit::Branch { test: Test::Carry, yes: 1, no: 3 },
            ),
            (&[on(Compare(A), 0)], Exit::Branch { test: Test::Equal, yes: 2, no: 3 }),
            (&[fixed(Store(A))], RETURN_A),
            (&[], RETURN_A),
        ]);
        known::use_known_values(&mut function, &symbols);
        assert_eq!(function.blocks[1].instructions.len(), left);
    }
}

#[test]
fn use_known_values_knows_in_a_loop_only_what_no_turn_changes() {
    for (stepped, left) in [(Y, 2), (X, 3)] {
        let body = [number(Load(X), 5), fixed(Store(X)), Instruction::implied(Decrement(stepped))];
        let mut function = function(&[
            (&[number(Load(X), 5)], Exit::Jump(1, None)),
            (&body, Exit::Branch { test: Test::Equal, yes: 2, no: 1 }),
            (&[], RETURN_A),
        ]);
        known::use_known_values(&mut function, &Symbols::default());
        assert_eq!(function.blocks[1].instructions.len(), left);
    }
}

#[test]
fn use_known_values_pushes_a_load_up_to_the_one_way_that_needs_it() {
    let load = number(Load(X), 5);
    let mut function = function(&[
        (&[load, fixed(Load(A))], Exit::Branch { test: Test::Equal, yes: 1, no: 2 }),
        (&[fixed(Load(X))], Exit::Jump(2, None)),
        (&[load, fixed(Store(X))], RETURN_A),
    ]);
    known::use_known_values(&mut function, &Symbols::default());
    assert_eq!(code(&function)[1..], [&[fixed(Load(X)), load][..], &[fixed(Store(X))]]);
}

#[test]
fn lodge_temporaries_borrows_a_static_only_while_nothing_needs_it() {
    let (symbols, on) = statics();
    for (read, is_lodged) in [(1, true), (0, false)] {
        let steps = [
            on(Load(A), 0),
            temporary(Store(A), 0),
            temporary(Inc, 0),
            on(Load(X), read),
            temporary(Load(A), 0),
            on(Store(A), 0),
        ];
        let mut function = function(&[(&steps, RETURN_A)]);
        lodge::lodge_temporaries(&mut function, &symbols);
        assert_eq!(function.blocks[0].instructions[2] == on(Inc, 0), is_lodged);
    }
}

#[test]
fn load_directly_changes_the_register_only_if_no_arm_needs_the_old_one() {
    for (other_arm, register) in [(number(Load(A), 1), X), (number(Adc, 1), A)] {
        let mut function = function(&[
            (&[fixed(Load(A))], Exit::Branch { test: Test::Equal, yes: 1, no: 2 }),
            (&[other_arm], RETURN_A),
            (&[Instruction::implied(Move(A, X)), fixed(Store(X))], Exit::Return(0)),
        ]);
        direct::load_directly(&mut function, &Symbols::default());
        assert_eq!(code(&function)[0], [fixed(Load(register))]);
    }
}

#[test]
fn with_saves_keeps_what_is_changed_and_holds_no_result() {
    let loads = [number(Load(X), 1), number(Load(Y), 2)];
    let saved = with_saves(&function(&[(&loads, Exit::Return(3))]), 6);
    let expected = [temporary(Store(Y), 3), loads[0], loads[1], temporary(Load(Y), 3)];
    assert_eq!((code(&saved), saved.clobbers()), (vec![&expected[..]], X.bit()));
}

#[test]
fn indexes_are_swapped_unless_one_holds_an_argument_or_a_result() {
    let swapped = |code: &[Instruction], exit: Exit| {
        let swapped = with_indexes_swapped(&function(&[(code, exit)]), &Symbols::default())?;
        Some(swapped.blocks[0].instructions.clone())
    };
    let by = |register: Register| [number(Load(register), 1), fixed(Store(register))];
    assert_eq!(swapped(&by(X), RETURN_A), Some(by(Y).into()));
    assert_eq!(swapped(&by(X), Exit::Return(3)), None);
    assert_eq!(swapped(&by(X)[1..], RETURN_A), None);
}

#[test]
fn lay_out_asks_no_size_of_a_block_that_nothing_reaches() {
    let function = function(&[(&[], RETURN_A), (&[temporary(Inc, 0)], RETURN_A)]);
    let lines = lay_out(&function, &|instruction| panic!("{instruction:?} has no size")).lines;
    assert_eq!(lines.last(), Some(&Line::Return));
}

#[test]
fn reverse_comparisons_leaves_the_answer_in_the_carry() {
    let into_a = [number(Load(A), 0), Instruction::implied(Mnemonic::Rol)];
    let below =
        [&[fixed(Load(A)), number(Compare(A), 32)], &into_a[..], &[number(Mnemonic::Eor, 1)]];
    let mut function = function(&[(&below.concat(), RETURN_A)]);
    reverse::reverse_comparisons(&mut function);
    assert_eq!(code(&function), [[[number(Load(A), 31), fixed(Compare(A))], into_a].concat()]);
}

#[test]
fn repeat_tests_ends_a_loop_with_its_test() {
    let (test, step) = (number(Compare(X), 3), Instruction::implied(Decrement(X)));
    let again = Exit::Branch { test: Test::Equal, yes: 3, no: 2 };
    let start = Exit::Jump(1, None);
    let mut function =
        function(&[(&[], start), (&[test], again), (&[step], start), (&[], RETURN_A)]);
    shape::repeat_tests(&mut function);
    assert_eq!(
        (&function.blocks[2].instructions[..], function.blocks[2].exit),
        (&[step, test][..], again)
    );
}
