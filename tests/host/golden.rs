//! The sequences and saved states that games rely on. Changing one is a breaking change.
//!
//! `UPDATE_GOLDEN=1` records `golden.txt` again.

use std::fmt::Write;

use nespick::go::{Color, Playout, VetoBalancer};
use nespick::*;

use crate::support::*;

list!(Awkward = [4, 5, 6]);
list!(Opening = [0, 1, 2, 3, 4]);
list!(Whole = [40, 25, 12, 10, 6, 4, 2, 1]);
weights!(Fine = [200, 100, 99.5]);
weights!(Levels = [[9, 1, 0], [3, 4, 3]]);
weights!(FineLevels = [[9, 1, 0], [300, 400, 300]]);

struct Record<G> {
    seeded: G,
    text: String,
}

impl<G: Source + State + Clone> Record<G> {
    /// Notes 16 results, and the bytes halfway. The second half comes from restoring those.
    fn played<T: State + Clone, R: Into<i32>>(
        &mut self,
        name: &str,
        fresh: T,
        start: impl Fn(&mut T, &mut G),
        mut draw: impl FnMut(&mut T, &mut G) -> R,
    ) {
        let (mut selector, mut restored, mut rng) = (fresh.clone(), fresh, self.seeded.clone());
        start(&mut selector, &mut rng);
        let mut results = take(8, || draw(&mut selector, &mut rng).into());
        let (state, generator) = (saved(&selector), saved(&rng));
        restored.restore(&state).unwrap();
        results.extend(take(8, || draw(&mut restored, &mut rng).into()));
        writeln!(self.text, "{name}: {results:?}, saved {state:?} and {generator:?}").unwrap();
    }

    fn stateless<R: Into<i32>>(&mut self, name: &str, draw: impl Fn(&mut G) -> R) {
        self.played(name, [] as [Balancer; 0], |_, _| {}, |_, rng| draw(rng));
    }

    fn selector<T: Selector + Default + Clone, R: Into<i32>>(
        &mut self,
        name: &str,
        draw: impl FnMut(&mut T, &mut G) -> R,
    ) {
        self.played(name, T::default(), |it, rng| it.reset(rng), draw);
    }
}

fn record<G: Source + State + Clone>(seeded: G, stir: fn(&mut G, u8)) -> String {
    let mut all = Record { seeded, text: String::new() };
    all.stateless("bytes", |rng| rng.next_byte());
    all.stateless("stirred", |rng| (stir(rng, 0x90), rng.next_byte()).1);
    all.stateless("below 6", below::<6>);
    all.stateless("-1 to 1", |rng| between(rng, -1..=1i8));
    all.stateless("0 to 319", |rng| between(rng, 0..=319u16));
    all.stateless("0 to $4010", |rng| between(rng, 0..=0x4010u16));
    all.stateless("steady 10", steady_below::<10>);
    all.stateless("steady 100", steady_below::<100>);
    all.stateless("steady 320", steady_below::<320>);
    all.stateless("chance", chance::<333, 1000>);
    all.stateless("weighted", |rng| Weighted::<8, Whole>::new().next(rng));
    all.stateless("fine weighted", |rng| FineWeighted::<3, Fine>::new().next(rng));
    all.stateless("tables", |rng| WeightedTables::<2, 3, Levels>::new().next(1, rng));
    all.stateless("fine tables", |rng| WeightedTables::<2, 3, FineLevels>::new().next(1, rng));
    all.stateless("choose", |rng| choose(rng, &[3, 0, 0, 1, 9, 0], |&it| it != 0).unwrap() as u8);
    all.stateless("pick", |rng| *pick(rng, &[3u8, 0, 4, 1, 9]).unwrap());
    for length in [8, 300] {
        all.stateless(&format!("shuffle {length}"), |rng| {
            let mut deck = Vec::from_iter(0..length);
            shuffle(rng, &mut deck);
            deck[1]
        });
    }

    all.selector("pity", Pity::<25>::next);
    all.selector("fine pity", FinePity::<125, 1000>::next);
    all.selector("rare pity", FinePity::<6, 1000>::next);
    all.selector("ramp pity", RampPity::<5, 3, 10>::next);
    all.selector("lru", Lru::<12, 8>::next);
    all.selector("ring", RingLru::<12, 8>::next);
    all.selector("no repeat", NoRepeat::<9>::next);
    all.selector("rare repeat", RareRepeat::<9, 30>::next);
    all.selector("bag", Bag::<7>::next);
    all.selector("barred bag", Bag::<7, Counting, true, Awkward>::next);
    all.selector("preview", PreviewBag::<7, 4>::next);
    all.selector("history", History::<7, 4, 6, Awkward>::next);
    all.selector("sweep 100", |it: &mut Sweep<100>, _| it.next());
    all.selector("sweep 960", |it: &mut Sweep<960>, _| it.next());
    all.played("balancer", Balancer::new::<5>(), |_, _| {}, Balancer::next);
    all.played("veto", VetoBalancer::<3>::new(), |_, _| {}, |it, _| it.request(Color::White));

    let mut turns = (0..16).cycle();
    all.selector("growing lru", |lru: &mut GrowingLru<8, 3, Opening>, rng| {
        let turn = turns.next().unwrap();
        _ = if turn % 3 == 2 { lru.remove(turn / 3) } else { lru.add(10 + turn) };
        lru.next(rng).unwrap()
    });
    all.selector("growing bag", |bag: &mut GrowingBag<8, Opening, true>, rng| {
        let (turn, coming) = (turns.next().unwrap(), bag.peek().unwrap());
        _ = if turn % 3 == 2 { bag.remove(coming, rng) } else { bag.add(10 + turn, rng) };
        bag.next(rng).unwrap()
    });

    const BOARD: [u8; 6] = [0, 1, 0, 0, 1, 0];
    let (pool, wide) = (FreeCells::<3, 2, 6>::new(), FreeCells::<3, 2, 6, u16>::new());
    let start = |it: &mut FreeCells<3, 2, 6>, rng: &mut G| it.start(&[0; 6], rng);
    all.played("cells", pool.clone(), start, |it, rng| it.pick(&BOARD, rng).unwrap());
    all.played("cells freed", pool, start, |it, rng| {
        let cell = it.generate(&[0; 6], |_| true).unwrap();
        it.filled(cell);
        it.freed(cell, rng);
        cell
    });
    let start = |it: &mut FreeCells<3, 2, 6, u16>, rng: &mut G| it.start(&[0; 6], rng);
    all.played("wide cells", wide, start, |it, rng| it.pick(&BOARD, rng).unwrap());
    all.stateless("go playout", |rng| {
        let mut game = Playout::<9, 9, 81>::new();
        game.start(rng);
        while !game.is_over() {
            game.step(3, rng);
        }
        game.moves()
    });
    all.text
}

#[test]
fn seed_1985_gives_the_recorded_sequences() {
    let fair16 = record(Rng::new(1985), Rng::stir);
    let text = format!("fair16\n{fair16}\nfair32\n{}", record(Fair32::new(1985), Fair32::stir));
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/host/golden.txt");
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        std::fs::write(path, &text).unwrap();
    }
    let recorded = std::fs::read_to_string(path).unwrap();
    text.lines().zip(recorded.lines()).for_each(|(now, then)| assert_eq!(now, then));
    assert_eq!(text.lines().count(), recorded.lines().count());
}
