//! Two generators in machine code, and routines that call them.

use std::sync::LazyLock;

use nespick_cycles::{Cpu, Image, Period, Registers, Routine, Timing, Unknown};

pub const ENTRY: u16 = 0x8000;
pub const LOW: u8 = 0x10;
pub const HIGH: u8 = 0x11;
/// `jsr` to the generator, which gives a byte in A and keeps X.
pub const DRAW: [u8; 3] = [0x20, 0x00, 0x90];
const GENERATOR: u16 = 0x9000;
const TABLES: u16 = 0xA000;

pub struct Generator {
    code: Vec<u8>,
    pub period: Period,
}

/// One that looks up two tables, and one that branches on four bits.
pub static GENERATORS: LazyLock<[Generator; 2]> = LazyLock::new(|| {
    #[rustfmt::skip]
    let looks_up = vec![
        0xA4, HIGH, 0xA5, LOW, 0x59, 0x00, 0xA1, 0x85, HIGH, // high = low ^ second[high]
        0xB9, 0x00, 0xA0, 0x85, LOW, 0x60,                   // low = first[the old high]
    ];
    let mut branches = vec![0xA5, HIGH, 0x45, LOW, 0x85, HIGH, 0x45, LOW];
    branches.extend([0x8F, 0xA5, 0xDF, 0x0D].map(|k| [0x0A, 0x90, 0x02, 0x49, k]).concat());
    branches.extend([0x85, LOW, 0x49, 0x80, 0x60]);
    [looks_up, branches].map(|code| {
        let mut cpu = Cpu::new(&image(&code, &[]));
        let step = |state: &mut [u8; 2]| {
            cpu.ram()[LOW.into()..][..2].copy_from_slice(state);
            let byte = cpu.call(GENERATOR, Registers::default(), 100).unwrap().0.a;
            *state = [LOW, HIGH].map(|address| cpu.ram()[usize::from(address)]);
            byte
        };
        Generator { period: Period::new([1, 0], step).unwrap(), code }
    })
});

fn image(generator: &[u8], code: &[u8]) -> Image {
    let mut image = Image::new(ENTRY, code);
    image.write(GENERATOR, generator);
    for byte in 0..=255u16 {
        let [low, high] = (byte ^ byte << 3 ^ byte << 4 ^ byte << 5).to_le_bytes();
        image.write(TABLES + byte, &[low]);
        image.write(TABLES + 256 + byte, &[high]);
    }
    image.align(TABLES..TABLES + 256);
    image
}

impl Generator {
    pub fn listed(&self) -> Option<nespick_cycles::Generator<'_>> {
        Some(nespick_cycles::Generator::Listed {
            period: &self.period,
            state: LOW.into(),
            runs: [[255; 4]; 2],
        })
    }

    pub fn image(&self, code: &[u8]) -> Image {
        image(&self.code, code)
    }
}

pub fn routine(unknowns: impl Into<Vec<Unknown>>) -> Routine {
    Routine { entry: ENTRY, unknowns: unknowns.into(), ..Routine::default() }
}

pub fn time(cpu: &mut Cpu, generator: [u8; 2], registers: Registers) -> Timing {
    cpu.ram()[LOW.into()..][..2].copy_from_slice(&generator);
    cpu.call(ENTRY, registers, 1_000_000).unwrap().1
}
