//! Every kind, called as games call it. The kinds come from the registry, so none can be missed.

mod chains;
mod games;
mod subject;

use std::sync::LazyLock;

use chains::{Standard, truly_random};
use nespick::rule::fair16::STUCK;
use nespick::{Fair32, Rng, Source};
use nespick_engine::spec::{AnyRng, FAIR16, FAIR32};
use subject::Subject;

static STANDARD: LazyLock<Standard> = LazyLock::new(|| Standard::new(3000));

#[test]
fn fair16_is_as_fair_in_chains_as_a_true_loop() {
    assert_eq!(STANDARD.unfair_chains(&mut Rng::new(1)), [""; 0]);
}

#[test]
fn fair32_is_as_fair_in_chains_as_a_true_loop() {
    assert_eq!(STANDARD.unfair_chains(&mut Fair32::new(1)), [""; 0]);
}

#[test]
fn a_true_loop_meets_the_standard_and_a_linear_generator_does_not() {
    assert_eq!(STANDARD.unfair_chains(&mut truly_random(1985)), [""; 0]);
    // This was fair16 in format 2. Its pairs are exactly independent too.
    let (mut low, mut high) = (1u8, 0u8);
    let mut linear = || {
        let shift = |byte: u8, taps: u8| (byte << 1) ^ (taps * (byte >> 7));
        (low, high) = ([0x8F, 0xA5, 0xDF, 0x0D].into_iter().fold(high, shift), high ^ low);
        low ^ 0x80
    };
    let unfair = STANDARD.unfair_chains(&mut linear).len();
    assert!(unfair > 100, "{unfair}");
}

#[test]
fn a_long_game_has_the_odds_that_its_kind_declares() {
    const DRAWS: f64 = 50_000.0;
    for subject in Subject::typical() {
        let (mut rng, mut seen) = (Fair32::new(1), vec![0.0; 1 << 16]);
        let mut player = subject.started(&mut rng);
        for _ in 0..DRAWS as usize {
            seen[usize::from(subject.draw(&mut player, &mut rng))] += 1.0;
        }
        for outcome in subject.selector.kind.character().outcomes {
            let (seen, due) =
                (std::mem::take(&mut seen[usize::from(outcome.value)]), outcome.odds * DRAWS);
            assert!(
                (seen - due).abs() <= 6.0 * due.sqrt(),
                "{}: {outcome:?}, {seen}",
                subject.name()
            );
        }
        assert!(seen.iter().all(|&times| times == 0.0), "{} gives more", subject.name());
    }
}

#[test]
fn no_routine_hangs_on_cleared_ram_or_the_stuck_state() {
    // These reject the stuck byte, or can.
    let edges = [
        ("balancer", "max_run = 128"),
        ("range", "count = 33"),
        ("range", "count = 225"),
        ("range", "count = 57800"),
        ("sweep", "count = 300"),
        ("sweep", "count = 70"),
        ("bag", "items = 40"),
        ("bag", "items = 33\ncapacity = 70\nno_repeat = true"),
        ("lru", "items = 33\nwindow = 33\ncapacity = 70"),
        ("shuffle", "array = 'deck'\ncount = 256"),
        ("shuffle", "array = 'deck'\ncount = 33"),
        ("choose", "array = 'slots'\ncount = 33\nwhere = 'zero'"),
        ("weighted", "tables = [[30, 3], [1, 1]]"),
        ("free-cells", "width = 17\nheight = 17"),
    ];
    let edges = edges.map(|(kind, keys)| Subject::new(kind, keys));
    for subject in Subject::typical().iter().chain(&edges) {
        for rng in [(&FAIR16, &STUCK[..]), (&FAIR16, &[0; 2]), (&FAIR32, &[0; 5])]
            .map(|(generator, state)| AnyRng::from_state(generator, state))
        {
            let afresh = || Watched { rng, patience: 100_000 };
            let mut player = subject.started(&mut afresh());
            for routine in &subject.selector.unit.routines {
                let last = routine.input.as_ref().map_or(0, |input| *input.usual.end());
                for input in 0..=last.min(255) {
                    player.call(routine.verb, input, &mut afresh());
                    (0..3).for_each(|_| _ = subject.draw(&mut player, &mut afresh()));
                }
            }
        }
    }
}

/// Panics where a routine would hang.
struct Watched {
    rng: AnyRng,
    patience: u32,
}

impl Source for Watched {
    fn next_byte(&mut self) -> u8 {
        self.patience = self.patience.checked_sub(1).expect("it hangs");
        self.rng.next_byte()
    }

    fn unstick(&mut self) {
        self.rng.unstick();
    }
}
