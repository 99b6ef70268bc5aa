//! Under each `preserve`, every routine keeps those registers, changes no others than it admits
//! to, and gives the host's sequence.

use nespick_harness::Registers;

use crate::game::{CONTENTS, Game, console};

fn check(settings: &str) {
    for preserve in ["[]", "['x']", "['y']", "['x', 'y']"] {
        let game = Game::new(&format!("{settings}\npreserve = {preserve}"), 0x0500);
        let image = game.image();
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

            let clobbers: &[char] = &game.assembly.routine(&step.symbol).unwrap().clobbers;
            let registers =
                [('A', before.a, after.a), ('X', before.x, after.x), ('Y', before.y, after.y)];
            for &(name, before, after) in &registers[result.len()..] {
                assert!(before == after || clobbers.contains(&name), "{name} in {place}");
                assert!(
                    !(preserve.contains(name.to_ascii_lowercase()) && clobbers.contains(&name)),
                    "{place}"
                );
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
