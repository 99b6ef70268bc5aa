//! The recipes that use a game's own data and routines, called as that game would.

use std::collections::{BTreeMap, BTreeSet};

use nespick::{Bag, Rng, State};
use nespick_bench::Bench;
use nespick_engine::export::{files, syntax::CA65};
use nespick_engine::{Spec, compile};

const CALLS: u16 = 4000;

macro_rules! recipe {
    ($name:literal) => {
        include_str!(concat!("../../../../examples/specs/", $name, ".toml"))
    };
}

/// The export, seeded, beside the game's own source.
fn game(spec: &str, source: &str) -> Bench {
    let spec = Spec::parse(spec).unwrap();
    let export = files(&spec, &compile(&spec).unwrap(), &Default::default(), &CA65).unwrap();
    let mut bench = Bench::assemble(&format!("{source}\n{}", export[0].text)).unwrap();
    if spec.game_generator.is_none() {
        bench.call("rng_seed", 1985).unwrap();
    }
    bench
}

fn call(game: &mut Bench, routine: &str, a: u8, x: u8) -> u8 {
    game.call(routine, u16::from_le_bytes([a, x])).unwrap().registers.a
}

/// Holds each result to within four standard deviations of its weight's share.
#[track_caller]
fn assert_weights(game: &mut Bench, routine: &str, input: u8, weights: &[(u8, u32)]) {
    let mut seen = BTreeMap::new();
    (0..CALLS).for_each(|_| *seen.entry(call(game, routine, input, 0)).or_insert(0.0) += 1.0);
    assert!(seen.keys().eq(weights.iter().map(|(result, _)| result)), "{seen:?}");
    let sum = f64::from(weights.iter().map(|it| it.1).sum::<u32>());
    for &(result, weight) in weights {
        let due = f64::from(CALLS) * f64::from(weight) / sum;
        assert!((seen[&result] - due).abs() < 4.0 * due.sqrt(), "{result} in {seen:?}");
    }
}

#[track_caller]
fn assert_even(game: &mut Bench, routine: &str, input: u8, results: &[u8]) {
    assert_weights(game, routine, input, &Vec::from_iter(results.iter().map(|&it| (it, 1))));
}

#[test]
fn a_house_that_is_destroyed_but_no_silo() {
    let source = ".bss\nstanding: .res 12\n.code
        can_rebuild: tax\nlda standing,x\nora is_silo,x\neor #1\nrts
        is_silo: .byte 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0";
    let mut game = game(recipe!("rebuild"), source);
    game.write("standing", &[0, 1, 0, 1, 1, 0, 1, 1, 1, 0, 1, 0]).unwrap();
    assert_even(&mut game, "house_next", 0, &[0, 5, 11]);
    game.write("standing", &[1, 1, 0, 1, 1, 1, 1, 1, 1, 0, 1, 1]).unwrap();
    assert_even(&mut game, "house_next", 0, &[255]);
}

#[test]
fn a_row_where_a_cloud_fits() {
    let source = ".bss\nsky: .res 9\n.code
        fits: tay\nlda sky,y\nora sky+1,y\nbeq @free\nlda #$FF\n@free: eor #$FF\nrts";
    let mut game = game("selectors.row = { kind = 'choose', test = 'fits', count = 8 }", source);
    game.write("sky", &[0, 0, 0, 5, 0, 9, 0, 0, 1]).unwrap();
    assert_even(&mut game, "row_next", 0, &[0, 1, 6]);
}

#[test]
fn a_free_column_for_either_player() {
    let mut game = game(recipe!("columns"), ".bss\nmap: .res 256");
    let mut map = [7; 256];
    [16, 17, 112, 128, 160, 175, 208].into_iter().for_each(|cell| map[cell] = 0);
    game.write("map", &map).unwrap();
    assert_even(&mut game, "left_next", 0, &[1, 7]);
    assert_even(&mut game, "right_next", 0, &[0, 2, 5]);
}

#[test]
fn any_villager_but_one_and_a_ladder_outside_a_gap() {
    let mut village = game("selectors.who = { kind = 'range', count = 5, avoid = 1 }", "");
    assert_even(&mut village, "who_next", 2, &[0, 1, 3, 4]);
    assert_even(&mut village, "who_next", 255, &[0, 1, 2, 3, 4]);
    let mut tower = game(recipe!("ladder"), "");
    for gap in [0, 6, 14] {
        let outside = (0..16).filter(|column| !(gap..gap + 3).contains(column));
        assert_even(&mut tower, "ladder_next", gap, &Vec::from_iter(outside));
    }
    let mut closet = game("selectors.who = { kind = 'range', count = 3, avoid = 3 }", "");
    assert_even(&mut closet, "who_next", 0, &[255]);
}

