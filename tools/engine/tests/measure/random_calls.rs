//! Every routine of every kind, called at random.

use nespick_engine::kinds::KINDS;
use nespick_engine::kinds::Machine;
use nespick_engine::measure::{self, Linked};
use nespick_engine::unit::{Array, Values, Verb};
use nespick_engine::{Built, Spec, compile};
use nespick_harness::{Console, Registers, Setup, nrom_image};
use nespick_lower::Placement;

use crate::rig::{self, FAIR32, Rig, SETTINGS, every_state};

/// The rig checks each call against its cost. This checks the ranges that the cost took on trust.
pub fn play(rig: &mut Rig, calls: usize) {
    let unit = rig.unit().clone();
    for instance in 0..unit.instances.unwrap_or(1) {
        rig.instance = instance;
        rig.start();
    }
    for _ in 0..calls {
        rig.instance = rig.dice.u8(..=unit.instances.unwrap_or(0).saturating_add(1));
        let routine = &unit.routines[rig.dice.usize(..unit.routines.len())];
        let usual = routine.input.as_ref().map_or(0..=0, |input| input.usual.clone());
        let input = [rig.dice.u16(usual), rig.dice.u16(..8), rig.dice.u16(..)][rig.dice.usize(..3)];
        match routine.verb {
            // A reset leaves the spec's ranges, so it is undone.
            Verb::Reset => {
                rig.call(Verb::Reset, input);
                rig.call(Verb::Init, 0);
            }
            Verb::Init if rig.dice.u8(..32) > 0 => change_array(rig),
            Verb::Filled | Verb::Freed if usize::from(input) < unit.array_bytes() => {
                change_array(rig);
            }
            verb => drop(rig.call(verb, input)),
        }
        for state in rig.state().chunks(unit.state_bytes().max(1)) {
            for (offset, field) in unit.layout() {
                let is_in_range = match (&field.values, &state[offset..][..field.bytes]) {
                    (Values::Bytes(range), bytes) => bytes.iter().all(|byte| range.contains(byte)),
                    (&Values::Word { max, step }, bytes) => {
                        let word = u16::from_le_bytes([bytes[0], bytes[1]]);
                        word <= max && word.is_multiple_of(step)
                    }
                };
                assert!(is_in_range, "{} of {} in {state:?}", field.name, unit.title);
            }
        }
    }
}

/// Fills or empties up to the whole array, and tells a pool.
fn change_array(rig: &mut Rig) {
    let (len, fills) = (rig.unit().array_bytes(), rig.dice.u8(..3) > 0);
    for _ in 0..rig.dice.usize(..=len) >> rig.dice.usize(..4) {
        let (cell, byte) = (rig.dice.usize(..len), if fills { rig.dice.u8(1..) } else { 0 });
        let was_empty = std::mem::replace(&mut rig.array()[cell], byte) == 0;
        if was_empty == fills && matches!(rig.unit().array, Some(Array::Board { .. })) {
            rig.call(if fills { Verb::Filled } else { Verb::Freed }, cell as u16);
        }
    }
}

/// The keys of each kind's examples.
fn examples() -> impl Iterator<Item = String> {
    KINDS
        .iter()
        .flat_map(|kind| kind.examples.iter().map(|keys| format!("kind = '{}'\n{keys}", kind.name)))
}

/// Each example has the first settings, and the others in turn.
#[test]
fn no_call_passes_its_cost_with_fair16() {
    nespick_harness::parallel::map(&Vec::from_iter(examples().enumerate()), |(number, keys)| {
        for settings in [SETTINGS[0], SETTINGS[1 + number % (SETTINGS.len() - 1)]] {
            play(&mut Rig::new(settings, keys), 500);
        }
    });
}

#[test]
fn no_call_passes_its_cost_with_fair32() {
    examples().for_each(|keys| play(&mut Rig::new(FAIR32, &keys), 500));
}

/// The most redraws are those of the generator's longest run of the bits that they need.
#[test]
fn a_bound_on_fair32_allows_for_its_longest_run() {
    let [in_a_row, alternate] = nespick::rule::fair32::LONGEST_RUNS;
    for (count, redraws) in
        [(129, in_a_row[0]), (6, in_a_row[1]), (7, in_a_row[2]), (1025, alternate[0])]
    {
        let rig = Rig::new(FAIR32, &format!("kind = 'range'; count = {count}"));
        let turn = (if count > 256 { 2 } else { 1 }) * 56;
        let (cost, redraws) = (rig.cost("s_next"), u32::from(redraws));
        let allowed = cost.min + redraws * turn..=cost.min + (redraws + 1) * (turn + 20);
        assert!(allowed.contains(&cost.worst), "{count}: {cost:?}");
    }
}

#[test]
fn no_call_of_any_instance_passes_its_cost() {
    let mut played = 0;
    for (number, keys) in examples().enumerate() {
        let more = ["instances = 3\nzeropage = true", "instances = 40"][number % 2];
        let keys = format!("{keys}\n{more}");
        // Only a selector with a state has instances that differ, and not every kind allows them.
        let spec = Spec::parse(&format!("segments.bss = 'WORK'\n[selectors.s]\n{keys}"));
        if spec.is_ok_and(|spec| spec.selectors[0].unit.state_bytes() > 0) {
            play(&mut Rig::new(SETTINGS.get(number / 2 % 5).unwrap_or(&FAIR32), &keys), 500);
            played += 1;
        }
    }
    assert!(played >= 15, "{played}");
}

