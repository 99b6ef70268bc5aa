//! Exported routines against the library's types on the host: results, and every byte of state.

use std::collections::BTreeSet;

use fastrand::Rng;
use nespick_bench::script::{self, Step};
use nespick_bench::setting::{self, FORMS, Form, USUAL};
use nespick_bench::sides::{self, Compiled, Host};
use nespick_bench::{Bench, encode};
use nespick_engine::kinds::KINDS;
use nespick_engine::unit::{Unit, Verb};
use nespick_engine::{Spec, compile};
use nespick_harness::parallel;

use crate::twin::{Case, Twin};
use crate::{selectors, slow_routines};

const ZERO_PAGE_BYTES: usize = 232;

/// The case's spec. Its state is in the zero page in two of the forms, if it fits.
fn spec(case: &Case, form: Form) -> Spec {
    let bytes = setting::spec("", &[case.keys]).unwrap().selectors[0].unit.state_bytes();
    let zeropage = form != FORMS[1] && (1..ZERO_PAGE_BYTES).contains(&bytes);
    let keys = format!("{}{}", case.keys, if zeropage { ", zeropage = true" } else { "" });
    setting::spec(&format!("{}align_tables = {zeropage}", form.keys()), &[keys]).unwrap()
}

fn in_every_form(cases: &[Case], check: impl Fn(&Case, &Spec) -> anyhow::Result<()> + Sync) {
    let pairs: Vec<_> = cases.iter().flat_map(|case| FORMS.map(|form| (case, form))).collect();
    check_each(&pairs, check);
}

fn check_each(pairs: &[(&Case, Form)], check: impl Fn(&Case, &Spec) -> anyhow::Result<()> + Sync) {
    let failures = parallel::map(pairs, |&(case, form)| {
        check(case, &spec(case, form)).err().map(|error| format!("{form}: {error:#}"))
    });
    assert_eq!(failures.into_iter().flatten().collect::<Vec<_>>(), [""; 0]);
}

/// Calls `verb` from each of the generator's states, in a scattered order.
fn from_every_state(unit: &Unit, verb: Verb) -> impl Iterator<Item = Step> {
    let usual =
        unit.routine(verb).unwrap().input.as_ref().map_or(0..=0, |input| input.usual.clone());
    let mut dice = Rng::with_seed(1);
    (0..=u16::MAX).flat_map(move |index| {
        let call = Step::Call { verb, instance: 0, input: dice.u16(usual.clone()) };
        [Step::numbered(index.wrapping_mul(40_503)), call]
    })
}

/// On the engine's own 6502, which is quick enough for this.
fn check_every_state(
    case: &Case,
    spec: &Spec,
    is_checked: fn(&Unit, Verb) -> bool,
) -> anyhow::Result<()> {
    let (unit, image) = (&spec.selectors[0].unit, encode(spec, &compile(spec)?)?);
    let mut cpu = sides::quick_cpu(&image);
    let (mut twin, mut compiled) =
        (Twin::new(spec, case), Compiled::new(&mut cpu, &image, spec, unit)?);
    for routine in unit.routines.iter().filter(|it| it.call.draws() && is_checked(unit, it.verb)) {
        // With some of the array filled, and some not.
        let opening = script::game(unit, 4 * unit.array_bytes(), false, &mut Rng::with_seed(1));
        let steps = opening.into_iter().chain(from_every_state(unit, routine.verb));
        script::compare(unit, steps, &mut twin, &mut compiled)?;
    }
    Ok(())
}

fn is_draw(_: &Unit, verb: Verb) -> bool {
    matches!(verb, Verb::Next | Verb::Pick)
}

#[test]
fn draws_agree_from_every_generator_state() {
    in_every_form(&selectors::usual(), |case, spec| check_every_state(case, spec, is_draw));
}

/// The cases take the forms in turn.
#[test]
fn other_routines_and_edge_sizes_agree_from_every_generator_state() {
    let (usual, edges) = (selectors::usual(), selectors::edges());
    let pairs: Vec<_> = usual.iter().zip(FORMS.into_iter().cycle()).collect();
    check_each(&pairs, |case, spec| {
        check_every_state(case, spec, |unit, verb| !is_draw(unit, verb))
    });
    let pairs: Vec<_> = edges.iter().zip(FORMS.into_iter().cycle()).collect();
    check_each(&pairs, |case, spec| check_every_state(case, spec, |_, _| true));
}

