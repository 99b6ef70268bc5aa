//! The encoder gives the bytes that ca65 and ld65 give.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use nespick_lower::assembly::{Address, Line, Mnemonic, Mode, Operand, Value};
use nespick_lower::{Assembly, Options, Placement, Target, lower};

const CONFIG: &str = "
MEMORY {
    ZP: start = $10, size = $F0, file = \"\";
    RAM: start = $300, size = $500, file = \"\";
    ROM: start = $8003, size = $7FFD, fill = yes;
}
SEGMENTS {
    ZEROPAGE: load = ZP, type = zp;
    ZPDATA: load = ZP, type = rw, optional = yes;
    BSS: load = RAM, type = bss;
    DATA: load = RAM, type = rw;
    CODE: load = ROM, type = ro;
    RODATA: load = ROM, type = ro, start = $C000;
}";

fn assert_same_as_ca65(assembly: &Assembly, outside: u16) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("test.s"), assembly.to_ca65(|_| Vec::new())).unwrap();
    fs::write(folder.path().join("test.cfg"), CONFIG).unwrap();
    let link = format!("ld65 -C test.cfg -D theirs={outside} -o test.bin test.o");
    for line in ["ca65 test.s", &link] {
        let words: Vec<&str> = line.split(' ').collect();
        let done = Command::new(words[0]).args(&words[1..]).current_dir(&folder).output().unwrap();
        assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
    }
    let placement = Placement {
        zeropage: 0x10,
        ram: 0x300,
        code: 0x8003,
        rodata: Some(0xC000),
        outside: [("theirs".into(), outside)].into(),
    };
    let ours: Vec<u8> = assembly.encode(&placement).unwrap().memory.split_off(0x8003);
    let theirs: Vec<u8> = fs::read(folder.path().join("test.bin")).unwrap();
    assert_eq!(ours.len(), theirs.len());
    assert_eq!(ours.iter().zip(theirs).position(|(ours, theirs)| *ours != theirs), None);
}

/// A library whose one routine is `code`.
fn library(code: Vec<Line>) -> Assembly {
    let ir = "@near = global [4 x i8] zeroinitializer, section \".zp\"\n\
              @far = global [4 x i8] zeroinitializer\n\
              define void @run() {\nret void\n}";
    let mut assembly = lower(ir, &Options::new(Target::Library)).unwrap();
    assembly
        .outside
        .push(nespick_lower::assembly::Outside { name: "theirs".into(), role: Default::default() });
    assembly.routines[0].bytes =
        code.iter().filter_map(Line::instruction).map(|it| it.bytes()).sum();
    assembly.routines[0].code = code;
    assembly
}

#[test]
fn every_instruction_in_every_mode() {
    use Mnemonic::*;
    use Mode::*;
    let mut operands = vec![Operand::Implied, Operand::Immediate(Value::Number(0x93))];
    for offset in [0, 3, 4, 0x1F0, 0xFFFF, 0xFF00] {
        let near = Address::new("near", offset);
        operands
            .extend([ZeroPage, ZeroPageX, ZeroPageY].map(|it| Operand::Memory(it, near.clone())));
        let number = Address { symbol: None, offset };
        for address in [Address::new("far", offset), Address::new("theirs", offset), number] {
            let halves = [Value::Low(address.clone()), Value::High(address.clone())];
            operands.extend(halves.map(Operand::Immediate));
            operands.extend(
                [Absolute, AbsoluteX, AbsoluteY].map(|it| Operand::Memory(it, address.clone())),
            );
        }
    }
    let pointer = Address::new("near", 2);
    operands
        .extend([Indirect, IndirectX, IndirectY].map(|it| Operand::Memory(it, pointer.clone())));
    let placement = Placement { outside: [("theirs".into(), 0)].into(), ..Placement::default() };
    let mut probe = library(Vec::new());
    let (mut code, mut opcodes): (Vec<Line>, BTreeSet<u8>) = Default::default();
    for mnemonic in [
        Adc, And, Asl, Bcc, Bcs, Beq, Bmi, Bne, Bpl, Clc, Cmp, Cpx, Cpy, Dec, Dex, Dey, Eor, Inc,
        Inx, Iny, Jmp, Jsr, Lda, Ldx, Ldy, Lsr, Ora, Pha, Pla, Rol, Ror, Rts, Sbc, Sec, Sta, Stx,
        Sty, Tax, Tay, Txa, Tya,
    ] {
        let label = format!("to_{mnemonic}");
        code.push(Line::Label(label.clone()));
        for operand in [Operand::Label(label.clone())].iter().chain(&operands) {
            let line = Line::new(mnemonic, operand.clone());
            probe.routines[0].code = vec![Line::Label(label.clone()), line.clone()];
            if let Ok(image) = probe.encode(&placement) {
                opcodes.insert(image.memory[0x8000]);
                code.push(line);
            }
        }
    }
    // The 6502 has 151. We never use BIT's two, nor 14 more for the stack, flags and interrupts.
    assert_eq!(opcodes.len(), 151 - 2 - 14);
    let assembly = library(code);
    for outside in [0, 0x0480] {
        assert_same_as_ca65(&assembly, outside);
    }
}

#[test]
fn a_whole_program() {
    let assembly = lower(include_str!("sample.ll"), &Options::new(Target::Cartridge)).unwrap();
    assert_same_as_ca65(&assembly, 0);
}

#[test]
fn what_cannot_be_placed_is_refused() {
    let load = Line::new(Mnemonic::Lda, Operand::Memory(Mode::Absolute, Address::new("theirs", 0)));
    let assembly = library(vec![load]);
    for (placement, reason) in [
        (Placement::default(), "`theirs` has no address"),
        (Placement { zeropage: 0xFD, ..Placement::default() }, "`near` would end at $0101"),
        (Placement { code: 0xFFFE, ..Placement::default() }, "`run` would end"),
        (Placement { ram: 0x8001, ..Placement::default() }, "overlaps"),
    ] {
        let message = assembly.encode(&placement).unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
    }
}
