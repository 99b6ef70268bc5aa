//! Each pass, on a function that the passes before it have prepared; and the verifier.

use super::passes::PASSES;
use super::verify::{Order, Stage, verify};
use super::{Exit, Function, Instruction, Op, Operand};
use crate::expand::{Shared, expand};
use crate::symbol::Symbols;
use crate::testing::module;

/// A function of `%a` and `%b`, as the first run of `pass` finds it.
fn before(pass: &str, body: &str) -> (Function, Symbols) {
    let mut module = module(&format!(
        "@one = global i8 0; @other = global i8 0; define i8 @f(i8 %a, i8 %b) {{; start:; {body}; }}"
    ));
    crate::prepare::legalize(&mut module).unwrap();
    let shared = Shared::new(&mut module.symbols);
    let mut function = expand(&module.functions[0], &module.symbols, shared);
    for (.., run) in PASSES.iter().take_while(|(name, ..)| *name != pass) {
        run(&mut function, &module.symbols);
    }
    (function, module.symbols)
}

/// The operations of each block, before and after `pass`.
fn change(pass: &str, body: &str) -> [String; 2] {
    let (mut function, symbols) = before(pass, body);
    let (_, stage, run) = PASSES.iter().find(|(name, ..)| *name == pass).unwrap();
    let old = outline(&function);
    run(&mut function, &symbols);
    verify(&function, *stage).unwrap();
    [old, outline(&function)]
}

fn outline(function: &Function) -> String {
    let name = |each: &Instruction| match each.op {
        Op::Load(_) => "Load".into(),
        Op::Store(_) => "Store".into(),
        op => format!("{op:?}"),
    };
    let block = |index: usize| {
        function.blocks[index].instructions.iter().map(name).collect::<Vec<_>>().join(" ")
    };
    function.graph().order.into_iter().map(block).collect::<Vec<_>>().join("|")
}

const IF_A: &str = "%t = icmp eq i8 %a, 0; br i1 %t, label %yes, label %no";
const WIDE_SUM: &str = "%x = zext i8 %a to i16; %y = add i16 %x, 300; %h = lshr i16 %y, 8; %r = trunc i16 %h to i8; ret i8 %r";

#[test]
fn simplify_drops_a_byte_that_is_constant_or_unused() {
    let body = "%x = zext i8 %a to i16; %y = xor i16 %x, 257; %z = or i16 %y, 0; %r = trunc i16 %z to i8; ret i8 %r";
    assert_eq!(change("simplify", body), ["Xor Xor Or Or", "Xor"]);
}

#[test]
fn tidy_flow_joins_a_straight_run() {
    let body = "%x = xor i8 %a, %b; br label %next; next:; %r = and i8 %x, 3; ret i8 %r";
    assert_eq!(change("tidy_flow", body), ["Xor||And", "Xor And"]);
}

#[test]
fn merge_twin_parameters_carries_a_byte_once() {
    let body = format!(
        "%w = zext i8 %b to i16; {IF_A}; yes:; br label %end; no:; br label %end
        end:; %n = phi i8 [7, %yes], [%b, %no]; %m = phi i16 [7, %yes], [%w, %no]
        %l = trunc i16 %m to i8; store i8 %l, ptr @one; ret i8 %n"
    );
    let (mut function, _) = before("merge_twin_parameters", &body);
    let old = function.blocks[1..].iter().map(|block| block.parameters.len()).max();
    super::twins::merge_twin_parameters(&mut function);
    verify(&function, Stage::Chains).unwrap();
    let new = function.blocks[1..].iter().map(|block| block.parameters.len()).max();
    assert_eq!((old, new), (Some(2), Some(1)));
}

#[test]
fn repeat_steps_moves_a_step_past_the_test_of_what_was_read() {
    let body = "%n = add i8 %b, -1; %i = zext i8 %b to i16; %p = getelementptr i8, ptr @one, i16 %i
        %v = load i8, ptr %p; %t = icmp eq i8 %v, 0; br i1 %t, label %yes, label %no
        yes:; ret i8 %n; no:; store i8 %n, ptr @other; ret i8 %a";
    assert_eq!(change("repeat_steps", body), ["Add Load||Store", "Load|Add|Add Store"]);
}

#[test]
fn repeat_endings_copies_an_ending_for_each_constant() {
    let body = format!(
        "{IF_A}; yes:; br label %end; no:; br label %end
        end:; %r = phi i8 [1, %yes], [2, %no]; store i8 %b, ptr @one; ret i8 %r"
    );
    assert_eq!(change("repeat_endings", &body), ["|||Store", "||Store||Store"]);
}

#[test]
fn sink_moves_arithmetic_but_not_loads() {
    let body = format!(
        "%l = load i8, ptr @one; %x = xor i8 %l, %b; {IF_A}; yes:; ret i8 %x; no:; ret i8 0"
    );
    assert_eq!(change("sink", &body), ["Load Xor||", "Load|Xor|"]);
}

