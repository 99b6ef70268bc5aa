//! The library's types compiled by llvm-mos, against the same types on the host.

use anyhow::Result;
use fastrand::Rng;
use nespick_bench::Bench;
use nespick_bench::script::{self, Part, Side};
use nespick_bench::setting::{self, FORMS, Form};
use nespick_cli::build::link_with_llvm_mos;
use nespick_engine::unit::{Routine, Unit};
use nespick_harness::parallel;
use nespick_lower::{Options, Target};

use crate::twin::{Case, Twin};
use crate::{selectors, slow_routines};

/// RAM has no room for a copy of a larger state, so only its results are compared.
const MOST_SAVED: usize = 300;

/// Its `run` makes the call that is in `request`, and saves the selector in `state`.
fn build(case: &Case, form: Form, unit: &Unit) -> Result<Bench> {
    let (generator, bytes) = (form.rust_type(), saved_bytes(unit));
    let ir = slow_routines::ir_of(&format!(
        "{}
         static mut selector: Selector = NEW;
         #[no_mangle] static mut generator: {generator} = unsafe {{ core::mem::zeroed() }};
         #[no_mangle] static mut entries: Array = unsafe {{ core::mem::zeroed() }};
         #[no_mangle] static mut state: [u8; {bytes}] = [0; {bytes}];
         #[no_mangle] static mut request: Verb = Verb::Init;
         #[no_mangle] unsafe extern \"C\" fn run(input: u16) -> u16 {{
             let result = call(&mut selector, &mut generator, &mut entries, request, input);
             selector.save(&mut state);
             result
         }}
         #[no_mangle] extern \"C\" fn main() -> ! {{ loop {{}} }}",
        case.rust
    ));
    Bench::started(link_with_llvm_mos(
        &ir,
        &nespick_lower::lower(&ir, &Options::new(Target::Cartridge))?,
    )?)
}

fn saved_bytes(unit: &Unit) -> usize {
    if unit.state_bytes() > MOST_SAVED { 0 } else { unit.state_bytes() }
}

struct OnConsole {
    bench: Bench,
    /// Of each [`Part`].
    sizes: [usize; 3],
}

impl Side for OnConsole {
    fn call(&mut self, routine: &Routine, _: u8, input: u16) -> Result<u16> {
        self.bench.write("request", &[routine.verb as u8])?;
        Ok(self.bench.call("run", input)?.registers.word())
    }

    fn memory(&mut self, part: Part) -> &mut [u8] {
        let (symbol, size) =
            (["generator", "state", "entries"][part as usize], self.sizes[part as usize]);
        let start = if size == 0 { 0 } else { self.bench.address(symbol).unwrap().into() };
        &mut self.bench.console.ram_mut()[start..][..size]
    }
}

/// The cases take the forms in turn.
#[test]
#[cfg_attr(not(llvm_mos), ignore = "the llvm-mos SDK is not on the PATH")]
fn every_kind_agrees_with_the_host() {
    let cases = selectors::usual().into_iter().chain(selectors::edges());
    let cases = Vec::from_iter(cases.zip(FORMS.into_iter().cycle()));
    let failures = parallel::map(&cases, |(case, form)| {
        let check = || -> Result<()> {
            let spec = setting::spec(&form.keys(), &[case.keys])?;
            let unit = &spec.selectors[0].unit;
            let sizes = [spec.generator.fields.len(), saved_bytes(unit), unit.array_bytes()];
            let mut console = OnConsole { bench: build(case, *form, unit)?, sizes };
            let mut twin = Twin::new(&spec, case);
            twin.shown_bytes = sizes[1];
            (0..3).try_for_each(|seed| {
                let steps = script::game(unit, 150, true, &mut Rng::with_seed(seed));
                script::compare(unit, steps, &mut twin, &mut console)
            })
        };
        check().err().map(|error| format!("{} ({form}): {error:#}", case.keys))
    });
    assert_eq!(Vec::from_iter(failures.into_iter().flatten()), [""; 0]);
}
