//! The promises that exported routines make. `Cartridge` checks their writes on every call.

use std::sync::LazyLock;

use nespick_cli::toolchain::Linked;
use nespick_harness::PowerOnRam::{self, Filled, Noise};
use nespick_lower::Assembly;

use crate::cartridge::{Cartridge, compile, link};
use crate::host::Host;
use crate::script::{Machine, SELECTORS, SPEC, play, start};

static PROFILES: LazyLock<[(Assembly, Linked); 2]> = LazyLock::new(|| {
    ["fast", "small"].map(|profile| {
        let assembly = compile(&format!("profile = '{profile}'\n{SPEC}"));
        let linked = link(&[&assembly], &[]);
        (assembly, linked)
    })
});

fn started<M: Machine>(mut machine: M, seed: u16) -> M {
    start(&mut machine, seed);
    machine
}

fn cartridges(ram: PowerOnRam) -> impl Iterator<Item = Cartridge<'static>> {
    PROFILES.iter().map(move |(assembly, linked)| Cartridge::new(assembly, linked, ram))
}

fn assert_same(found: &[(String, u16)], expected: &[(String, u16)]) {
    assert_eq!(found.len(), expected.len());
    for (index, (found, expected)) in found.iter().zip(expected).enumerate() {
        assert_eq!(found, expected, "result {index}");
    }
}

#[test]
fn routines_match_the_host_whatever_ram_held_at_power_on() {
    for (ram, seed) in [(Filled(0), 0), (Filled(0xFF), 0xFFFF), (Noise(1), 0x1234), (Noise(2), 77)]
    {
        let expected = play(&mut started(Host::new(), seed), 310);
        for wanted in [("tile_done", 1), ("cell_next", 255), ("drop_next", 1)] {
            assert!(expected.iter().any(|(routine, result)| (routine.as_str(), *result) == wanted));
        }
        for cartridge in cartridges(ram) {
            assert_same(&play(&mut started(cartridge, seed), 310), &expected);
        }
    }
}

#[test]
fn routines_return_on_zeroed_ram_before_any_init() {
    for (assembly, linked) in &*PROFILES {
        for routine in assembly.routines.iter().filter(|routine| routine.exported) {
            for seeded in [false, true] {
                let mut cartridge = Cartridge::new(assembly, linked, Filled(0));
                if seeded {
                    cartridge.call("rng_seed", Some(9));
                }
                for input in [0, 1, 29, 30, 128, 255].repeat(4) {
                    cartridge.call(&routine.name, Some(input));
                }
            }
        }
    }
}

#[test]
fn copying_the_state_to_another_console_continues_the_sequence() {
    for (saved, mut restored) in cartridges(Noise(3)).zip(cartridges(Noise(4))) {
        let mut saved = started(saved, 500);
        play(&mut saved, 17);
        for name in SELECTORS.into_iter().chain(["rng"]) {
            let state = format!("{name}_state");
            restored.variable(&state).copy_from_slice(saved.variable(&state));
        }
        restored.board().copy_from_slice(saved.board());
        assert_same(&play(&mut restored, 40), &play(&mut saved, 40));
    }
}

#[test]
fn an_nmi_at_every_instruction_disturbs_neither_copy() {
    let draws = SELECTORS.map(|name| format!("{name}_next"));
    let main = &PROFILES[0].0;
    let copy = compile(&format!("prefix = 'nmi_'\n{SPEC}"));
    let linked = link(&[main, &copy], &draws.clone().map(|routine| format!("nmi_{routine}")));

    let mut cartridge = Cartridge::new(main, &linked, Noise(5));
    cartridge.prefix = "nmi_";
    start(&mut cartridge, 2);
    (cartridge.prefix, cartridge.interrupted) = ("", true);
    start(&mut cartridge, 1);
    assert_same(&play(&mut cartridge, 4), &play(&mut started(Host::new(), 1), 4));

    let mut host = started(Host::new(), 2);
    assert!(cartridge.interrupts > 1000);
    for _ in 0..cartridge.interrupts {
        for routine in &draws {
            host.call(routine, None);
        }
    }
    (cartridge.prefix, cartridge.interrupted) = ("nmi_", false);
    assert_same(&play(&mut cartridge, 4), &play(&mut host, 4));
}

#[test]
fn an_nmi_that_shares_the_copy_does_disturb_it() {
    let main = &PROFILES[0].0;
    let linked = link(&[main], &["rng_next".into()]);
    let mut cartridge = started(Cartridge::new(main, &linked, Noise(5)), 1);
    cartridge.interrupted = true;
    let mut host = started(Host::new(), 1);
    assert_ne!(
        [(); 8].map(|()| cartridge.byte("rng_next")),
        [(); 8].map(|()| host.byte("rng_next"))
    );
}

/// The spec's limits are a copy of the library's, so try each of them on the library.
#[test]
fn the_smallest_and_largest_selectors_work() {
    let descending: Vec<u8> = (1..=255).rev().collect();
    let cases: [&[(String, u16)]; 3] = [
        &[
            ("'range', count = 1".into(), 0),
            ("'lru', items = 1, window = 1".into(), 0),
            ("'ring-lru', items = [0], window = 1".into(), 0),
            ("'no-repeat', count = 2".into(), 1),
            ("'free-cells', width = 1, height = 1".into(), 0),
            ("'bag', items = 1".into(), 0),
            ("'bag', items = [1, 1], no_repeat = true".into(), 1),
            ("'history', count = 2, depth = 1, rolls = 1".into(), 1),
            ("'weighted', weights = [1]".into(), 0),
            ("'pity', percent = 1, cap = 1".into(), 1),
            ("'sweep', count = 1".into(), 0),
        ],
        &[
            ("'range', count = 256".into(), 255),
            ("'lru', items = 255, window = 255".into(), 254),
            (format!("'ring-lru', items = {descending:?}, window = 255"), 255),
            ("'no-repeat', count = 256".into(), 255),
            ("'balancer', max_run = 255".into(), 1),
            ("'bag', items = 255, no_repeat = true, not_first = [254]".into(), 254),
            ("'history', count = 255, depth = 255, rolls = 255".into(), 254),
            (format!("'weighted', weights = {:?}", [1; 256]), 255),
            ("'pity', percent = 99, cap = 65535".into(), 1),
            ("'sweep', count = 65535".into(), 255),
        ],
        &[
            ("'lru', items = 230, window = 200, zeropage = true".into(), 229),
            ("'free-cells', width = 17, height = 15".into(), 254),
        ],
    ];
    for selectors in cases {
        let tables = selectors
            .iter()
            .enumerate()
            .map(|(index, (keys, _))| format!("s{index} = {{ kind = {keys} }}\n"));
        let assembly = compile(&format!("[selectors]\n{}", tables.collect::<String>()));
        let linked = link(&[&assembly], &[]);
        let mut cartridge = Cartridge::new(&assembly, &linked, Filled(0));
        cartridge.call("rng_seed", Some(3));
        for (index, (keys, largest)) in selectors.iter().enumerate() {
            cartridge.call(&format!("s{index}_init"), None);
            let picks: Vec<u16> =
                (0..50).map(|_| cartridge.byte(&format!("s{index}_next"))).collect();
            let top = picks.iter().max().unwrap();
            assert!(top <= largest, "{keys}: {picks:?}");
            assert!(
                *top >= largest.div_ceil(2) || keys.contains("free-cells"),
                "{keys}: {picks:?}"
            );
        }
    }
}
