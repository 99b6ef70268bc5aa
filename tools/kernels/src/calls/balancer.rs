//! A coin that leans against streaks. The state is its threshold, step and highest draw.

use nespick::{Balancer, State};

use crate::Call;
use crate::call::{CALLED, INLINED, INPUT, state};
use crate::entries::balancer::*;

/// Starts with a longest run of `max_run`.
pub fn init(max_run: u8) -> Call {
    if max_run <= 1 {
        return balancer_alternate(state(0u8, 3u8), CALLED);
    }
    let [threshold, step, highest] = opening_state(max_run);
    balancer_set(state(0u8, 3u8), threshold, step, highest)
}

/// Flips the coin.
pub fn next() -> Call {
    balancer_next(state(0u8, 3u8), INLINED)
}

/// Starts afresh, with its input as the longest run.
pub fn reset() -> Call {
    balancer_reset(state(0u8, 3u8), INPUT, CALLED)
}

/// Flips a coin whose longest run is always `max_run`.
pub fn next_fixed(max_run: u8) -> Call {
    let [_, step, highest] = opening_state(max_run);
    fixed_balancer_next(state(0u8, 1u8), step, highest, INLINED)
}

/// What `reset` gives, but worked out now and not on the console.
fn opening_state(max_run: u8) -> [u8; Balancer::SIZE] {
    let mut bytes = [0; Balancer::SIZE];
    Balancer::from_rng(max_run, &mut || 0).save(&mut bytes).expect("the size is the type's own");
    bytes
}
