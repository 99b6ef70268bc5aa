//! Positions that random games seldom reach.

use nespick::go::{Color, Playout, Position, VetoBalancer};
use nespick::Rng;

/// Sets up rows of `x` for Black and `o` for White, with Black to play.
fn set_up<const WIDTH: usize, const HEIGHT: usize, const AREA: usize>(
    rows: [&str; HEIGHT],
) -> Position<WIDTH, HEIGHT, AREA> {
    let mut position = Position::new();
    for (cell, mark) in (0..=255).zip(rows.concat().chars()) {
        match mark {
            'x' => {
                position.play(cell).unwrap();
                position.pass();
            }
            'o' => {
                position.pass();
                position.play(cell).unwrap();
            }
            _ => {}
        }
    }
    position
}

#[test]
fn a_ko_cannot_be_retaken_at_once() {
    let mut position = set_up::<4, 3, 12>([".xo.", "xo.o", ".xo."]);
    position.play(6).unwrap();
    assert_eq!(position.captured(), [5]);
    assert!(position.play(5).is_err());
    assert_eq!((position.to_play(), position.captured()), (Color::White, &[5][..]));
    position.pass();
    position.pass();
    position.play(5).unwrap();
    assert_eq!(position.captured(), [6]);
}

#[test]
fn cells_off_the_board_are_refused() {
    let mut position = Position::<9, 9, 81>::new();
    assert!(position.play(81).is_err());
    assert!(!position.accepts(255, &mut VetoBalancer::<1>::new()));
    assert_eq!(position.stone(81), None);
}

#[test]
fn a_seki_is_left_alone_while_vetoes_last() {
    let mut veto = VetoBalancer::<2>::new();
    let position = set_up::<4, 3, 12>(["xx.o", "xxoo", "xx.o"]);
    assert_eq!([(); 3].map(|()| position.accepts(2, &mut veto)), [false, false, true]);
}

#[test]
fn nakade_shapes_are_not_vetoed() {
    // The move is at `*`, and both players share that liberty and one other.
    for (rows, is_nakade) in [
        (["ooooo", "ox*oo", "oxx.o", "ooooo", "ooooo"], true),
        (["ooooo", "oxx*o", "oox.o", "ooooo", "ooooo"], true),
        (["ooooo", "oxx*o", "oxx.o", "ooooo", "ooooo"], true),
        (["ooooo", "oo*.o", "oxxxo", "ooxoo", "ooooo"], true),
        (["ooooo", "ox*.o", "oxxxo", "ooxoo", "ooooo"], true),
        (["ooooo", "oxx*o", "ox.oo", "ooooo", "ooooo"], false),
        (["ooooo", "oxx*o", "oxxxo", "oo.oo", "ooooo"], false),
        (["oo*oo", "ooxoo", "oxxxo", "oox.o", "ooooo"], false),
    ] {
        let cell = rows.concat().find('*').unwrap() as u8;
        let accepted = set_up::<5, 5, 25>(rows).accepts(cell, &mut VetoBalancer::<1>::new());
        assert_eq!(accepted, is_nakade, "{rows:?}");
    }
}

#[test]
fn a_block_with_over_255_contacts_is_not_taken_for_dead() {
    // Diagonal staircases, joined along two edges, touch their 75 eyes about 280 times.
    let (eyes, stairs): (Vec<u8>, Vec<u8>) = (0..255)
        .partition(|cell| (cell / 17 + cell % 17) % 3 == 0 && cell % 17 != 0 && cell / 17 != 14);
    let mut position = Position::<17, 15, 255>::new();
    for cell in stairs {
        position.play(cell).unwrap();
        position.pass();
    }
    for (filled, &eye) in eyes.iter().enumerate().take(eyes.len() - 2) {
        position.play(eye).unwrap();
        assert!(eyes[filled + 1..].iter().all(|&other| !position.is_legal(other)), "{filled}");
        position.pass();
    }
}

#[test]
fn vetoes_are_granted_within_the_margin() {
    let mut veto: VetoBalancer = VetoBalancer::new();
    assert_eq!((0..300).filter(|_| veto.request(Color::Black)).count(), 100);
    assert_eq!((0..300).filter(|_| veto.request(Color::White)).count(), 200);
    assert!(veto.request(Color::Black));
}

#[test]
fn area_counts_stones_and_what_only_they_reach() {
    let position = set_up::<6, 2, 12>([".x.o..", ".x.oo."]);
    let score = position.score(0);
    assert_eq!((score.black, score.white, score.lead_halves()), (4, 6, -4));
    let winners = [-5, -4, -3, 15].map(|komi_halves| position.score(komi_halves).winner());
    assert_eq!(winners, [Some(Color::Black), None, Some(Color::White), Some(Color::White)]);
    assert_eq!(Position::<9, 9, 81>::new().score(13).lead_halves(), -13);
}

#[test]
fn stones_without_liberties_cannot_be_set_up() {
    let mut position = Position::<3, 1, 3>::new();
    let stones = [Some(Color::Black), Some(Color::White), None];
    assert!(position.set_up(Color::White, |cell| stones[usize::from(cell)]).is_err());
    assert_eq!((position.stone(1), position.to_play()), (None, Color::Black));
}

#[test]
fn a_playout_from_a_position_keeps_its_turn_and_its_ko() {
    let mut position = set_up::<4, 3, 12>([".xo.", "xo.o", ".xo."]);
    position.play(6).unwrap();
    let mut game = Playout::new();
    for seed in 0..50 {
        let mut rng = Rng::new(seed);
        game.start_from(&position, &mut rng);
        assert_eq!((game.position().to_play(), game.moves()), (Color::White, 0));
        assert_ne!(game.step(0, &mut rng), Some(5));
        while !game.is_over() {
            game.step(0, &mut rng);
            assert!(game.pool().is_consistent(game.position()));
        }
    }
}

#[test]
fn repeated_playouts_on_a_16_bit_generator_loop_within_a_few_hundred_games() {
    let (mut game, mut rng) = (Playout::<9, 9, 81>::new(), Rng::new(1));
    let mut starts = std::collections::HashSet::new();
    while starts.insert(rng.state()) {
        game.start(&mut rng);
        while !game.is_over() {
            game.step(0, &mut rng);
        }
    }
    assert!((100..1000).contains(&starts.len()), "{}", starts.len());
}
