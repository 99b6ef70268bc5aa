//! What the files say to their reader, in any syntax.

use std::collections::HashMap;

use nespick_lower as lower;
use nespick_lower::assembly::{Outside, Role};

use super::{Export, describe_all};
use crate::measure::Cost;
use crate::spec::Spec;
use crate::unit::{Output, Routine, Unit, Width};

/// How every file starts, after its comment mark.
pub const MARK: &str = "Made by nespick";
/// What comes before the prefix on that line.
pub const WITH_PREFIX: &str = ", with prefix = \"";

pub const INTERRUPTS: &str = "They are not re-entrant: an interrupt may call only selectors that have a `stream`, and that \
     nothing else is calling.";

/// The numbers of a unit's instances, if it has any.
pub fn instances(count: Option<u8>) -> Option<String> {
    let last: u8 = count?.saturating_sub(1);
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
    /// The lines that open each file.
    pub(super) fn banner(&self) -> Vec<String> {
        let (version, prefix) = (env!("CARGO_PKG_VERSION"), &self.spec.prefix);
        vec![
            format!("{MARK} {version}{WITH_PREFIX}{prefix}\"."),
            "To change it, edit the spec and export again.".into(),
            format!("SPDX-License-Identifier: {}", env!("CARGO_PKG_LICENSE")),
            "Under the Zlib licence, a cartridge may include this code with no notice.".into(),
            String::new(),
        ]
    }

    /// What the game must define, and what follows from that.
    pub(super) fn needs(&self) -> Vec<String> {
        let generator = self.spec.game_generator.as_ref().map(|game| &game.call);
        let spares: &str =
            if self.spec.scratch.is_some() { " It must not change the scratch." } else { "" };
        let need = |Outside { name, role }: &Outside| match role {
            Role::Memory => format!("The game defines the array {name}."),
            Role::Constant => format!("The game defines the constant {name}, from 0 to 255."),
            Role::Scratch(_) => {
                format!("The game defines {name} in the zero page. Any call may change it.")
            }
            Role::Routine if Some(name) == generator => format!(
                "The game defines {name}, which gives a random byte in A.{spares} The odds are only as \
                 fair as its bytes, and nothing promises that redraws end: one that is stuck can hang a call."
            ),
            Role::Routine => format!(
                "The game defines {name}, which takes an index in A and gives nonzero in A if it \
                 qualifies. It may change X and Y.{spares}"
            ),
        };
        self.assembly.outside.iter().map(need).collect()
    }

    /// A line for the generator and for each selector.
    pub(super) fn contents(&self) -> Vec<String> {
        let prefix: &str = &self.spec.prefix;
        let theirs = self
            .spec
            .game_generator
            .iter()
            .map(|_| format!("They use {}.", self.spec.generator_title()));
        self.units
            .iter()
            .map(|unit| format!("{prefix}{}: {}", unit.name, unit.title))
            .chain(theirs)
            .collect()
    }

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
            INTERRUPTS.into(),
        ]
    }

    /// The opening of the file that holds the code.
    pub(super) fn heading(&self) -> Vec<String> {
        let mut lines: Vec<String> = [self.banner(), self.contents()].concat();
        lines.extend([String::new(), format!("Takes {}.", describe_all(self.assembly))]);
        lines.extend(self.calling_rules());
        lines.push(
            "Cycles include jsr and rts. The worst case holds wherever code and data lie.".into(),
        );
        lines.extend(self.needs());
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
            lines.extend(self.cycles(&routine.name));
            lines
        }
    }

    /// What the routine of that name takes.
    pub(super) fn cycles(&self, symbol: &str) -> Vec<String> {
        let Some(Cost { mean, bound, assumes, .. }) = self.costs.get(symbol) else {
            return Vec::new();
        };
        let figures = format!("Cycles:   {bound} at worst, about {mean:.0} on average");
        [figures]
            .into_iter()
            .chain(assumes.iter().map(|sentence| format!("          {sentence}")))
            .collect()
    }
}

fn contract(spec: &Spec, unit: &Unit, routine: &Routine) -> Vec<String> {
    let Routine { summary, input, output, .. } = routine;
    let argument = input.iter().map(|input| format!("{} = {}", registers(input.width), input.name));
    let instance = instances(unit.instances_for(routine.verb))
        .map(|numbers| format!("X = instance ({numbers})"));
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
