//! What happens to a function between `expand` and `select`.

use super::verify::{Order, Stage, verify};
use super::{
    Function, carries, dead, endings, flow, homes, late_steps, reload, shifted_out, simplify, sink,
    twins,
};
use crate::symbol::Symbols;
use crate::watch;

type Pass = fn(&mut Function, &Symbols);

/// In order, each with the rules that hold once it has run.
pub const PASSES: &[(&str, Stage, Pass)] = &[
    ("simplify", Stage::Chains, |function, _| simplify::simplify(function)),
    ("tidy_flow", Stage::Chains, |function, _| flow::tidy_flow(function)),
    ("merge_twin_parameters", Stage::Chains, |function, _| twins::merge_twin_parameters(function)),
    ("simplify", Stage::Chains, |function, _| simplify::simplify(function)),
    ("rotate_carries", Stage::Chains, |function, _| carries::rotate_carries(function)),
    ("repeat_endings", Stage::Chains, |function, _| endings::repeat_endings(function)),
    ("tidy_flow", Stage::Chains, |function, _| flow::tidy_flow(function)),
    ("simplify", Stage::Chains, |function, _| simplify::simplify(function)),
    ("repeat_steps", Stage::Chains, |function, _| late_steps::repeat_steps(function)),
    ("sink", Stage::Chains, |function, _| sink::sink(function)),
    ("split_long_blocks", Stage::Chains, |function, _| flow::split_long_blocks(function)),
    ("reuse_carries", Stage::Values, |function, _| carries::reuse_carries(function)),
    ("keep_carries", Stage::Values, |function, _| carries::keep_carries(function)),
    ("branch_on_shifts", Stage::Values, |function, _| shifted_out::branch_on_shifts(function)),
    ("reload_statics", Stage::Values, reload::reload_statics),
    ("remove_dead", Stage::Values, |function, _| dead::remove_dead(function)),
    ("drop_unreached", Stage::Values, |function, _| flow::drop_unreached(function)),
    ("assign_homes", Stage::Homes, |function, _| homes::assign_homes(function)),
];

/// Takes a function from `expand`, and leaves it ready for `select`.
pub fn run_passes(function: &mut Function, symbols: &Symbols, name: &str) {
    let expand: (&str, Stage, Pass) = ("expand", Stage::Chains, |_, _| {});
    for &(pass, stage, run) in [expand].iter().chain(PASSES) {
        let order = cfg!(debug_assertions).then(|| Order::mark(function, symbols));
        run(function, symbols);
        watch::dump(name, pass, function);
        if let Some(Err(rule)) =
            order.map(|order| verify(function, stage).and_then(|()| order.check(function)))
        {
            panic!("`{pass}` broke `{name}`: {rule}\n{function}");
        }
    }
}