#[test]
fn a_drop_rate_for_each_enemy() {
    let mut game = game(recipe!("drop-rates"), "");
    assert_weights(&mut game, "drops_next", 0, &[(0, 127), (1, 1)]);
    assert_weights(&mut game, "drops_next", 1, &[(0, 91), (1, 5)]);
    assert_weights(&mut game, "drops_next", 2, &[(0, 3), (1, 1)]);
    assert_even(&mut game, "drops_next", 3, &[1]);
}

#[test]
fn each_zone_has_its_own_monsters() {
    let mut game = game(recipe!("encounters"), "SLIME = 20\nBAT = 31\nWOLF = 45\nDRAGON = 200");
    assert_weights(&mut game, "monster_next", 0, &[(20, 3), (31, 1)]);
    assert_weights(&mut game, "monster_next", 1, &[(31, 4), (45, 3), (200, 1)]);
}

#[test]
fn weights_that_the_game_changes() {
    let mut game = game(recipe!("threat"), ".bss\nthreat: .res 4");
    assert_even(&mut game, "victim_next", 0, &[255]);
    game.write("threat", &[250, 0, 200, 50]).unwrap();
    assert_weights(&mut game, "victim_next", 0, &[(0, 5), (2, 4), (3, 1)]);
    game.write("threat", &[0, 1, 0, 2]).unwrap();
    assert_weights(&mut game, "victim_next", 0, &[(1, 1), (3, 2)]);
}

#[test]
fn six_coins_and_three_hearts_with_those_left_in_the_round() {
    let mut game = game(recipe!("pickups"), "");
    call(&mut game, "pickup_init", 0, 0);
    for _ in 0..20 {
        let hearts = (1..=9).rev().map(|left| {
            assert_eq!(call(&mut game, "pickup_left", 0, 0), left);
            call(&mut game, "pickup_next", 0, 0)
        });
        assert_eq!(hearts.sum::<u8>(), 3);
    }
}

#[test]
fn two_players_get_the_pieces_that_rust_does_at_their_own_pace() {
    let mut game = game(recipe!("two-players"), "");
    call(&mut game, "piece_init", 0, 0);
    call(&mut game, "spark_init", 0, 0);
    let mut own = Rng::fork(&mut Rng::new(1985));
    let player = (Bag::<7>::from_rng(&mut own), own);
    let mut players = [player.clone(), player];
    let mut dice = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        call(&mut game, ["rng_next", "spark_next"][dice.usize(..2)], 0, 0);
        let number = u8::from(dice.u8(..4) == 0);
        let (bag, rng) = &mut players[usize::from(number)];
        assert_eq!(call(&mut game, "piece_next", 0, number), bag.next(rng));
    }
    let mut saved = [0; 20];
    players.save(&mut saved).unwrap();
    assert_eq!(game.read("piece_state", 20).unwrap(), saved);
}

#[test]
fn two_players_and_an_nmi_effect_take_under_700_bytes() {
    let usage = compile(&Spec::parse(recipe!("two-players")).unwrap()).unwrap().usage();
    assert!(usage.code + usage.rodata < 700, "{usage:?}");
}

#[test]
fn a_stream_writes_nothing_that_the_routines_it_interrupts_do() {
    let more = "[selectors.wall]\nkind = 'bag'\nitems = 9\n[selectors.glint]\nkind = 'bag'\nitems = 9\nstream = 'own'";
    let mut game = game(&format!("{}{more}", recipe!("two-players")), "");
    game.console.watch_writes(0..=0x7FF);
    for routine in ["piece_init", "wall_init", "glint_init"] {
        call(&mut game, routine, 0, 0);
    }
    let mut written = |routines: &[&str]| {
        game.console.take_writes();
        (0..100).for_each(|turn| _ = call(&mut game, routines[turn % routines.len()], 9, 1));
        let addresses = game.console.take_writes().into_iter().map(|write| write.address);
        BTreeSet::from_iter(addresses.filter(|address| address >> 8 != 1))
    };
    let (nmi, main) = (written(&["glint_next"]), written(&["piece_next", "wall_next", "rng_stir"]));
    assert!(nmi.len() > 10 && nmi.is_disjoint(&main), "{nmi:?} beside {main:?}");
}

#[test]
fn an_lru_on_the_game_s_generator_takes_its_bytes_and_at_most_50_of_rom() {
    let source = ".zeropage\ntemp: .res 2\n.code\nrand8: ldy #0\nlda $0700\nrts";
    let mut game = game(recipe!("own-generator"), source);
    let mut model = nespick::Lru::<12, 8>::new();
    call(&mut game, "target_init", 0, 0);
    for byte in 0..=255 {
        game.console.write(0x700, &[byte]);
        assert_eq!(call(&mut game, "target_next", 0, 0), model.next(&mut || byte));
    }
    let plain = "generator.call = 'rand8'\nselectors.it = { kind = 'lru', items = 12, window = 8 }";
    for spec in [recipe!("own-generator"), plain] {
        let usage = compile(&Spec::parse(spec).unwrap()).unwrap().usage();
        assert!(usage.code + usage.rodata <= 50, "{usage:?}");
    }
}
