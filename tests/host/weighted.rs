use nespick::{list, List, Weighted};

use crate::support::*;

list!(Loot = [40, 25, 12, 10, 6, 4, 2, 1]);
list!(Lone = [1]);
list!(Gaps = [0, 0, 3, 0, 1, 0]);
list!(Full = [255, 1]);
list!(Long = [0, 9, 0, 0, 1, 2, 3, 4, 5, 0, 6, 7, 8, 9, 10, 11, 0, 1, 0]);
list!(Flat = [1; 256]);

/// Gives each draw once, so the proportions are exact.
fn check<const N: usize, L: List>() {
    let tickets = tickets(&Vec::from_iter(L::VALUES.iter().map(|&weight| weight.into())));
    let mut weighted = Weighted::<N, L>::new();
    for (draw, &index) in tickets.iter().enumerate() {
        assert_eq!(weighted.next(&mut script(&[draw as u8])), index);
    }
    let (mut ours, mut theirs) = (rng(2), rng(2));
    for _ in 0..2000 {
        assert_eq!(weighted.next(&mut ours), tickets[model_below(&mut theirs, tickets.len())]);
    }
}

#[test]
fn each_index_gets_as_many_draws_as_its_weight() {
    check::<8, Loot>();
    check::<1, Lone>();
    check::<6, Gaps>();
    check::<2, Full>();
    check::<19, Long>();
    check::<256, Flat>();
}

#[test]
fn one_period_is_in_proportion() {
    let (mut loot, mut rng) = (Weighted::<8, Loot>::new(), rng(1));
    // Each of the 100 draws comes 512 times in a period, but for 97, which comes once less.
    let counts = tally(take(100 * 512 - 1, || loot.next(&mut rng)));
    for (index, &weight) in (0..).zip(Loot::VALUES) {
        assert_eq!(counts[&index], usize::from(weight) * 512 - usize::from(index == 6));
    }
}