#[test]
fn split_long_blocks_keeps_every_instruction() {
    let body = "store volatile i8 %a, ptr @one;".repeat(50) + "ret i8 0";
    let [_, split] = change("split_long_blocks", &body);
    assert_eq!(
        split.split('|').map(|block| block.matches("Store").count()).collect::<Vec<_>>(),
        [40, 10]
    );
}

#[test]
fn reuse_carries_drops_the_comparison() {
    let body = "%s = add i8 %a, %b; %t = icmp ult i8 %s, %a; br i1 %t, label %yes, label %no; yes:; ret i8 255; no:; ret i8 %s";
    assert_eq!(change("reuse_carries", body), ["Add Compare||", "Add||"]);
}

#[test]
fn branch_on_shifts_keeps_the_bit_that_falls_out() {
    let body = "%s = shl i8 %a, 1; store i8 %s, ptr @one; %t = icmp slt i8 %a, 0; br i1 %t, label %yes, label %no; yes:; ret i8 255; no:; ret i8 %b";
    assert_eq!(change("branch_on_shifts", body), ["ShiftLeft(1) Store||", "RotateLeft Store||"]);
}

#[test]
fn reload_statics_reads_again_only_what_is_unchanged() {
    let body = |written: &str| {
        format!(
            "%l = load i8, ptr @one; store i8 0, ptr {written}; {IF_A}; yes:; ret i8 %l; no:; ret i8 0"
        )
    };
    assert_eq!(change("reload_statics", &body("@other"))[1], "Load Store|Load|");
    assert_eq!(change("reload_statics", &body("@one"))[1], "Load Store||");
}

#[test]
fn remove_dead_drops_the_load_that_reloading_replaced() {
    let body = format!("%l = load i8, ptr @one; {IF_A}; yes:; ret i8 %l; no:; ret i8 0");
    assert_eq!(change("remove_dead", &body), ["Load|Load|", "|Load|"]);
}

#[test]
fn drop_unreached_renumbers_what_is_left() {
    let mut function = Function { blocks: vec![Default::default(); 3], ..Default::default() };
    function.blocks[0].exit = Exit::Jump(2, Vec::new());
    super::flow::drop_unreached(&mut function);
    assert_eq!((function.blocks.len(), &function.blocks[0].exit), (2, &Exit::Jump(1, Vec::new())));
}

#[test]
fn assign_homes_steps_a_counter_where_it_lives() {
    let body = "br label %again; again:; %i = phi i8 [%a, %start], [%j, %again]; store volatile i8 %i, ptr @one
        %j = add i8 %i, -1; %t = icmp eq i8 %j, 0; br i1 %t, label %end, label %again; end:; ret i8 0";
    let (mut function, _) = before("assign_homes", body);
    super::homes::assign_homes(&mut function);
    assert_eq!(outline(&function), "|Store Add|");
    assert_eq!(verify(&function, Stage::Homes), Ok(()));
    assert_eq!(verify(&function, Stage::Values), Err("a variable is written twice"));
}

#[test]
fn the_verifier_names_each_broken_rule() {
    let between = |op: Op| {
        move |function: &mut Function| {
            let extra = Instruction::new(op, vec![Operand::ONE], vec![function.new_var()]);
            function.blocks[0].instructions.insert(1, extra);
        }
    };
    type Damage<'a> = &'a dyn Fn(&mut Function);
    let breakages: [(Damage, &str); 6] = [
        (&|function| function.blocks[0].exit = Exit::Jump(0, Vec::new()), "jumps to block 0"),
        (
            &|function| {
                function.blocks[0].exit = Exit::Jump(function.new_block(), vec![Operand::ONE])
            },
            "do not fit",
        ),
        (&|function| function.blocks[0].parameters.clear(), "read before it is written"),
        (&between(Op::ShiftLeft(1)), "not in the flag"),
        (&between(Op::Copy), "not neighbours"),
        (
            &|function| {
                let carry = function.blocks[0].instructions[1].carry_in;
                function.blocks[0].exit = Exit::Return(carry.into_iter().collect());
            },
            "more than one user",
        ),
    ];
    for (damage, rule) in breakages {
        let (mut function, _) = before("sink", WIDE_SUM);
        assert_eq!(verify(&function, Stage::Chains), Ok(()));
        damage(&mut function);
        assert!(verify(&function, Stage::Chains).unwrap_err().contains(rule), "{rule}");
    }
}

#[test]
fn the_verifier_sees_a_load_pass_a_store_that_may_change_it() {
    for (written, is_allowed) in [("@other", true), ("@one", false)] {
        let body = format!("%l = load i8, ptr @one; store i8 0, ptr {written}; ret i8 %l");
        let (mut function, symbols) = before("sink", &body);
        let order = Order::mark(&mut function, &symbols);
        function.blocks[0].instructions.swap(0, 1);
        assert_eq!(order.check(&function).is_ok(), is_allowed);
    }
}
