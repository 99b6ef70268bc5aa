//! Under each `preserve`, every routine changes only what the spec allows, and gives the host's
//! sequence with flags that describe it.

use nespick_engine::export::{files, syntax::CA65};
use nespick_engine::{Spec, compile};
use nespick_harness::Registers;

use crate::game::{CONTENTS, ENTRY, FITS, Game, console};

fn check(settings: &str) {
    for preserve in ["[]", "['x']", "['y']", "['x', 'y']"] {
        let game = Game::new(&format!("{settings}\npreserve = {preserve}"), 0x0500);
        let mut image = game.image();
        image.memory[usize::from(ENTRY) + 3..][..FITS.len()].copy_from_slice(&FITS);
        let mut console = console(&image.memory[0x8000..]);
        game.arrays.iter().for_each(|&(_, address)| console.write(address, &CONTENTS));
        let mut random = fastrand::Rng::with_seed(2);
        for step in &game.steps {
            let [a, x, y, flags] = random.u32(..).to_le_bytes();
            let before: Registers = step.registers(Registers { a, x, y, flags });
            let after =
                console.call(image.symbols[&step.symbol], before, 1_000_000).unwrap().registers;
            let (result, place) = (step.bytes(), format!("{} with {preserve}", step.symbol));
            assert_eq!([after.a, after.x][..result.len()], result, "{place}");

            if let [byte] = result[..] {
                assert_eq!(after.flags & 0x82, byte & 0x80 | u8::from(byte == 0) << 1, "{place}");
            }
            let registers = [('x', before.x, after.x), ('y', before.y, after.y)];
            for &(name, before, after) in &registers[result.len().saturating_sub(1)..] {
                assert!(before == after || !preserve.contains(name), "{name} in {place}");
            }
        }
    }
}

#[test]
fn with_tables_and_the_generator_inlined() {
    check("generator = 'fair16'");
}

#[test]
fn with_calls_to_a_generator_that_keeps_them() {
    check("profile = 'small'\ninline = false");
}

#[test]
fn with_calls_to_a_private_generator() {
    check("generator = 'fair16'\ninline = false\nomit = ['rng_next', 'rng_stir']");
}

#[test]
fn what_a_routine_may_change_does_not_depend_on_its_numbers() {
    for weights in ["[70, 25, 5]", "[900, 90, 9, 1]", "[1, 1]"] {
        let text = format!("selectors.drop = {{ kind = 'weighted', weights = {weights} }}");
        let spec = Spec::parse(&text).unwrap();
        let assembly = compile(&spec).unwrap();
        assert!(!assembly.routine("drop_next").unwrap().clobbers.contains(&'X'));
        let source = files(&spec, &assembly, &Default::default(), &CA65).unwrap().remove(0);
        let mut clobbers = source.text.lines().filter(|line| line.contains("Clobbers")).peekable();
        assert!(
            clobbers.peek().is_some() && clobbers.all(|line| line == "; Clobbers: A, Y, flags")
        );
    }
}
