//! Assembles the macros in `baselines/by_hand/`.

use anyhow::Result;
use nespick::rule::fair16;
use nespick_engine::Spec;
use nespick_engine::spec::Profile;
use nespick_engine::unit::{Array, Routine, Unit, Verb, Width};

use crate::bench::Bench;
use crate::cases::Job;
use crate::setting::{self, Form};

const MACROS: [&str; 8] = [
    include_str!("../baselines/by_hand/common.s"),
    include_str!("../baselines/by_hand/generator.s"),
    include_str!("../baselines/by_hand/values.s"),
    include_str!("../baselines/by_hand/lists.s"),
    include_str!("../baselines/by_hand/odds.s"),
    include_str!("../baselines/by_hand/growing.s"),
    include_str!("../baselines/by_hand/free_cells.s"),
    include_str!("../baselines/by_hand/wide_cells.s"),
];

/// The hand-written twin of every routine of `spec`, which has at most the one selector that does `job`.
pub fn export(spec: &Spec, job: &Job) -> Result<Bench> {
    let mut text = String::new();
    for (symbol, bytes) in crate::outside_arrays(spec) {
        text += &variable(&symbol, bytes, false);
    }
    for unit in spec.selectors.iter().map(|selector| &selector.unit) {
        let (state, board): (String, String) = (unit.symbol("", "state"), unit.symbol("", "board"));
        text += &variable(&state, unit.all_state_bytes(), unit.zeropage);
        text += &variable(&board, unit.board_bytes(), false);
        let names: String = match &unit.array {
            Some(Array::Outside { symbol, .. }) => {
                format!("array = ::{symbol}\nIN_ZERO_PAGE = 0\n")
            }
            Some(Array::Board { .. }) => format!("array = ::{board}\n"),
            Some(Array::Answers { .. }) | None => String::new(),
        };
        text += &routines(unit, job, &format!("state = ::{state}\n{names}"));
    }
    assemble(spec, &text, spec.generator.is_short())
}

/// Assembles `text` after the macros and the generator's routines, as the twin of some Rust.
pub(crate) fn with_generator(form: Form, text: &str) -> Result<Bench> {
    assemble(&setting::spec(&(form.keys() + "preserve = []"), &[""; 0])?, text, false)
}

/// Only a game in assembly `can_stick`, by loading the generator's stuck state.
fn assemble(spec: &Spec, text: &str, can_stick: bool) -> Result<Bench> {
    let switches = [
        ("WIDE", !spec.generator.is_short()),
        ("INDEXED", spec.generator.is_short() && spec.profile == Profile::Fast),
        ("INLINE", spec.inline && spec.generator.is_short()),
        ("CAN_STICK", can_stick),
        ("KEEP_X", spec.preserve.x),
        ("KEEP_Y", spec.preserve.y),
    ];
    let switches: String =
        switches.map(|(name, on)| format!("{name} = {}\n", u8::from(on))).concat();
    let generator: String = routines(&spec.units()[0], &Job::new("generator", &[]), "");
    let entries: String = fair16::TABLE.map(|byte| format!(".byte {byte}\n")).concat();
    let table = format!(".rodata\nrng_table:\n{entries}");
    Bench::assemble(&[switches, table, MACROS.concat(), generator, text.into()].concat())
}

pub(crate) fn variable(name: &str, bytes: usize, zeropage: bool) -> String {
    format!(".{}\n{name}: .res {bytes}\n.code\n", if zeropage { "zeropage" } else { "bss" })
}

fn routines(unit: &Unit, job: &Job, names: &str) -> String {
    let (instances, stride): (u8, usize) = (unit.instances.unwrap_or(0), unit.state_bytes());
    let next: String = unit.symbol("", "next");
    let names =
        format!("{names}next_routine = ::{next}\nINSTANCES = {instances}\nSTRIDE = {stride}\n");
    let text = |Routine { verb, output, .. }: &Routine| {
        let gives_byte: bool = output.as_ref().is_some_and(|output| output.width == Width::Byte);
        let names = format!("{names}{}", if gives_byte { "FLAGS_RESULT = 1\n" } else { "" });
        let kind: &str = if *verb == Verb::Init && stride == 0 { "idle" } else { job.kind };
        routine(&unit.symbol("", verb.name()), &format!("{kind}_{}", verb.name()), job, &names)
    };
    unit.routines.iter().map(text).collect()
}

/// The macro `body` as the routine `symbol`. `names` defines what the job does not.
pub(crate) fn routine(symbol: &str, body: &str, job: &Job, names: &str) -> String {
    let mut text = format!(".proc {symbol}\n{names}");
    for (name, size) in &job.sizes {
        text += &format!("{name} = {size}\n");
    }
    for (name, list) in &job.lists {
        text.extend(
            list.iter().enumerate().map(|(index, entry)| format!("{name}{index} = {entry}\n")),
        );
    }
    text + &format!("{body}\n.endproc\n")
}
