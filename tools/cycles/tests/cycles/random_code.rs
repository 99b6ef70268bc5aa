//! Random routines, no call of which may lie outside its extremes.

use fastrand::Rng;
use nespick_cycles::{Analyser, ByteSet, Cpu, Place, Registers, Unknown};

use crate::support::{DRAW, GENERATORS, LOW, routine, time};

const SCALAR: u8 = 0x20;
const WORD: u8 = 0x21;
const TEMPORARY: u8 = 0x23;
const COUNTER: u8 = 0x30;
const POINTER: u8 = 0x40;
/// At $0300, with scalars before it.
const LIST_BYTES: u16 = 8;

fn statements(dice: &mut Rng, count: usize, depth: u8) -> Vec<u8> {
    (0..count).flat_map(|_| statement(dice, depth)).collect()
}

fn statement(dice: &mut Rng, depth: u8) -> Vec<u8> {
    let mut pick = |bytes: &[u8]| bytes[dice.usize(..bytes.len())];
    let alu = pick(&[0x01, 0x21, 0x41, 0x61, 0xA1, 0xA1, 0xC1, 0xC1, 0xE1]);
    let cell = pick(&[SCALAR, SCALAR, WORD, WORD + 1, TEMPORARY, TEMPORARY + 1]);
    let branch = pick(&[0x10, 0x30, 0x50, 0x70, 0x90, 0x90, 0xB0, 0xB0, 0xD0, 0xD0, 0xF0, 0xF0]);
    let constant = pick(&[0, 1, 2, 3, 7, 0x7F, 0x80, 0xC5, 0xFE, 0xFF]);
    let implied = pick(&[0x0A, 0x2A, 0x4A, 0x6A, 0x18, 0x38, 0xAA, 0xA8, 0x8A, 0x98, 0xE8, 0x88]);
    let on_cell = pick(&[0x85, 0x85, 0x86, 0x84, 0xA6, 0xA4, 0xE4, 0xC4, 0xE6, 0xC6, 0x66, 0x24]);
    let store = pick(&[0x9D, 0xDE, 0x3E]);
    match dice.u8(..if depth < 2 { 24 } else { 16 }) {
        0..3 => vec![alu + 8, constant],
        3..5 => vec![alu + 4, cell],
        5..8 => vec![implied],
        8..10 => vec![on_cell, cell],
        10 => DRAW.into(),
        11 => vec![alu + 4, LOW + dice.u8(..2)],
        12 => vec![alu + 0x1C, dice.u8(..), [0x00, 0x02, 0x03, 0xA0][dice.usize(..4)]],
        13 => vec![0x29, 3, 0xAA, store, dice.u8(0xFC..), 0x02],
        14 => vec![0x29, 3, 0xAA, alu + 0x1C, dice.u8(0xFC..), 0x02],
        15 => vec![0x29, 3, 0x85, POINTER, 0xA9, 3, 0x85, POINTER + 1, alu + 0x10, POINTER],
        16 => [vec![0x48], statements(dice, 2, 2), vec![0x68]].concat(),
        17 => [&DRAW[..], &[0xC9, dice.u8(100..), 0xB0, 0xF9]].concat(),
        18 => {
            let (counter, body) = (COUNTER + depth, statements(dice, 2, depth + 1));
            let back = (-4 - body.len() as i8) as u8;
            [&[0x29, 3, 0x85, counter], &body[..], &[0xC6, counter, 0x10, back]].concat()
        }
        _ => {
            let arm = statements(dice, 2, depth + 1);
            [vec![branch, arm.len() as u8], arm].concat()
        }
    }
}

#[test]
fn no_call_of_a_random_routine_is_outside_its_extremes() {
    let unknowns = [
        Unknown::Byte(Place::A, (0..=9).into()),
        Unknown::Byte(Place::Memory(SCALAR.into()), (2..=6).into()),
        Unknown::Word([WORD, WORD + 1].map(|at| Place::Memory(at.into())), (0..300).collect()),
        Unknown::Byte(Place::Memory(0x2FC), ByteSet::ALL),
        Unknown::Byte(Place::Memory(0x2FD), (0..=1).into()),
        Unknown::Byte(Place::Memory(0x2FE), (0x7F..=0x81).into()),
        Unknown::Byte(Place::Memory(0x2FF), (5..=5).into()),
        Unknown::List(0x300..0x300 + LIST_BYTES, ByteSet::ALL),
    ];
    let programs: u64 = std::env::var("PROGRAMS").map_or(300, |count| count.parse().unwrap());
    let mut analysed = 0;
    for seed in 0..programs {
        let mut dice = Rng::with_seed(seed);
        let generator = &GENERATORS[dice.usize(..2)];
        let image = generator.image(&[statements(&mut dice, 14, 0), vec![0x60]].concat());
        let Ok(found) = Analyser::new(&image, generator.listed()).extremes(&routine(&unknowns[..]))
        else {
            continue;
        };
        analysed += 1;
        let mut cpu = Cpu::new(&image);
        for _ in 0..500 {
            let ram = cpu.ram();
            dice.fill(&mut ram[..0x50]);
            dice.fill(&mut ram[0x2FC..0x310]);
            ram[usize::from(SCALAR)] = dice.u8(2..=6);
            ram[WORD.into()..][..2].copy_from_slice(&dice.u16(..300).to_le_bytes());
            ram[0x2FD..0x300].copy_from_slice(&[dice.u8(..=1), dice.u8(0x7F..=0x81), 5]);
            let [x, y, flags, _] = dice.u32(..).to_le_bytes();
            let state = generator.period.states()[dice.usize(..65_535)];
            let timing = time(&mut cpu, state, Registers { a: dice.u8(..=9), x, y, flags });
            assert!(
                (found.min..=found.worst).contains(&timing.cycles) && timing.bound <= found.bound,
                "seed {seed}: {timing:?} against {:?}",
                (found.min, found.worst, found.bound)
            );
        }
    }
    assert!(analysed * 100 >= programs * 97, "only {analysed} could be analysed");
}
