//! What players meet: each is a fresh game from a seed of their own.

use super::observe::DRAWS;
use super::outcomes::Outcomes;
use super::picker::Picker;
use super::report::{Play, Spread};

/// A hair under, so that a fair coin does not miss "half" by chance.
const HALF: f64 = 0.497;
const MOST: f64 = 0.95;

// Effort is draws and the generator's bytes together, so that slow selectors get fewer players.
const PLAYS_EFFORT: usize = 400_000;
const FEWEST_PLAYS: usize = 21;
const MOST_PLAYS: usize = 2_000;
const WAITS_EFFORT: usize = 600_000;
/// Rare outcomes get more effort, until each row has this many waits.
const FEWEST_WAITS: usize = 400;
const RARE_WAITS_EFFORT: usize = 6_000_000;
const MOST_WAITERS: usize = 16_384;

/// The draws by which half of players, and 95%, have had an outcome.
pub type Arrival = [Option<usize>; 2];

/// Steps of 65,536 over the golden ratio spread any number of players evenly over the seeds.
fn seed_of(player: usize, first: u16) -> u16 {
    first.wrapping_add((player as u16).wrapping_mul(40_503))
}

/// The worst that players meet in `draws` draws, and the typical drought of each row's first outcome.
pub fn plays(
    outcomes: &Outcomes,
    picker: &mut impl Picker,
    seed: u16,
    draws: usize,
) -> (Play, Vec<usize>) {
    let rows = outcomes.rows();
    let is_due = |&index: &usize| outcomes.is_awaited(index) && outcomes.all[index].odds > 0.0;
    let due: Vec<usize> = (0..outcomes.all.len()).filter(is_due).collect();
    let (mut droughts, mut streaks) = (Vec::new(), Vec::new());
    let mut row_droughts = vec![Vec::new(); rows.len()];
    let mut effort = 0;
    while streaks.len() < FEWEST_PLAYS || (effort < PLAYS_EFFORT && streaks.len() < MOST_PLAYS) {
        let bytes_before = picker.bytes_taken();
        picker.start(seed_of(streaks.len(), seed));
        let (longest, streak) = one_play(outcomes, picker, draws);
        droughts.push(due.iter().map(|&index| longest[index]).max().unwrap_or(draws));
        streaks.push(streak);
        for (row, droughts) in rows.iter().zip(&mut row_droughts) {
            droughts.push(longest[row.start]);
        }
        effort += draws + longest.len() / 4 + picker.bytes_taken() - bytes_before;
    }
    let typical = row_droughts.into_iter().map(|droughts| spread(droughts).typical).collect();
    (Play { drought: spread(droughts), streak: spread(streaks) }, typical)
}

/// Each outcome's longest drought, counting those that open and close the play, and the longest streak.
fn one_play(outcomes: &Outcomes, picker: &mut impl Picker, draws: usize) -> (Vec<usize>, usize) {
    let mut absent_since = vec![0; outcomes.all.len()];
    let mut longest = vec![0; outcomes.all.len()];
    let (mut streak, mut longest_streak) = (0, 0);
    for draw in 0..draws {
        let index = outcomes.index(picker.draw());
        let drought = draw - std::mem::replace(&mut absent_since[index], draw + 1);
        longest[index] = drought.max(longest[index]);
        streak = if drought == 0 { streak + 1 } else { 1 };
        if outcomes.is_awaited(index) {
            longest_streak = longest_streak.max(streak);
        }
    }
    for (longest, since) in longest.iter_mut().zip(absent_since) {
        *longest = (draws - since).max(*longest);
    }
    (longest, longest_streak)
}

fn spread(mut figures: Vec<usize>) -> Spread {
    let [typical, unlucky] = quantiles(&mut figures);
    Spread { typical, unlucky }
}

fn quantiles(figures: &mut [usize]) -> [usize; 2] {
    let rank = |share: f64, count: usize| (share * count as f64).ceil() as usize - 1;
    [HALF, MOST].map(|share| *figures.select_nth_unstable(rank(share, figures.len())).1)
}

/// Each row's arrival. Players wait only for the outcomes that `comes` allows.
pub fn arrivals(
    outcomes: &Outcomes,
    picker: &mut impl Picker,
    seed: u16,
    comes: impl Fn(usize) -> bool,
) -> Vec<Arrival> {
    const NEVER: usize = usize::MAX;
    let rows = outcomes.rows();
    let coming = (0..outcomes.all.len()).filter(|&index| comes(index)).count();
    let mut waits: Vec<Vec<usize>> = vec![Vec::new(); rows.len()];
    let mut effort = 0;
    for player in 0..MOST_WAITERS {
        let bytes_before = picker.bytes_taken();
        picker.start(seed_of(player, seed));
        let mut firsts = vec![NEVER; outcomes.all.len()];
        let (mut missing, mut draw) = (coming, 0);
        while missing > 0 && draw < DRAWS {
            draw += 1;
            let index = outcomes.index(picker.draw());
            if firsts[index] == NEVER {
                firsts[index] = draw;
                missing -= usize::from(comes(index));
            }
        }
        for (row, waits) in rows.iter().zip(&mut waits) {
            waits.extend(&firsts[row.clone()]);
        }
        effort += draw + picker.bytes_taken() - bytes_before;
        if effort > if waits[0].len() < FEWEST_WAITS { RARE_WAITS_EFFORT } else { WAITS_EFFORT } {
            break;
        }
    }
    let ended = |wait: usize| (wait != NEVER).then_some(wait);
    waits.iter_mut().map(|waits| quantiles(waits).map(ended)).collect()
}

/// The arrival of an outcome that has these odds on every draw.
pub fn memoryless_arrival(odds: f64) -> Arrival {
    let wait = |share: f64| ((1.0 - share).ln() / (1.0 - odds.min(1.0)).ln() - 1e-9).ceil();
    [0.5, MOST].map(|share| (odds > 0.0).then(|| (wait(share) as usize).max(1)))
}
