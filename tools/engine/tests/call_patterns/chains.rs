//! The standard of fairness: no 16-bit generator can do better in every chain of rolls than a loop
//! of 65,535 truly random bytes, so that is the yardstick.

use fastrand::Rng;
use nespick::Source;
use nespick_engine::play::Player;

use crate::subject::{Subject, rewind};

const PERIOD: usize = 65_535;
const TRUE_LOOPS: u64 = 6;
/// A chain is unfair if it is this many standard deviations worse than on true loops.
const ALLOWED: f64 = 6.0;
/// Results are told apart by their remainder by this.
const MOST_RESULTS: usize = 16;
/// A chain has so few combinations of results that the rarest are due about this often.
const FEWEST_EXPECTED: f64 = 4.0;

/// For each place in a loop, what a roll from there gives and the place where it ends.
type Roll = Vec<(u8, u16)>;

/// A loop of bytes, with every roll worked out from every place.
pub struct Loop {
    bytes: Vec<u8>,
    rolls: Vec<Roll>,
}

/// An event on one byte, and then rolls that count only if it came.
struct Chain {
    event: [bool; 256],
    /// The bytes before each roll, and its number.
    steps: Vec<(usize, usize)>,
}

pub struct Standard {
    subjects: Vec<Subject>,
    /// For each roll, the share of each result.
    odds: Vec<[f64; MOST_RESULTS]>,
    /// Each with its mean chi-square on the true loops.
    chains: Vec<(Chain, f64)>,
}

/// After the subjects' rolls come tests of a byte's top 1 to 4 bits.
const TOP_BITS: usize = 4;

impl Loop {
    pub fn new(subjects: &[Subject], source: &mut dyn Source) -> Self {
        let bytes = Vec::from_iter((0..PERIOD).map(|_| source.next_byte()));
        let from_each = |roll: &mut dyn FnMut(&mut dyn Source) -> u16| -> Roll {
            let from = |mut place: usize| {
                let result = roll(&mut || {
                    place += 1;
                    bytes[(place - 1) % PERIOD]
                });
                ((usize::from(result) % MOST_RESULTS) as u8, (place % PERIOD) as u16)
            };
            (0..PERIOD).map(from).collect()
        };
        let mut rolls = nespick_harness::parallel::map(subjects, |subject| {
            let saved = under_way(subject);
            let mut player = saved.clone();
            from_each(&mut |source| {
                rewind(&mut player, &saved);
                subject.draw(&mut player, source)
            })
        });
        let top = |bits| from_each(&mut |source| u16::from(source.next_byte() >> (8 - bits)));
        rolls.extend((1..=TOP_BITS).map(top));
        Self { bytes, rolls }
    }
}

/// A selector a few draws into a game. Fixing its state keeps it from hiding a generator's faults.
fn under_way(subject: &Subject) -> Player<'_> {
    let mut source = truly_random(0);
    let mut player = subject.started(&mut source);
    (0..3).for_each(|_| _ = subject.draw(&mut player, &mut source));
    player
}

pub fn truly_random(seed: u64) -> impl Source {
    let mut dice = Rng::with_seed(seed);
    move || dice.u8(..)
}

impl Standard {
    /// Every roll comes first in its share of the `count` chains.
    pub fn new(count: usize) -> Self {
        let subjects = Subject::all();
        let loops = (1..=TRUE_LOOPS).map(|seed| Loop::new(&subjects, &mut truly_random(seed)));
        let loops: Vec<Loop> = loops.collect();
        let mut odds = vec![[0.0; MOST_RESULTS]; subjects.len() + TOP_BITS];
        for (odds, roll) in odds.iter_mut().zip(0..) {
            for &(result, _) in loops.iter().flat_map(|it| &it.rolls[roll]) {
                odds[usize::from(result)] += 1.0 / (PERIOD as f64 * TRUE_LOOPS as f64);
            }
        }
        let mut standard = Self { subjects, odds, chains: Vec::new() };
        let mut dice = Rng::with_seed(1985);
        let chains = Vec::from_iter((0..count).map(|number| standard.chain(number, &mut dice)));
        let means = nespick_harness::parallel::map(&chains, |chain| {
            loops.iter().map(|it| standard.chi_square(chain, it).0).sum::<f64>() / TRUE_LOOPS as f64
        });
        standard.chains = chains.into_iter().zip(means).collect();
        standard
    }

