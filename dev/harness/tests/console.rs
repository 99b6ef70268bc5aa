//! The harness, on machine code whose timing is known from the 6502's data sheet.

use nespick_harness::*;

const NMI: u16 = 0x9000;

/// An NROM image that starts at $8000, with an NMI handler of `inc $20; rti`.
fn rom(code: &[u8]) -> Vec<u8> {
    let mut prg = vec![0xEA; 0x8000];
    prg[..code.len()].copy_from_slice(code);
    prg[0x1000..0x1003].copy_from_slice(&[0xE6, 0x20, 0x40]);
    prg[0x7FFA..].copy_from_slice(&[0x00, 0x90, 0x00, 0x80, 0x00, 0x90]);
    [&b"NES\x1A\x02\x01\0\0\0\0\0\0\0\0\0\0"[..], &prg, &[0; 0x2000]].concat()
}

fn console(code: &[u8]) -> Console {
    Console::new(&rom(code), Setup::CPU_ONLY).unwrap()
}

#[test]
fn a_call_counts_jsr_rts_and_page_crossings() {
    let mut console = console(&[0xBD, 0xFF, 0x02, 0x60]); // lda $02FF,x; rts
    console.write(0x02FF, &[7, 9]);
    for (x, value, cycles) in [(0, 7, 16), (1, 9, 17)] {
        let mut penalties = Vec::new();
        let given = Registers { x, ..Registers::default() };
        let result = console.call_with(0x8000, given, 100, |c| penalties.extend(c.next_penalty()));
        assert_eq!(result.map(|r| (r.registers.a, r.cycles)).unwrap(), (value, cycles));
        assert_eq!(penalties, [Penalty::Indexed { base: 0x02FF, index: x }]);
        assert_eq!(penalties[0].is_paid(), x == 1);
    }
}

#[test]
fn only_taken_branches_have_a_penalty() {
    let mut console = console(&[0xCA, 0xD0, 0xFD, 0x60]); // dex; bne *-1; rts
    let mut penalties = Vec::new();
    let given = Registers::ax(0x0300);
    let result = console.call_with(0x8000, given, 100, |c| penalties.extend(c.next_penalty()));
    assert_eq!(result.unwrap().cycles, 12 + 3 * 5 - 1);
    assert_eq!(penalties, [Penalty::Branch { from: 0x8003, to: 0x8000 }; 2]);
}

#[test]
fn a_hang_and_a_jam_are_errors() {
    for code in [&[0x4C, 0x00, 0x80][..], &[0x02]] {
        let error = console(code).call(0x8000, Registers::default(), 1000).unwrap_err();
        assert!(format!("{error:#}").contains("did not return"), "{error:#}");
    }
}

#[test]
fn an_injected_nmi_runs_once_and_its_writes_are_seen() {
    let mut console = console(&[0x85, 0x10, 0x60]); // sta $10; rts
    console.watch_writes(0..=0xFF);
    console.begin_call(0x8000, Registers::a(5));
    console.step().unwrap();
    console.inject_nmi();
    assert_eq!(console.pc(), NMI);
    console.run_until(100, Console::has_returned).unwrap();
    let writes: Vec<_> = console.take_writes().iter().map(|w| (w.pc, w.address, w.value)).collect();
    assert_eq!(writes, [(0x8000, 0x10, 5), (NMI, 0x20, 1)]);
}

#[test]
fn both_emulators_read_the_pad() {
    let image = rom(&[
        0xA9, 1, 0x8D, 0x16, 0x40, 0x4A, 0x8D, 0x16, 0x40, // strobe
        0xA2, 8, 0xAD, 0x16, 0x40, 0x4A, 0x66, 0x00, 0xCA, 0xD0, 0xF7, // eight bits into $00
        0xA5, 0x00, 0x85, 0x01, 0x4C, 0x00, 0x80, // copy to $01, and again
    ]);
    let mut first = Console::new(&image, Setup::default()).unwrap();
    let mut second = SecondConsole::new(&image).unwrap();
    for buttons in [Buttons::A | Buttons::LEFT, Buttons::START, Buttons::NONE] {
        first.hold(buttons);
        second.hold(buttons);
        first.run_frames(2).unwrap();
        second.run_frames(2);
        assert_eq!([first.peek(1), second.ram()[1]], [buttons.0; 2]);
    }
}

#[test]
fn a_frame_has_the_length_of_its_region() {
    for (region, cycles) in [(Region::Ntsc, 29_780), (Region::Pal, 33_247)] {
        let setup = Setup { region, ..Setup::default() };
        let mut console = Console::new(&rom(&[0x4C, 0x00, 0x80]), setup).unwrap();
        console.run_frames(2).unwrap();
        let start = console.cycle();
        console.run_frames(10).unwrap();
        assert_eq!((console.cycle() - start) / 10, cycles);
    }
}

#[test]
fn power_on_ram_is_as_chosen() {
    let ram = |ram| *Console::new(&rom(&[]), Setup { ram, ..Setup::CPU_ONLY }).unwrap().ram();
    assert_eq!(ram(PowerOnRam::Filled(0xFF)), [0xFF; RAM_BYTES]);
    assert_eq!(ram(PowerOnRam::Noise(1)), ram(PowerOnRam::Noise(1)));
    assert_ne!(ram(PowerOnRam::Noise(1)), ram(PowerOnRam::Noise(2)));
}

#[test]
fn there_are_151_official_opcodes() {
    assert_eq!((0..=255).filter(|&opcode| Instruction(opcode).is_official()).count(), 151);
}

#[test]
fn bad_files_are_errors() {
    for image in [&b""[..], &rom(&[])[..100]] {
        assert!(Console::new(image, Setup::default()).is_err());
        assert!(SecondConsole::new(image).is_err());
    }
    assert!(Labels::parse("main = $8000").is_err());
    assert_eq!(Labels::parse("al 00C000 .main\n").unwrap().address("main").unwrap(), 0xC000);
}
