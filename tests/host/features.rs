//! The optional features.

use nespick::*;
use rand_core::{Rng as _, SeedableRng};
use serde::de::value::{BytesDeserializer, Error};
use serde::Deserialize;

use crate::support::*;

#[test]
fn the_generator_gives_rand_core_the_consoles_bytes() {
    let mut console = rng(0x1234);
    let bytes = take(15, || console.next_byte());
    let mut desktop: Lfsr = Lfsr::from_seed([0x34, 0x12]);
    let mut first = [0; 3];
    desktop.fill_bytes(&mut first);
    assert_eq!(
        [&first[..], &desktop.next_u32().to_le_bytes(), &desktop.next_u64().to_le_bytes()].concat(),
        bytes
    );
}

#[test]
fn fair32_has_every_feature() {
    let (mut console, mut desktop) = (Fair32::new(0x1234), Fair32::from_seed([0x34, 0x12]));
    assert_eq!(desktop.next_u32().to_le_bytes()[..], take(4, || console.next_byte()));

    let rng = Fair32::from_state([1, 2, 3, 4, 5]);
    assert_eq!(serde_json::from_str::<Fair32>(&serde_json::to_string(&rng).unwrap()).unwrap(), rng);
    let mut text = String::new();
    ufmt::uwrite!(text, "{:?}", rng).unwrap();
    assert_eq!(text, "[1, 2, 3, 4, 5]");
}

#[test]
fn fair16_has_every_feature() {
    let (mut console, mut desktop) = (Rng::new(0x1234), Rng::from_seed([0x34, 0x12]));
    assert_eq!(desktop.next_u32().to_le_bytes()[..], take(4, || console.next_byte()));

    let rng = Rng::from_state(0x0201).unwrap();
    assert_eq!(serde_json::to_string(&rng).unwrap(), "[1,2]");
    assert_eq!(serde_json::from_str::<Rng>("[1,2]").unwrap(), rng);
    assert!(serde_json::from_str::<Rng>("[0]").is_err());
    let mut text = String::new();
    ufmt::uwrite!(text, "{:?}", rng).unwrap();
    assert_eq!(text, "[1, 2]");
}

#[test]
fn selectors_draw_from_a_rand_core_generator() {
    let (mut wrapped, mut words) = (FromRng(rng(1)), rng(1));
    let (mut ours, mut theirs) = (Bag::<7>::new(), Bag::<7>::new());
    assert_eq!(
        take(50, || ours.next(&mut wrapped)),
        take(50, || theirs.next(&mut || words.next_u32() as u8))
    );
}

#[test]
fn serde_carries_the_saved_bytes() {
    let mut rng = rng(1);
    let mut bag = Bag::<7>::new();
    bag.reset(&mut rng);
    let mut pool = FreeCells::<17, 15, 255>::new();
    pool.start(&[0; 255], &mut rng);
    assert_eq!(serde_json::to_value(bag).unwrap(), serde_json::json!(saved(&bag)));
    assert_eq!(Bag::<7>::deserialize(BytesDeserializer::<Error>::new(&saved(&bag))).unwrap(), bag);

    let mut wide = FreeCells::<32, 32, 1024, u16>::new();
    wide.start(&[0; 1024], &mut rng);
    let game = (rng, bag, pool, wide, Balancer::new::<5>(), Pity::<5>::new(), Sweep::<960>::new());
    assert_eq!(game, serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap());
}

#[test]
fn serde_says_what_is_wrong_with_a_state() {
    for (text, reason) in [
        ("[0, 1]", "invalid length 2, expected 3 bytes"),
        ("[0, 1, 2, 3, 4]", "invalid length 5, expected 3 bytes"),
        ("[0, 1, 1]", "not a state that this selector can have"),
        ("[0, 1, 256]", "expected u8"),
        ("true", "expected 3 bytes"),
    ] {
        let message = serde_json::from_str::<Lru<3, 2>>(text).unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn ufmt_shows_states_and_errors() {
    let mut text = String::new();
    let error = StateError::WrongSize;
    ufmt::uwrite!(text, "{:?} {:?}: {}", RingLru::<3, 2>::new(), error, error).unwrap();
    assert_eq!(text, format!("[2, 1, 0, 2] WrongSize: {error}"));
}
