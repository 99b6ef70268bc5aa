//! Loops that games really have, each of which once gave a wrong result.

use std::collections::VecDeque;

use nespick::{below, list, FreeCells, Pity, Rng, Source, Weighted};

use crate::support::*;

#[track_caller]
fn assert_percent(hits: usize, tries: usize, expected: std::ops::RangeInclusive<f64>) {
    let percent = 100.0 * hits as f64 / tries as f64;
    assert!(expected.contains(&percent), "{percent}% is not in {expected:?}");
}

#[test]
fn x_and_y_with_a_byte_between_reach_every_place() {
    fn place(mut rng: impl Source) -> (u8, u8) {
        let x = below::<64>(&mut rng);
        rng.next_byte();
        (x, below::<64>(&mut rng))
    }
    assert_eq!(tally(every_state().map(place)).len(), 4096);
}

#[test]
fn a_rare_outcome_can_come_again_two_draws_later() {
    list!(Odds = [248, 8]);
    fn comes_again(mut rng: impl Source) -> Option<bool> {
        let draws = [(); 3].map(|()| Weighted::<2, Odds>::new().next(&mut rng));
        (draws[0] == 1).then_some(draws[2] == 1)
    }
    let fair = tally(every_state().filter_map(comes_again));
    assert_eq!(fair, [(true, 64), (false, 2048 - 64)].into());
}

#[test]
fn pity_has_its_chance_on_the_second_try() {
    fn second_try(mut rng: impl Source) -> Option<bool> {
        let mut drop = Pity::<5>::new();
        (!drop.next(&mut rng)).then(|| drop.next(&mut rng))
    }
    fn second_try_after_a_success(mut rng: impl Source, expected: std::ops::RangeInclusive<f64>) {
        let mut drop = Pity::<5>::new();
        let waits = take(20_000, || (1..).find(|_| drop.next(&mut rng)).unwrap());
        let reached = waits.iter().filter(|&&tries| tries >= 2).count();
        assert_percent(tally(waits)[&2], reached, expected);
    }
    // Exactly, it is 2 * 249 in 65,536, or 0.76%.
    let fresh = tally(every_state().filter_map(second_try));
    assert_percent(fresh[&true], fresh[&true] + fresh[&false], 0.75..=0.77);
    second_try_after_a_success(Rng::new(1), 0.66..=0.86);
}

#[test]
fn a_range_of_100_with_a_byte_between_rolls_is_even() {
    fn faces(mut rng: impl Source) -> Vec<usize> {
        let roll = || (below::<100>(&mut rng), rng.next_byte()).0;
        sorted(&tally(take(500_000, roll)).into_values().collect::<Vec<usize>>())
    }
    let fair = faces(Rng::new(1));
    assert_percent(fair[0], 500_000, 0.8..=1.0);
    assert_percent(fair[99], 500_000, 1.0..=1.2);
}

/// The length of the shortest loop that any place in the period leads to.
fn shortest_loop(step: impl Fn(usize) -> usize) -> usize {
    let mut met_at = vec![0; PERIOD];
    let (mut shortest, mut now) = (usize::MAX, 1);
    for start in 0..PERIOD {
        let (began, mut place) = (now, start);
        while met_at[place] == 0 {
            (met_at[place], now, place) = (now, now + 1, step(place));
        }
        if met_at[place] >= began {
            shortest = shortest.min(now - met_at[place]);
        }
    }
    shortest
}

#[test]
fn no_held_or_turbo_button_closes_a_short_loop() {
    let mut rng = rng(0);
    let states = take(PERIOD, || (rng.next_byte(), rng.clone()).1);
    let mut places = vec![0; 1 << 16];
    states.iter().enumerate().for_each(|(place, it)| places[usize::from(it.state())] = place);
    let after = |step: &dyn Fn(&mut Rng)| -> Vec<usize> {
        let place = |mut rng: Rng| (step(&mut rng), places[usize::from(rng.state())]).1;
        states.iter().cloned().map(place).collect()
    };
    let mut rolls = vec![
        after(&|rng| _ = below::<6>(rng)),
        after(&|rng| _ = below::<129>(rng)),
        after(&|rng| _ = (below::<3>(rng), below::<100>(rng), rng.next_byte())),
    ];
    rolls.extend((0..=8).map(|bytes| Vec::from_iter((0..PERIOD).map(|at| (at + bytes) % PERIOD))));
    // Only the highest button counts, so these stand for all.
    let stirs = [0, 1, 2, 4, 8, 0x10, 0x20, 0x40, 0x80].map(|held| after(&|rng| rng.stir(held)));
    for (held, stir) in stirs.iter().enumerate() {
        for (number, roll) in rolls.iter().enumerate() {
            for (down, up) in [(1, 0), (1, 1), (2, 2), (1, 2)] {
                let frames = [vec![stir; down], vec![&stirs[0]; up]].concat();
                let turns = shortest_loop(|at| frames.iter().fold(at, |at, stir| roll[stir[at]]));
                assert!(turns * frames.len() >= 3000, "{held} {number} {down} {up}: {turns}");
            }
        }
    }
}

#[test]
fn filling_and_freeing_the_same_cell_reaches_every_cell() {
    fn cells(mut rng: impl Source) -> Vec<u8> {
        let mut pool = FreeCells::<3, 3, 9>::new();
        pool.start(&[0; 9], &mut rng);
        take(9000, || {
            let cell = pool.generate(&[0; 9], |_| true).unwrap();
            pool.filled(cell);
            pool.freed(cell, &mut rng);
            cell
        })
    }
    assert_even(cells(Rng::new(1)), 9, 0.1);
}

#[test]
fn snake_food_returns_to_where_it_was_no_more_than_by_chance() {
    assert_percent(snake_food_returns(nespick::Fair32::new(1)), MEALS, 0.32..=0.46);
    // The equal bytes before its periodic one move a freed cell on before it can be drawn.
    assert_percent(snake_food_returns(Rng::new(1)), MEALS, 0.2..=0.46);
}

const MEALS: usize = 100_000;

fn snake_food_returns(mut rng: impl Source) -> usize {
    let mut board = [0u8; 240];
    let mut snake = VecDeque::from([0u8]);
    board[0] = 1;
    let mut pool = FreeCells::<16, 15, 240>::new();
    pool.start(&board, &mut rng);
    let meals = take(MEALS, || {
        let food = pool.pick(&board, &mut rng).unwrap();
        assert_eq!(board[usize::from(food)], 0);
        // The snake goes along its row and then its column, and may cross itself.
        while snake[0] != food {
            let step = |from: u8, to: u8| to.cmp(&from) as i8;
            let across = step(snake[0] % 16, food % 16);
            let down = if across == 0 { step(snake[0] / 16, food / 16) } else { 0 };
            let head = snake[0].wrapping_add_signed(across + 16 * down);
            snake.push_front(head);
            board[usize::from(head)] += 1;
            if board[usize::from(head)] == 1 {
                pool.filled(head);
            }
            if snake.len() > 4 {
                let tail = snake.pop_back().unwrap();
                board[usize::from(tail)] -= 1;
                if board[usize::from(tail)] == 0 {
                    pool.freed(tail, &mut rng);
                }
            }
        }
        food
    });
    meals.windows(3).filter(|meals| meals[0] == meals[2]).count()
}
