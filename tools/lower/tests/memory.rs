//! Where things are put.

use nespick_lower::{Memory, Options, Target, lower};

#[test]
fn no_static_of_a_cartridge_lies_at_address_zero() {
    for global in ["global i8 0", "global i8 1", "global i16 0, align 2", "global [0 x i8] undef"] {
        let ir = format!("@lives = {global}\ndefine void @main() {{\nret void\n}}");
        let assembly = lower(&ir, &Options::new(Target::Cartridge)).unwrap();
        let zero_page = assembly.data.iter().filter(|datum| datum.memory == Memory::ZeroPage);
        let before = zero_page.take_while(|datum| datum.name != "lives");
        assert!(before.map(|datum| datum.bytes).sum::<usize>() > 0, "{global}");
    }
}