#[test]
fn whole_games_agree_in_an_emulator() {
    let (usual, edges) = (selectors::usual(), selectors::edges());
    let mut pairs: Vec<_> = usual.iter().flat_map(|case| FORMS.map(|form| (case, form))).collect();
    // Each edge has another form here than above.
    pairs.extend(edges.iter().zip(FORMS.into_iter().cycle().skip(1)));
    check_each(&pairs, |case, spec| {
        let (unit, assembly) = (&spec.selectors[0].unit, compile(spec)?);
        assert_eq!(slow_routines::arithmetic_helpers(&assembly), [""; 0]);
        let Bench { mut console, image, .. } = Bench::new(spec, &assembly)?;
        console.ram_mut().fill(0xD7);
        let (mut twin, mut compiled) =
            (Twin::new(spec, case), Compiled::new(&mut console, &image, spec, unit)?);
        let calls = if unit.state_bytes() + unit.array_bytes() > 100 { 40 } else { 400 };
        (0..3).try_for_each(|seed| {
            let steps = script::game(unit, calls, true, &mut Rng::with_seed(seed));
            script::compare(unit, steps, &mut twin, &mut compiled)
        })
    });
}

#[test]
fn every_kind_has_a_usual_case() {
    let kind = |case: &Case| spec(case, USUAL).selectors[0].declaration.name;
    let covered: BTreeSet<&str> = selectors::usual().iter().map(kind).collect();
    assert_eq!(covered, KINDS.iter().map(|kind| kind.name).collect());
}

#[test]
fn the_generators_agree_from_every_state_and_seed() {
    parallel::map(&FORMS, |form| {
        let spec = setting::spec(&form.keys(), &[""; 0]).unwrap();
        let unit = &spec.units()[0];
        let Bench { mut console, image, .. } = Bench::new(&spec, &compile(&spec).unwrap()).unwrap();
        let call = |verb, input| Step::Call { verb, instance: 0, input };
        let draws = (0..=u16::MAX).flat_map(|state| {
            let (set, byte) = (Step::numbered(state), state >> 3 >> (state % 8));
            [set, call(Verb::Next, 0), set, call(Verb::Stir, byte)]
        });
        // Seeding is the same code in both profiles.
        let seeds = (0..=u16::MAX).step_by(if *form == FORMS[1] { 61 } else { 1 });
        let steps = draws.chain(seeds.map(|seed| call(Verb::Seed, seed)));
        let mut compiled = Compiled::new(&mut console, &image, &spec, unit).unwrap();
        script::compare(unit, steps, &mut Host::new(&spec, unit), &mut compiled).unwrap();
    });
}

#[test]
fn a_balancer_agrees_after_a_reset_to_every_cap() {
    let cases: Vec<Case> =
        selectors::usual().into_iter().filter(|case| case.keys.contains("balancer")).collect();
    in_every_form(&cases, |case, spec| {
        let unit = &spec.selectors[0].unit;
        let Bench { mut console, image, .. } = Bench::new(spec, &compile(spec)?)?;
        let call = |verb, input| Step::Call { verb, instance: 0, input };
        let resets = (0..=255)
            .chain([1; 8])
            .flat_map(|cap| [call(Verb::Reset, cap)].into_iter().chain([call(Verb::Next, 0); 40]));
        let steps = [Step::numbered(1)].into_iter().chain(resets);
        let mut compiled = Compiled::new(&mut console, &image, spec, unit)?;
        script::compare(unit, steps, &mut Twin::new(spec, case), &mut compiled)
    });
}

#[test]
fn a_different_sequence_is_noticed() {
    let [right, wrong] = [6, 7].map(|count| {
        setting::spec(&USUAL.keys(), &[format!("kind = 'range', count = {count}")]).unwrap()
    });
    let (unit, image) =
        (&right.selectors[0].unit, encode(&wrong, &compile(&wrong).unwrap()).unwrap());
    let mut cpu = sides::quick_cpu(&image);
    let mut compiled = Compiled::new(&mut cpu, &image, &right, unit).unwrap();
    let steps = script::game(unit, 100, false, &mut Rng::with_seed(1));
    let error = script::compare(unit, steps, &mut Host::new(&right, unit), &mut compiled);
    assert!(format!("{:#}", error.unwrap_err()).contains("it gives Some(6)"));
}
