//! The generators: one entry for each, from which all else about it is derived.

use std::sync::LazyLock;

use nespick::Source;
use nespick::rule::{fair16, fair32};
use nespick_cycles::Period;

use crate::call::{Argument, CALLED, Call, INPUT, Table, Width};
use crate::kernels::compose::{in_turn, nothing};
use crate::kernels::generator::*;
use crate::unit::{Field, Routine, Unit, Verb};

/// A sequence of bytes for the selectors to draw from.
#[derive(Debug)]
pub struct Generator {
    /// As in a spec.
    pub name: &'static str,
    /// The name of each byte of its state, in order.
    pub fields: &'static [&'static str],
    /// Its states in order, if they are few enough to list. A routine may then hold a copy of it.
    pub period: Option<&'static LazyLock<Period>>,
    /// What [limits](nespick_cycles::Called::runs) its redraws, where those states cannot be followed.
    pub runs: [[u8; 4]; 2],
    /// What it guarantees when it is shared.
    pub(crate) sharing: &'static str,
    /// A longer list has more orders than it has states.
    pub(crate) longest_shuffle: u16,
    step: fn(&mut [u8; MOST_BYTES]) -> u8,
    pub(crate) next: fn(Profile, Argument) -> Call,
    /// Leaves a state on which a selector would redraw for ever.
    pub(crate) unstick: fn(Argument) -> Call,
    /// Seeds it by drawing from another.
    pub(crate) fork: fn(Argument, Argument) -> Call,
    seed: fn(Argument, Argument) -> Call,
    stir: fn(Argument, Argument) -> Call,
}

/// The largest state.
const MOST_BYTES: usize = 5;

/// Every generator.
pub static GENERATORS: [&Generator; 2] = [&FAIR16, &FAIR32];

/// That of `nespick::Fair16`.
pub static FAIR16: Generator = Generator {
    name: "fair16",
    fields: &["low", "high"],
    period: Some(&FAIR16_PERIOD),
    runs: fair16::LONGEST_RUNS,
    sharing: "fair16 can be shared: rolls that depend on each other are as fair as on a loop of \
        65,535 truly random bytes. A fixed 3, 5 or 17 bytes a frame shortens that loop.",
    longest_shuffle: 8,
    step: |[state @ .., _, _, _]| fair16::fast(state, &fair16::TABLE),
    next: |profile, state| match profile {
        Profile::Fast => {
            let comment = "The byte that is drawn, for each new low byte.";
            let bytes: Vec<u8> = fair16::TABLE.into();
            let table = Table { name: "table", comment, bytes, shared: true, ..Table::default() };
            fair16_fast(state, Argument::Table(table))
        }
        Profile::Small => fair16_small(state),
    },
    unstick: fair16_unstick,
    fork: fair16_fork,
    seed: |own, seed| {
        in_turn(fair16_fold(own.clone(), seed), Argument::OwnStir(fair16_stir(own, 0u8)))
    },
    stir: fair16_stir,
};

static FAIR16_PERIOD: LazyLock<Period> =
    LazyLock::new(|| Period::new([0, 0], fair16::small).expect("it has the full period"));

/// That of `nespick::Fair32`.
pub static FAIR32: Generator = Generator {
    name: "fair32",
    fields: &["first", "second", "third", "fourth", "drawn"],
    period: None,
    runs: fair32::LONGEST_RUNS,
    sharing: "fair32 can be shared: rolls that depend on each other stay fair, and its loop is at \
        least 4,294,967,296 bytes long.",
    longest_shuffle: 14,
    step: fair32::next,
    next: |_, state| fair32_next(state),
    unstick: |_| nothing(),
    fork: fair32_fork,
    seed: fair32_seed,
    stir: fair32_stir,
};

/// How a generator trades ROM for time, if it can.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    /// With a table.
    Fast,
    /// Without.
    Small,
}

impl PartialEq for Generator {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Generator {
    /// Whether a game can go round its whole loop.
    pub fn is_short(&self) -> bool {
        self.period.is_some()
    }