#[test]
fn no_call_of_a_stream_passes_its_cost() {
    let examples = Vec::from_iter(examples().enumerate());
    nespick_harness::parallel::map(&examples, |(number, keys)| {
        let settings = SETTINGS.get(number % 5).unwrap_or(&FAIR32);
        play(&mut Rig::new(settings, &format!("{keys}\nstream = 'own'")), 300);
    });
}

#[test]
fn on_the_game_s_generator_each_redraw_adds_no_more_than_is_stated() {
    for (keys, input, bytes) in [
        ("kind = 'range'; count = 6", 0, 1),
        ("kind = 'range'; count = 320", 0, 2),
        ("kind = 'below'", 5, 1),
        ("kind = 'lru'; items = 9; window = 5", 0, 1),
    ] {
        let mut rig = Rig::new("generator.call = 'rand'", keys);
        let (entry, cost) = (rig.address("s_next"), rig.cost("s_next").clone());
        let fresh = rig.cpu.clone();
        for redraws in 0..40 {
            rig.cpu = fresh.clone();
            rig.cpu.ram()[Linked::POOL][1..][..bytes * redraws as usize].fill(0xFF);
            let taken = rig.run(entry, 0, Registers::ax(input)).1.bound;
            let stated = cost.bound + redraws * cost.redraw;
            assert!((stated / 2..=stated).contains(&taken), "{keys}: {taken} beside {stated}");
        }
    }
}

#[test]
fn no_flip_passes_the_bound_after_a_reset_to_any_max_run() {
    for settings in [SETTINGS[0], SETTINGS[3]] {
        let mut rig = Rig::new(settings, "kind = 'balancer'; max_run = 5");
        let (next, mut slowest) = (rig.address("s_next"), 0);
        for max_run in [1, 100, 128] {
            rig.call(Verb::Reset, max_run);
            let state = rig.state().to_vec();
            for generator in every_state() {
                rig.state().copy_from_slice(&state);
                slowest = slowest.max(rig.run(next, generator, Default::default()).1.bound);
            }
        }
        let bound = rig.cost("s_next").bound;
        assert!((slowest..slowest + 10).contains(&bound), "{bound} for {slowest}");
    }
}

/// In the emulator, which charges for the pages that are really crossed.
#[test]
fn the_bound_holds_wherever_things_are_linked() {
    let mut was_past_worst = false;
    for keys in [
        "kind = 'lru'; items = 12; window = 8",
        "kind = 'lru'; items = 12; window = 8; instances = 30",
        "kind = 'bag'; items = 100; instances = 3",
    ] {
        let spec = rig::spec("", keys);
        let assembly = compile(&spec).unwrap();
        let costs = measure::measure(&spec, &assembly).unwrap();
        let mut dice = fastrand::Rng::with_seed(1);
        for shift in (0..256).step_by(13) {
            let (ram, code) = (0x300 - shift / 2, 0x8000 + shift);
            let image = assembly.encode(&Placement { ram, code, ..Placement::default() }).unwrap();
            let rom = nrom_image(&image.memory[0x8000..]);
            let mut console = Console::new(&rom, Setup::CPU_ONLY).unwrap();
            for round in 0..40 {
                let symbol = if round < 3 { "s_init" } else { "s_next" };
                console.write(0, &dice.u16(0x100..).to_le_bytes());
                let registers = Registers { x: [0, 1, 29][round % 3], ..Registers::default() };
                let cycles = console.call(image.symbols[symbol], registers, 99_999).unwrap().cycles;
                let cost = costs.get(symbol).unwrap();
                assert!(cycles <= cost.bound, "{symbol} of {keys}: {cycles} against {cost:?}");
                was_past_worst |= cycles > cost.worst;
            }
        }
    }
    assert!(was_past_worst, "no layout crossed a page");
}

#[test]
fn max_cycles_allows_for_a_reset_and_advises_omitting_it() {
    let keys = "kind = 'balancer'; max_run = 5; max_cycles = 170";
    let refusal = Built::new(&rig::spec("", keys)).unwrap_err().to_string();
    assert!(refusal.contains("omit its reset, which gives"), "{refusal}");
    Built::new(&rig::spec("omit = ['s_reset']", keys)).unwrap();
}

#[test]
fn a_balancer_whose_reset_is_omitted_is_quicker_and_has_one_worst_case() {
    let [open, fixed] =
        ["", "omit = ['s_reset']"].map(|omit| Rig::new(omit, "kind = 'balancer'; max_run = 5"));
    let (open, fixed) = (open.cost("s_next"), fixed.cost("s_next"));
    assert!(fixed.mean < open.mean && fixed.worst < open.worst, "{fixed:?} against {open:?}");
    assert_eq!((open.assumes.is_some(), fixed.assumes.is_some()), (true, false));
}

#[test]
fn only_the_exported_routines_have_costs_and_under_their_prefixed_names() {
    let settings = "prefix = 'p2_'\nomit = ['rng_next', 's_init']";
    let spec = rig::spec(settings, "kind = 'bag'; items = 7");
    let linked = Linked::new(&spec, &compile(&spec).unwrap()).unwrap();
    let costs = measure::measure_on(&spec, &linked).unwrap();
    let symbols = ["p2_rng_seed", "p2_rng_next", "p2_s_init", "p2_s_next", "s_next"];
    assert_eq!(symbols.map(|it| costs.get(it).is_some()), [true, false, false, true, false]);
    let with_init = Rig::new("", "kind = 'bag'; items = 7");
    assert!((costs.get("p2_s_next").unwrap().mean - with_init.cost("s_next").mean).abs() < 1.0);
}
