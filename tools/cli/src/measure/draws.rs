//! Sorts the generator's 65,535 states by what a selector would draw from them.

use std::sync::LazyLock;

use nespick::{Lfsr, Source};

/// The number of states.
pub const PERIOD: usize = 65_535;

/// Every state, in the order that the generator visits them.
pub static STATES: LazyLock<Vec<u16>> = LazyLock::new(|| {
    let mut generator: Lfsr = Lfsr::new(0);
    let advance = |_| {
        generator.next_byte();
        generator.state()
    };
    (0..PERIOD).map(advance).collect()
});

/// The byte drawn from each of [`STATES`], twice over so that a search can run past the end.
pub static BYTES: LazyLock<Vec<u8>> = LazyLock::new(|| {
    // A draw gives the low byte of the state that it moves to.
    STATES.iter().cycle().skip(1).take(2 * PERIOD).map(|&state| state as u8).collect()
});

/// The states from which a draw rejects equally many bytes and then gives one value.
#[derive(Debug, Clone, Copy)]
pub struct Draw {
    /// One of them.
    pub generator: u16,
    /// How many there are.
    pub states: u32,
    pub rejections: u8,
    pub value: u8,
}

/// The bits of a byte that `nespick::up_to` keeps.
pub fn mask_for(max: u8) -> u8 {
    (0xFF_u16 >> max.leading_zeros()) as u8
}

/// The classes for `nespick::up_to(max)`.
pub fn by_value(max: u8) -> Vec<Draw> {
    masked(max, mask_for(max))
}

/// The same for code that does not branch on the value, though a comparison may treat 0 and `max`
/// apart from the rest.
pub fn by_rejections(max: u8) -> Vec<Draw> {
    let mut merged: Vec<Draw> = Vec::new();
    let key = |draw: &Draw| (draw.rejections, draw.value == 0, draw.value == max);
    for draw in by_value(max) {
        match merged.last_mut().filter(|last| key(last) == key(&draw)) {
            Some(last) => last.states += draw.states,
            None => merged.push(draw),
        }
    }
    merged
}

/// The classes for drawing bytes until one, under `mask`, is at most `max`. They are in order of
/// rejections and then of value.
pub fn masked(max: u8, mask: u8) -> Vec<Draw> {
    let (bytes, states): (&[u8], &[u16]) = (&BYTES, &STATES);
    let mut classes: Vec<Option<Draw>> = Vec::new();
    let (mut rejections, mut value): (u8, u8) = (0, 0);
    // Going backwards, each state's outcome follows from the next one's. The head start, for the
    // last states, is far longer than any run of rejections.
    for position in (0..PERIOD + 256).rev() {
        if bytes[position] & mask <= max {
            (rejections, value) = (0, bytes[position] & mask);
        } else {
            rejections += 1;
        }
        if position < PERIOD {
            let key: usize = usize::from(rejections) << 8 | usize::from(value);
            if key >= classes.len() {
                classes.resize(key + 256, None);
            }
            let generator: u16 = states[position];
            classes[key].get_or_insert(Draw { generator, states: 0, rejections, value }).states +=
                1;
        }
    }
    classes.into_iter().flatten().collect()
}

/// A state whose next two bytes are these. Only two zeros have none.
pub fn before(first: u8, second: u8) -> Option<u16> {
    static BY_PAIR: LazyLock<Vec<u16>> = LazyLock::new(|| {
        let mut by_pair: Vec<u16> = vec![0; 1 << 16];
        for (pair, &state) in BYTES.windows(2).zip(STATES.iter()) {
            by_pair[usize::from(u16::from_le_bytes([pair[0], pair[1]]))] = state;
        }
        by_pair
    });
    Some(BY_PAIR[usize::from(u16::from_le_bytes([first, second]))]).filter(|&state| state != 0)
}

/// `count` states spread evenly over the period.
pub fn spread(count: usize) -> impl Iterator<Item = u16> {
    (0..count).map(move |index| STATES[index * PERIOD / count])
}

/// Of many calls, those that might be the slowest: for each, no other does as much of every one
/// of `N` kinds of work.
pub struct Front<const N: usize, T>(Vec<([u32; N], T)>);

impl<const N: usize, T> Front<N, T> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    pub fn offer(&mut self, work: [u32; N], call: T) {
        let covers = |more: &[u32; N], less: &[u32; N]| (0..N).all(|kind| more[kind] >= less[kind]);
        match self.0.iter().position(|(other, _)| covers(other, &work)) {
            // What beat this call will probably beat the next.
            Some(better) => self.0.swap(0, better),
            None => {
                self.0.retain(|(other, _)| !covers(&work, other));
                self.0.push((work, call));
            }
        }
    }

    pub fn into_calls(self) -> impl Iterator<Item = T> {
        self.0.into_iter().map(|(_, call)| call)
    }
}
