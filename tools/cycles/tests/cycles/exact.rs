//! Small routines, whose extremes must be those of running every call.

use nespick_cycles::{Analyser, Cpu, Error, Extremes, Period, Place, Registers, Unknown};

use crate::support::{DRAW, GENERATORS, routine, time};

const RTS: u8 = 0x60;

fn extremes(code: &[u8], unknowns: &[Unknown]) -> [Result<Extremes, Error>; 2] {
    GENERATORS.each_ref().map(|generator| {
        Analyser::new(&generator.image(code), generator.listed()).extremes(&routine(unknowns))
    })
}

/// The routine takes one of `inputs` in X.
fn check(code: &[&[u8]], inputs: &[u8]) {
    let code = code.concat();
    let found = extremes(&code, &[Unknown::Byte(Place::X, inputs.iter().copied().collect())]);
    for (generator, found) in GENERATORS.iter().zip(found) {
        let mut cpu = Cpu::new(&generator.image(&code));
        let (found, mut all) = (found.unwrap(), (u32::MAX, 0, 0));
        for (&state, &limit) in generator.period.states().iter().zip(&found.by_state) {
            let mut worst = 0;
            for &x in inputs {
                let timing = time(&mut cpu, state, Registers { x, ..Registers::default() });
                worst = timing.cycles.max(worst);
                all = (all.0.min(timing.cycles), all.1.max(worst), all.2.max(timing.bound));
            }
            assert_eq!(limit, worst as f32);
        }
        assert_eq!((found.min, found.worst, found.bound), all);
    }
}

#[test]
fn a_redraw_and_then_a_loop_on_its_value() {
    check(&[&DRAW, &[0x29, 7, 0xC9, 5, 0xB0, 0xF7], &[0xAA, 0xCA, 0x10, 0xFD, RTS]], &[0]);
}

#[test]
fn a_limit_known_only_at_run_time() {
    check(&[&[0x86, 0x20], &DRAW, &[0xC5, 0x20, 0xB0, 0xF9, RTS]], &[90, 129, 255]);
}

#[test]
fn several_redraws_in_a_row() {
    check(&[&DRAW, &[0xC9, 150, 0xB0, 0xF9, 0xCA, 0xD0, 0xF6, RTS]], &[1, 5]);
}

#[test]
fn a_redraw_of_two_bytes_that_tests_the_first_last() {
    let test = [0xC9, 0x40, 0x68, 0xE9, 0x90, 0xB0, 0xF2, RTS];
    check(&[&DRAW, &[0x48], &DRAW, &test], &[0]);
}

#[test]
fn a_loop_that_might_not_end_is_an_error() {
    let waits_on_memory = [0xAD, 0x00, 0x03, 0xD0, 0xFB, RTS];
    assert_eq!(extremes(&waits_on_memory, &[]).map(Result::err), [Some(Error::Endless(0x8000)); 2]);
    let draws_below_x = [&[0x86, 0x20], &DRAW[..], &[0xC5, 0x20, 0xB0, 0xF9, RTS]].concat();
    for result in extremes(&draws_below_x, &[Unknown::Byte(Place::X, (0..=9).into())]) {
        assert!(matches!(result, Err(Error::Endless(_))));
    }
}

#[test]
fn nothing_follows_a_branch_that_is_said_to_be_sure() {
    let skips_a_trap = [0xB0, 2, 0x90, 0xFE, RTS];
    let mut image = GENERATORS[0].image(&skips_a_trap);
    assert!(Analyser::new(&image, None).extremes(&routine([])).is_err());
    image.sure_branches.push(0x8000);
    let found = Analyser::new(&image, None).extremes(&routine([])).unwrap();
    assert_eq!((found.min, found.worst, found.bound), (15, 15, 16));
}

#[test]
fn an_instruction_that_cannot_be_followed_is_an_error() {
    for opcode in [0x00, 0x02, 0x6C] {
        let refusal = Some(Error::Unsupported { address: 0x8001, opcode });
        assert_eq!(extremes(&[0xEA, opcode], &[]).map(Result::err), [refusal; 2]);
    }
}

#[test]
fn a_generator_with_a_short_period_is_refused() {
    let result = Period::new([1, 0], |state| {
        state.reverse();
        state[0]
    });
    assert_eq!(result.err(), Some(Error::Generator));
}
