use nespick::{list, Bag, PreviewBag, Rng, Source};

use crate::support::*;

list!(Cards = [9, 9, 4, 200, 0]);
list!(Nine = [9]);

#[test]
fn deals_what_a_bag_would() {
    for seed in 0..200 {
        let (mut ours, mut bags) = (Rng::new(seed), Rng::new(seed));
        let mut shown = PreviewBag::<5, 12, Cards, true, Nine>::from_rng(&mut ours);
        let mut plain = Bag::<5, Cards, true, Nine>::from_rng(&mut bags);
        let dealt = take(40, || (shown.left(), shown.next(&mut ours)));
        assert_eq!(dealt, take(40, || (plain.left(), plain.next(&mut bags))));
    }
}

#[test]
fn what_is_shown_comes_whatever_else_draws() {
    let mut rng = Rng::new(1);
    for mut pieces in [PreviewBag::<7, 4>::new(), PreviewBag::from_rng(&mut rng)] {
        let (shown, dealt): (Vec<_>, Vec<u8>) = take(70, || {
            let shown = [0, 1, 2, 3, 4, 255].map(|ahead| pieces.peek(ahead));
            rng.next_byte();
            (shown, pieces.next(&mut rng))
        })
        .into_iter()
        .unzip();
        for (shown, coming) in shown.iter().zip(dealt.windows(4)) {
            assert_eq!(shown[..4], Vec::from_iter(coming.iter().copied().map(Some)));
            assert_eq!(shown[4..], [None, None]);
        }
        assert!(dealt.chunks(7).all(|round| sorted(round) == [0, 1, 2, 3, 4, 5, 6]));
    }
}

#[test]
fn the_first_two_shown_are_even() {
    let shown = |mut rng| *PreviewBag::<4, 2>::from_rng(&mut rng).preview();
    assert_even(every_state().map(shown), 12, 0.02);
}
