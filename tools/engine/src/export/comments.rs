//! What the files say to their reader, in any syntax.

use std::collections::HashMap;

use nespick_lower as lower;

use super::{Export, Syntax, describe};
use crate::measure::Cost;
use crate::spec::Spec;
use crate::unit::{Output, Routine, Unit, Width};

/// How every file starts, after its comment mark.
pub const MARK: &str = "Made by nespick";

/// The lines that open each file.
pub fn banner() -> Vec<String> {
    let version: &str = env!("CARGO_PKG_VERSION");
    vec![
        format!("{MARK} {version}. To change it, edit the spec and export again."),
        format!("SPDX-License-Identifier: {}", env!("CARGO_PKG_LICENSE")),
        "Under the Zlib licence, a cartridge may include this code with no notice.".into(),
        String::new(),
    ]
}

/// `lines` as a comment in assembly.
pub fn comment(lines: &[String]) -> String {
    lines.iter().map(|line| Syntax::comment(line)).collect()
}

/// The numbers of a unit's instances, if it has any.
pub fn instances(unit: &Unit) -> Option<String> {
    let last: u8 = unit.instances?.saturating_sub(1);
    Some(format!("0 to {last}; a higher number means {last}"))
}

/// Where a value is.
pub fn registers(width: Width) -> &'static str {
    match width {
        Width::Byte => "A",
        Width::Word => "A (low), X (high)",
    }
}

/// Where a result is, and what it means.
pub fn result(Output { width, signed, meaning }: &Output) -> String {
    let form: &str = if *signed { ", in two's complement" } else { "" };
    format!("{} = {meaning}{form}", registers(*width))
}

impl Export<'_> {
    /// What a caller in assembly may count on.
    pub(super) fn calling_rules(&self) -> Vec<String> {
        let kept =
            |names: &str| format!("Each leaves {names} unchanged, except to give a result there.");
        let registers: String = match (self.spec.preserve.x, self.spec.preserve.y) {
            (false, false) => "They may change X and Y.".into(),
            (true, false) => kept("X"),
            (false, true) => kept("Y"),
            (true, true) => kept("X and Y"),
        };
        vec![
            "Routines assume nothing about registers or flags on entry, and need no start-up code."
                .into(),
            registers,
            "Z and N describe a result of one byte, so beq and bmi can follow the call.".into(),
            "They are not re-entrant: an interrupt needs its own copy, made with `prefix`.".into(),
        ]
    }

    /// The opening of the file that holds the code.
    pub(super) fn heading(&self) -> Vec<String> {
        let prefix: &str = &self.spec.prefix;
        let mut lines: Vec<String> = banner();
        lines
            .extend(self.units.iter().map(|unit| format!("{prefix}{}: {}", unit.name, unit.title)));
        lines.extend([String::new(), format!("Takes {}.", describe(self.assembly.usage()))]);
        lines.extend(self.calling_rules());
        lines.push(
            "Cycles include jsr and rts. The worst case holds wherever code and data lie.".into(),
        );
        lines
    }

    /// Gives the comment above each routine.
    pub(super) fn describer(&self) -> impl Fn(&lower::Routine) -> Vec<String> {
        let mut contracts: HashMap<String, Vec<String>> = HashMap::new();
        for unit in &self.units {
            for routine in &unit.routines {
                contracts.insert(
                    self.symbol(unit, routine.verb.name()),
                    contract(self.spec, unit, routine),
                );
            }
        }
        move |routine| {
            let private = || vec!["For the other routines only.".into()];
            let mut lines: Vec<String> =
                contracts.get(&routine.name).cloned().unwrap_or_else(private);
            lines.push(format!("Bytes:    {}", routine.bytes));
            if let Some(Cost { mean, bound, assumes, .. }) = self.costs.get(&routine.name) {
                lines.push(format!("Cycles:   {bound} at worst, about {mean:.0} on average"));
                lines.extend(assumes.iter().map(|sentence| format!("          {sentence}")));
            }
            lines
        }
    }
}

fn contract(spec: &Spec, unit: &Unit, routine: &Routine) -> Vec<String> {
    let Routine { summary, input, output, .. } = routine;
    let argument = input.iter().map(|input| format!("{} = {}", registers(input.width), input.name));
    let instance = instances(unit).map(|numbers| format!("X = instance ({numbers})"));
    let inputs: Vec<String> = argument.chain(instance).collect();
    vec![
        summary.clone(),
        format!(
            "In:       {}",
            if inputs.is_empty() { "nothing".into() } else { inputs.join(", ") }
        ),
        format!("Out:      {}", output.as_ref().map_or("nothing".into(), result)),
        format!("Clobbers: {}, flags", spec.clobbers(routine)),
    ]
}