    pub(crate) fn state(&self) -> Argument {
        Argument::State { offset: 0, bytes: self.fields.len() }
    }

    /// The unit `rng`.
    pub(crate) fn unit(&self, profile: Profile, title: String) -> Unit {
        let next: Call = (self.next)(profile, self.state());
        let own = || Argument::Own(next.clone());
        let seed = "Starts the sequence from any number, such as a count of frames.";
        let seed = Routine::new(Verb::Seed, seed, (self.seed)(own(), Argument::Input(Width::Word)));
        let stir = "Lets a byte, such as the buttons, change what comes next.";
        let stir = Routine::new(Verb::Stir, stir, (self.stir)(own(), INPUT));
        Unit {
            name: "rng".into(),
            title,
            zeropage: true,
            fields: self.fields.iter().map(|name| Field::byte(name, 0..=255)).collect(),
            routines: vec![
                seed.takes(Width::Word, "seed", 0..=u16::MAX),
                stir.takes(Width::Byte, "byte", 0..=255),
                Routine::next("Draws a byte.", "0 to 255", next),
            ],
            ..Unit::default()
        }
    }
}

/// Any generator on the host, in the state that `rng_state` would hold.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct AnyRng {
    generator: &'static Generator,
    bytes: [u8; MOST_BYTES],
}

impl AnyRng {
    /// In the state that `bytes` start with.
    pub fn from_state(generator: &'static Generator, bytes: &[u8]) -> Self {
        let mut rng = Self { generator, bytes: [0; MOST_BYTES] };
        rng.state_mut().copy_from_slice(&bytes[..generator.fields.len()]);
        rng
    }

    /// As `rng_seed` leaves it.
    pub fn new(generator: &'static Generator, seed: u16) -> Self {
        let mut rng = Self { generator, bytes: [0; MOST_BYTES] };
        rng.run(generator.seed, seed);
        rng
    }

    /// As a stream's `NAME_init` leaves it.
    pub fn forked(generator: &'static Generator, source: &mut dyn Source) -> Self {
        let mut rng = Self { generator, bytes: [0; MOST_BYTES] };
        (generator.fork)(generator.state(), CALLED).run(rng.state_mut(), &mut [], 0, source);
        rng
    }

    /// One of 65,535 states to try: all that a short generator goes round, or as many far apart.
    pub fn numbered(generator: &'static Generator, number: u16) -> Self {
        match generator.period {
            Some(period) => Self::from_state(generator, &period.states()[usize::from(number)]),
            None => Self::from_state(
                generator,
                &fastrand::Rng::with_seed(number.into()).u64(..).to_le_bytes(),
            ),
        }
    }

    /// Each of those.
    pub fn states(generator: &'static Generator) -> impl Iterator<Item = Self> + Clone {
        (0..u16::MAX).map(move |number| Self::numbered(generator, number))
    }

    /// The bytes of `rng_state`.
    pub fn state(&self) -> &[u8] {
        &self.bytes[..self.generator.fields.len()]
    }

    /// The same, to change.
    pub fn state_mut(&mut self) -> &mut [u8] {
        &mut self.bytes[..self.generator.fields.len()]
    }

    /// As `rng_stir` does.
    pub fn stir(&mut self, byte: u8) {
        self.run(self.generator.stir, byte.into());
    }

    fn run(&mut self, kernel: fn(Argument, Argument) -> Call, input: u16) {
        let own = Argument::Own((self.generator.next)(Profile::Small, self.generator.state()));
        kernel(own, input.into()).run(self.state_mut(), &mut [], 0, &mut || 0);
    }
}

impl Source for AnyRng {
    #[inline]
    fn next_byte(&mut self) -> u8 {
        (self.generator.step)(&mut self.bytes)
    }

    fn unstick(&mut self) {
        // Only a state that a draw leaves as it is can need it.
        let mut next: Self = *self;
        next.next_byte();
        if next.bytes == self.bytes {
            (self.generator.unstick)(self.generator.state()).run(
                self.state_mut(),
                &mut [],
                0,
                &mut || 0,
            );
        }
    }
}