    fn chain(&self, number: usize, dice: &mut Rng) -> Chain {
        let (size, offset, is_masked) = (256 >> dice.u8(1..=6), dice.usize(..256), dice.bool());
        // As a range and as a chance test for their outcome.
        let event = std::array::from_fn(|byte| match is_masked {
            true => (byte + offset).is_multiple_of(256 / size),
            false => (byte + offset / 128 * size) % 256 < size,
        });
        let (mut expected, mut steps) = (256.0 * size as f64, Vec::new());
        for step in 0..dice.usize(1..=4) {
            let roll =
                if step == 0 { number % self.odds.len() } else { dice.usize(..self.odds.len()) };
            expected /= self.odds[roll].iter().filter(|&&odds| odds > 0.0).count() as f64;
            if expected >= FEWEST_EXPECTED {
                steps.push((if dice.bool() { 0 } else { dice.usize(..=5) }, roll));
            }
        }
        Chain { event, steps }
    }

    /// With its degrees of freedom. Combinations that are seldom due are judged together.
    fn chi_square(&self, Chain { event, steps }: &Chain, bytes: &Loop) -> (f64, f64) {
        let mut seen = vec![0u32; MOST_RESULTS.pow(steps.len() as u32)];
        let mut plays = 0.0;
        for start in (0..PERIOD).filter(|&place| event[usize::from(bytes.bytes[place])]) {
            let (cell, _) = steps.iter().fold((0, start + 1), |(cell, place), &(between, roll)| {
                let (result, end) = bytes.rolls[roll][(place + between) % PERIOD];
                (cell * MOST_RESULTS + usize::from(result), end.into())
            });
            (seen[cell], plays) = (seen[cell] + 1, plays + 1.0);
        }
        let due = steps.iter().fold(vec![plays], |due, &(_, roll)| {
            due.iter().flat_map(|due| self.odds[roll].map(|odds| due * odds)).collect()
        });
        let cells = seen.into_iter().map(f64::from).zip(due).filter(|&cell| cell != (0.0, 0.0));
        let (mut cells, rare): (Vec<_>, Vec<_>) = cells.partition(|it| it.1 >= FEWEST_EXPECTED);
        cells.push(rare.iter().fold((0.0, 0.0), |sum, cell| (sum.0 + cell.0, sum.1 + cell.1)));
        let terms = cells.iter().map(|(seen, due)| (seen - due).powi(2) / due.max(FEWEST_EXPECTED));
        (terms.sum(), (cells.len() as f64 - 2.0).max(1.0))
    }

    /// A line for each chain that the first 65,535 bytes of `source` spoil.
    pub fn unfair_chains(&self, source: &mut dyn Source) -> Vec<String> {
        let bytes = Loop::new(&self.subjects, source);
        let judged = self.chains.iter().filter_map(|(chain, mean)| {
            let (chi_square, freedom) = self.chi_square(chain, &bytes);
            // Redraws merge starting points and inflate both, hence the ratio. With few cells the
            // mean is itself rough, so it is never taken to be below its ideal.
            let ratio = chi_square / mean.max(freedom);
            // Wilson and Hilferty's cube root makes a chi-square nearly normal.
            let spread = 2.0 / (9.0 * freedom);
            let deviations = (ratio.cbrt() - 1.0 + spread) / spread.sqrt();
            (deviations > ALLOWED).then(|| format!("{deviations:.1}: {}", self.describe(chain)))
        });
        judged.collect()
    }

    fn describe(&self, Chain { event, steps }: &Chain) -> String {
        let name = |roll: usize| match self.subjects.get(roll) {
            Some(subject) => subject.name(),
            None => format!("the top {} bits", roll - self.subjects.len() + 1),
        };
        let steps =
            steps.iter().map(|&(between, roll)| format!("; {between} bytes; {}", name(roll)));
        format!("{} in 256{}", event.iter().filter(|&&it| it).count(), String::from_iter(steps))
    }
}
