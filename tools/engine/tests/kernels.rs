//! What the agreement of exports with the library's types cannot show: every size of a few kinds,
//! and the index checks that only the host has.

use nespick::{Balancer, Fair32, Rng, Source, State};
use nespick_engine::Spec;
use nespick_engine::kinds::KINDS;
use nespick_engine::play::Player;
use nespick_engine::spec::{AnyRng, FAIR16, FAIR32};
use nespick_engine::unit::Verb;

fn spec(keys: &str) -> Spec {
    Spec::parse(&format!("[selectors.it]\n{keys}")).unwrap()
}

#[test]
fn a_balancer_with_its_cap_built_in_flips_as_any_other() {
    for cap in 1..=255 {
        let text =
            format!("omit = ['it_reset']\nselectors.it = {{ kind = 'balancer', max_run = {cap} }}");
        let spec = Spec::parse(&text).unwrap();
        let (mut player, mut ours, mut theirs) =
            (Player::new(&spec.selectors[0]), Rng::new(1), Rng::new(1));
        let (mut balancer, mut saved) = (Balancer::from_rng(cap, &mut theirs), [0; 3]);
        player.start(&mut ours);
        for _ in 0..600 {
            balancer.save(&mut saved).unwrap();
            assert_eq!(player.state, saved);
            assert_eq!(player.draw(&mut ours), balancer.next(&mut theirs).into());
        }
    }
}

#[test]
fn every_length_of_the_games_array() {
    let (mut ours, mut theirs, mut noise) = (Rng::new(1), Rng::new(1), Rng::new(2));
    for len in 0..=255u8 {
        let mut array: Vec<u8> = (0..len).map(|_| noise.next_byte() & 7).collect();
        let mut run = |keys: String, array: &mut [u8]| {
            let call = spec(&keys).selectors[0].unit.routine(Verb::Next).unwrap().call.clone();
            call.run(&mut [], array, len.into(), &mut ours)
        };
        let below = run("kind = 'below'".into(), &mut []);
        assert_eq!(below, nespick::up_to(&mut theirs, len.wrapping_sub(1)).into());
        for count in [String::new(), format!("count = {len}")].iter().take(usize::from(len) + 1) {
            for (mask, wanted) in [(255, "nonzero"), (255, "zero"), (4, "nonzero"), (8, "nonzero")]
            {
                let keys = format!(
                    "kind = 'choose'\narray = 'all'\nmask = {mask}\nwhere = '{wanted}'\n{count}"
                );
                let index = nespick::choose(&mut theirs, &array, |it| {
                    (it & mask == 0) == (wanted == "zero")
                });
                assert_eq!(usize::from(run(keys, &mut array)), index.unwrap_or(255));
            }
            let mut expected = array.clone();
            nespick::shuffle(&mut theirs, &mut expected);
            run(format!("kind = 'shuffle'\narray = 'all'\n{count}"), &mut array);
            assert_eq!(array, expected);
        }
    }
}

/// A game may call a routine before `rng_seed` and `NAME_init`.
#[test]
fn cleared_ram_hangs_nothing_and_stays_in_bounds() {
    let examples =
        KINDS.iter().flat_map(|kind| kind.examples.iter().map(|keys| (kind.name, *keys)));
    let largest = [
        ("lru", "items = 255\nwindow = 129"),
        ("lru", "capacity = 255\nwindow = 129"),
        ("ring-lru", "items = 255\nwindow = 129"),
        ("bag", "items = 255\nno_repeat = true\npreview = 4"),
        ("bag", "capacity = 255\nno_repeat = true"),
        ("history", "count = 129\ndepth = 4\nrolls = 6\nnot_first = [0]"),
        ("sweep", "count = 32769"),
    ];
    for (kind, keys) in examples.chain(largest) {
        let spec = spec(&format!("kind = '{kind}'\n{keys}"));
        for routine in &spec.selectors[0].unit.routines {
            let mut player = Player::new(&spec.selectors[0]);
            let mut rng = AnyRng::from_state(&FAIR16, &[0; 2]);
            for _ in 0..100 {
                let mut patience = 0..10_000;
                let mut source = || patience.next().map(|_| rng.next_byte()).expect("it hangs");
                player.call(routine.verb, 0, &mut source);
            }
        }
    }
}

#[test]
fn the_generators_calls_do_what_the_library_does() {
    for seed in 0..=u16::MAX {
        let [mut short, mut long] = [&FAIR16, &FAIR32].map(|it| AnyRng::new(it, seed));
        let (mut fair16, mut fair32, byte) = (Rng::new(seed), Fair32::new(seed), seed as u8);
        short.stir(byte);
        long.stir(byte);
        fair16.stir(byte);
        fair32.stir(byte);
        assert_eq!([short.next_byte(), long.next_byte()], [fair16.next_byte(), fair32.next_byte()]);
        assert_eq!(
            (short.state(), long.state()),
            (&fair16.state().to_le_bytes()[..], &fair32.state()[..])
        );
    }
}
