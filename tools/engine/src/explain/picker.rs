//! What can be observed: a selector, and the two sorts of draw that it is compared with.

use nespick::{Source, up_to};

use crate::kinds::Outcome;
use crate::play::Player;
use crate::spec::{AnyRng, Generator, Selector, Spec};

pub trait Picker {
    /// Begins a new game.
    fn start(&mut self, seed: u16);

    fn draw(&mut self) -> u16;

    /// How many bytes it has taken from the spec's generator so far.
    fn bytes_taken(&self) -> usize;
}

/// Where a selector's bytes come from.
#[derive(Clone, Copy)]
pub struct Origin {
    shared: &'static Generator,
    stream: Option<&'static Generator>,
}

impl Origin {
    pub fn of(spec: &Spec, selector: &Selector) -> Self {
        Self {
            shared: spec.shared_generator(),
            stream: selector.unit.stream.map(|_| spec.generator),
        }
    }

    /// The one that it draws from.
    pub fn generator(self) -> &'static Generator {
        self.stream.unwrap_or(self.shared)
    }

    pub fn names(self) -> (&'static str, Option<&'static str>) {
        (self.shared.name, self.stream.map(|it| it.name))
    }
}

/// A generator that counts the bytes that it gives.
pub struct Counted {
    origin: Origin,
    pub state: AnyRng,
    taken: usize,
}

impl Counted {
    fn new(origin: Origin) -> Self {
        Self { origin, state: AnyRng::new(origin.generator(), 0), taken: 0 }
    }

    fn seed(&mut self, seed: u16) {
        let mut shared = AnyRng::new(self.origin.shared, seed);
        self.state = self.origin.stream.map_or(shared, |own| AnyRng::forked(own, &mut shared));
    }
}

impl Source for Counted {
    fn next_byte(&mut self) -> u8 {
        self.taken += 1;
        self.state.next_byte()
    }
}

/// A selector that has the generator to itself. That takes the place of any stream.
pub struct Selected<'a> {
    pub player: Player<'a>,
    pub rng: Counted,
}

impl<'a> Selected<'a> {
    pub fn new(selector: &'a Selector, origin: Origin) -> Self {
        Self { player: Player::new(selector), rng: Counted::new(origin) }
    }

    /// Begins a new game with the generator in this state.
    pub fn start_at(&mut self, state: AnyRng) {
        self.rng.state = state;
        self.player.start(&mut self.rng);
    }
}

impl Picker for Selected<'_> {
    fn start(&mut self, seed: u16) {
        self.rng.seed(seed);
        self.player.start(&mut self.rng);
    }

    fn draw(&mut self) -> u16 {
        self.player.draw(&mut self.rng)
    }

    fn bytes_taken(&self) -> usize {
        self.rng.taken
    }
}

/// Even draws among tickets, from the spec's generator.
pub struct Plain<'a> {
    tickets: &'a [u16],
    pub rng: Counted,
}

impl<'a> Plain<'a> {
    pub fn new(tickets: &'a [u16], origin: Origin) -> Self {
        Self { tickets, rng: Counted::new(origin) }
    }
}

impl Picker for Plain<'_> {
    fn start(&mut self, seed: u16) {
        self.rng.seed(seed);
    }

    fn draw(&mut self) -> u16 {
        let [low, high] = ((self.tickets.len() - 1) as u16).to_le_bytes();
        if high == 0 {
            return self.tickets[usize::from(up_to(&mut self.rng, low))];
        }
        loop {
            let index = u16::from_be_bytes([up_to(&mut self.rng, high), self.rng.next_byte()]);
            if let Some(&ticket) = self.tickets.get(usize::from(index)) {
                return ticket;
            }
        }
    }

    fn bytes_taken(&self) -> usize {
        self.rng.taken
    }
}

/// Independent draws of given odds. Its generator is large, so that it has no faults to show.
pub struct Memoryless<'a> {
    outcomes: &'a [Outcome],
    /// Where each outcome's part of the line from 0 to 1 ends.
    ends: Vec<f64>,
    /// The first outcome in each equal part of that line, which saves a search.
    guide: Vec<usize>,
    rng: fastrand::Rng,
}

impl<'a> Memoryless<'a> {
    pub fn new(outcomes: &'a [Outcome]) -> Self {
        let sums = outcomes.iter().scan(0.0, |sum: &mut f64, outcome| {
            *sum += outcome.odds;
            Some(*sum)
        });
        let mut ends: Vec<f64> = sums.collect();
        let total = ends[ends.len() - 1];
        ends.iter_mut().for_each(|end| *end /= total);
        let parts = ends.len().next_power_of_two().max(256);
        let first_in = |part: usize| ends.partition_point(|&end| end <= part as f64 / parts as f64);
        let guide = (0..parts).map(first_in).collect();
        Self { outcomes, ends, guide, rng: fastrand::Rng::with_seed(0) }
    }
}

impl Picker for Memoryless<'_> {
    fn start(&mut self, seed: u16) {
        self.rng.seed(seed.into());
    }

    fn draw(&mut self) -> u16 {
        let point = f64::from(self.rng.u32(..)) / (f64::from(u32::MAX) + 1.0);
        let mut index = self.guide[(point * self.guide.len() as f64) as usize];
        while self.ends[index] <= point {
            index += 1;
        }
        self.outcomes[index].value
    }

    fn bytes_taken(&self) -> usize {
        0
    }
}
