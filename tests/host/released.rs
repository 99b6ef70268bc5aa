//! States that each release saved, which must load and go on. Add to these, but never edit them.

use nespick::go::VetoBalancer;
use nespick::*;

use crate::support::*;

list!(Awkward = [4, 5, 6]);
list!(Opening = [0, 1, 2, 3, 4]);

#[track_caller]
fn loaded<T: State>(mut selector: T, bytes: &[u8]) -> T {
    selector.restore(bytes).unwrap();
    assert_eq!(saved(&selector), bytes);
    selector
}

/// Every value that the selector can give next.
#[track_caller]
fn can_give<T: State + Default, R: Into<u16>>(
    bytes: &[u8],
    draw: impl Fn(&mut T, &mut Rng) -> R,
) -> Vec<u16> {
    let results =
        (0..500).map(|seed| draw(&mut loaded(T::default(), bytes), &mut rng(seed)).into());
    sorted(&Vec::from_iter(tally(results).into_keys()))
}

/// The misses until a success, if every roll is as bad as can be.
fn misses_left<T: Selector<Output = bool>>(mut pity: T) -> usize {
    (0..).find(|_| pity.next(&mut || 255)).unwrap()
}

#[test]
fn format_1_goes_on() {
    let mut rng = loaded(rng(0), &[18, 6]);
    assert!(tally(take(256, || rng.next_byte())).len() > 140);

    let lru = [8, 2, 5, 3, 4, 1, 7, 11, 10, 9, 6, 0];
    assert_eq!(can_give(&lru, Lru::<12, 8>::next), [0, 1, 4, 6, 7, 9, 10, 11]);
    let ring = [11, 10, 0, 8, 9, 3, 6, 2, 5, 1, 4, 7, 3];
    assert_eq!(can_give(&ring, RingLru::<12, 8>::next), [0, 1, 4, 5, 7, 8, 10, 11]);
    assert_eq!(can_give(&[8], NoRepeat::<9>::next), [0, 1, 2, 3, 4, 5, 6, 7]);
    assert!(!loaded(Balancer::new::<5>(), &[0, 51, 254]).next(&mut rng));
    loaded(History::<7, 4, 6, Awkward>::new(), &[4, 0, 0, 5]);
    loaded(VetoBalancer::<3>::new(), &[253]);

    let mut bag = loaded(Bag::<7>::new(), &[6, 0, 5, 1, 4, 3, 2, 5]);
    assert_eq!(bag.peek(), 3);
    assert_eq!(sorted(&take(6, || bag.next(&mut rng))), [0, 1, 3, 4, 5, 6]);
    let mut sweep = loaded(Sweep::<960>::new(), &[87, 2, 170, 3, 1]);
    assert_eq!(take(4, || sweep.next()), [811, 917, 466, 222]);

    let mut pool = loaded(FreeCells::<3, 2, 6>::new(), &[1, 5, 4, 0, 2, 3, 1, 1, 1, 1, 1, 1, 6, 6]);
    let cells = take(200, || {
        let cell = pool.generate(&[0; 6], |_| true).unwrap();
        pool.filled(cell);
        pool.freed(cell, &mut rng);
        cell
    });
    assert_eq!((cells[0], tally(cells).len()), (3, 6));
}

#[test]
fn format_2_goes_on() {
    let mut rng = loaded(rng(0), &[19, 206]);
    // It had missed five times.
    assert_eq!(
        misses_left(loaded(Pity::<25>::new(), &[122, 108])) + 5,
        misses_left(Pity::<25>::new())
    );
    let fine = FinePity::<125, 1000>::new;
    assert_eq!(misses_left(loaded(fine(), &[26, 31, 58])) + 10, misses_left(fine()));
    let ramp = RampPity::<5, 3, 10>::new;
    assert_eq!(misses_left(loaded(ramp(), &[1, 0, 0, 0])) + 1, misses_left(ramp()));
    loaded(RareRepeat::<9, 30>::new(), &[6]);

    let mut bag = loaded(PreviewBag::<7, 4>::new(), &[5, 1, 0, 4, 3, 6, 2, 1, 6, 3, 4, 0]);
    let dealt = take(6, || bag.next(&mut rng));
    assert_eq!((&dealt[..4], sorted(&dealt[4..])), (&[6, 3, 4, 0][..], vec![1, 5]));
    let lru = [13, 11, 16, 2, 10, 14, 4, 3, 8];
    let next = |it: &mut GrowingLru<8, 3, Opening>, rng: &mut Rng| it.next(rng).unwrap();
    assert_eq!(can_give(&lru, next), [3, 4, 14]);
    let growing = GrowingBag::<8, Opening, true>::new();
    let mut bag = loaded(growing, &[16, 14, 0, 4, 2, 3, 1, 10, 8, 7, 1]);
    assert_eq!(sorted(&take(8, || bag.next(&mut rng).unwrap())), [0, 1, 2, 3, 4, 10, 14, 16]);

    const BOARD: [u8; 6] = [0, 1, 0, 0, 1, 0];
    let pool = [5, 3, 2, 0, 2, 4, 252, 0, 253, 254, 0, 255, 4, 6];
    let pick = |it: &mut FreeCells<3, 2, 6>, rng: &mut Rng| it.pick(&BOARD, rng).unwrap();
    assert_eq!(can_give(&pool, pick), [0, 2, 3, 5]);
    let wide = [2, 0, 0, 0, 1, 0, 254, 255, 0, 0, 255, 255, 2, 0, 3, 0];
    let pick = |it: &mut FreeCells<3, 1, 3, u16>, rng: &mut Rng| it.pick(&BOARD, rng).unwrap();
    assert_eq!(can_give(&wide, pick), [0, 2]);
}
