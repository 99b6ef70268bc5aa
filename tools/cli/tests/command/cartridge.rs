//! `[package.metadata.nespick]`, assembly files, sections and interrupts.

use nespick_harness::{Console, Setup};

use crate::build::{BUILD, MANIFEST, package, result};
use crate::user::{Folder, assert_mentions};

on_both_routes!(
    tiles_come_in_the_order_of_their_sections_or_are_refused,
    an_irq_handler_is_called_and_has_its_own_copy_of_what_it_shares,
    a_write_by_number_over_variables_is_refused_until_that_ram_is_reserved,
    cartridge_ram_is_set_up_at_each_start_and_battery_ram_is_not,
    rust_and_assembly_call_each_other,
    assembly_can_be_the_nmi_handler_and_call_rust_from_there,
    pointers_cross_to_assembly_and_back_and_its_variables_are_set,
    an_nmi_leaves_ram_that_is_nearly_full_alone,
);

pub fn configure(folder: &Folder, settings: &str) {
    folder.write("game/Cargo.toml", format!("{MANIFEST}[package.metadata.nespick]\n{settings}"));
}

fn game(settings: &str, items: &str, expression: &str) -> Folder {
    let folder = package(items, expression);
    configure(&folder, settings);
    folder
}

pub fn with_assembly(settings: &str, assembly: &str, items: &str, expression: &str) -> Folder {
    let folder = game(&format!("assembly = ['src/extra.s']\n{settings}"), items, expression);
    folder.write("game/src/extra.s", assembly);
    folder
}

fn switch_on(folder: &Folder, battery: &[u8]) -> Console {
    let mut console = Console::new(&folder.bytes("out/game.nes"), Setup::default()).unwrap();
    console.deck().set_sram(battery);
    console.run_frames(12).unwrap();
    console
}

fn tiles(section: &str, name: &str, byte: u8) -> String {
    format!("#[no_mangle] #[link_section = \"{section}\"] static {name}: [u8; 2] = [{byte}, 0];")
}

fn tiles_come_in_the_order_of_their_sections_or_are_refused(build: &str) {
    let three = [
        tiles(".chr_rom.10", "BIG", 3),
        tiles(".chr_rom", "MAIN", 1),
        tiles(".chr_rom.2", "SMALL", 2),
    ];
    let folder = game("mirroring = 'horizontal'", &three.concat(), "input()");
    folder.run(build);
    let rom = folder.bytes("out/game.nes");
    assert_eq!((rom[6], &rom[0x8010..0x8016]), (0, &[1, 0, 2, 0, 3, 0][..]));

    let two = tiles(".chr_rom", "SPRITES", 1) + &tiles(".chr_rom", "FONT", 2);
    assert_mentions(&package(&two, "input()").fail(build), &["SPRITES", "FONT", ".chr_rom.2"]);
    for expression in ["FONT[usize::from(input())]", "FONT.as_ptr() as u8"] {
        let complaint = package(&tiles(".chr_rom", "FONT", 1), expression).fail(build);
        assert_mentions(&complaint, &["`main`", "`FONT`", "only the PPU"]);
    }
}

fn an_irq_handler_is_called_and_has_its_own_copy_of_what_it_shares(build: &str) {
    let folder = package(
        "use core::sync::atomic::{AtomicU8, Ordering::Relaxed};
         static TICKS: AtomicU8 = AtomicU8::new(0);
         #[inline(never)] fn sum(fill: u8) -> u8 {
             core::hint::black_box([fill; 20]).iter().fold(0, |sum, byte| sum + byte)
         }
         #[no_mangle] extern \"C\" fn irq() {
             unsafe { (0x4015 as *const u8).read_volatile() };
             TICKS.store(TICKS.load(Relaxed) + sum(input() + 1), Relaxed);
         }
         #[no_mangle] extern \"C\" fn reset() {}
         unsafe fn count() -> u8 {
             (0x4017 as *mut u8).write_volatile(0); // the frame counter's IRQ
             while TICKS.load(Relaxed) < 60 { assert!(sum(input() + 2) == 40) }
             TICKS.load(Relaxed)
         }",
        "count()",
    );
    assert_mentions(&folder.run(&format!("{build} 2>&1")), &["warning: `reset`"]);
    assert_eq!(result(&folder), 60);
}

fn a_write_by_number_over_variables_is_refused_until_that_ram_is_reserved(build: &str) {
    let items = "static mut MAP: [u8; 300] = [7; 300];
                 #[allow(dead_code)] #[inline(never)] unsafe fn hide(sprites: *mut u8) {
                     for at in 0..256 { sprites.add(at).write_volatile(0xFF) }
                 }";
    for (write, address) in [
        ("hide(0x200 as *mut u8); hide(0x600 as *mut u8)", "$0200"),
        ("((0x204 + 4 * usize::from(input())) as *mut u8).write_volatile(0xFF)", "$0204"),
        ("core::ptr::write_bytes(0xA00 as *mut u8, 0xFF, 256)", "$0A00"),
    ] {
        let expression = format!(
            "{{ MAP[usize::from(input())] += 1; {write}; MAP[usize::from(input())] + MAP[4] }}"
        );
        let folder = package(items, &expression);
        assert_mentions(&folder.fail(build), &[address, "reserved_ram"]);
        configure(
            &folder,
            "reserved_ram = [{ start = 0x200, size = 256 }, { start = 32, size = 16 }]",
        );
        folder.run(build);
        assert_eq!(result(&folder), 15);
    }
}

fn cartridge_ram_is_set_up_at_each_start_and_battery_ram_is_not(build: &str) {
    let folder = package(
        "#[no_mangle] #[link_section = \".battery.2\"] static mut BEST: u8 = 0;
         #[no_mangle] #[link_section = \".battery.1\"] static mut STARTS: u8 = 0;
         #[link_section = \".cartridge_ram\"] static mut WORLD: [u8; 3000] = [0; 3000];
         #[link_section = \".cartridge_ram\"] static mut ITEMS: [u8; 300] = [2; 300];",
        "{ STARTS += 1; let at = usize::from(input());
           WORLD[at + 2700] += 30; ITEMS[at + 44] += 10;
           WORLD[usize::from(input()) + 2700] + WORLD[2999] + ITEMS[usize::from(input()) + 44] + ITEMS[299] - 2 }",
    );
    assert_mentions(&folder.fail(build), &["`STARTS`", "battery = true"]);
    configure(&folder, "battery = true");
    assert_mentions(&folder.run(build), &["3302 of cartridge RAM"]);
    let console = switch_on(&folder, &[0x55; 0x2000]);
    assert_eq!((console.peek(0x700), console.read(0x6000, 2)), (42, vec![0x56, 0x55]));
}

#[test]
fn battery_ram_that_the_compiler_would_second_guess_is_refused() {
    for (item, wanted) in [
        ("static mut BEST: [u8; 2] = [0; 2];", "#[no_mangle]"),
        ("#[no_mangle] static mut BEST: [u8; 2] = [1; 2];", "zeros"),
        ("#[no_mangle] static mut BEST: [u8; 9000] = [0; 9000];", "too big for cartridge RAM"),
    ] {
        let items = format!("#[link_section = \".battery\"] {item}");
        let expression = "{ BEST[usize::from(input())] += 1; BEST[usize::from(input())] }";
        assert_mentions(&game("battery = true", &items, expression).fail(BUILD), &["BEST", wanted]);
    }
}

fn rust_and_assembly_call_each_other(build: &str) {
    let folder = with_assembly(
        "",
        ".include \"bonus.inc\"
         .export weigh, visit, notes, played
         .import scale, BASE
         .zeropage
         hook:   .res 2
         played: .res 1
         .rodata
         notes:  .res 300, 1
                 .byte 5
         .segment \"DPCM\"
         .align 64
         .export sample
         sample: .byte $AA
         .code
         ; Gives scale(X) + Y + BASE + BONUS in A, and the old A in X.
         weigh:  pha
                 sty played
                 txa
                 jsr scale
                 clc
                 adc played
                 adc BASE
                 adc #BONUS
                 tay
                 pla
                 tax
                 tya
                 rts
         visit:  sta hook
                 stx hook + 1
                 tya
                 jmp (hook)",
        "extern \"C\" {
             fn weigh(high: u8, scaled: u8, added: u8) -> u16;
             fn visit(hook: extern \"C\" fn(u8) -> u8, value: u8) -> u8;
             static notes: u8;
             static sample: u8;
             static mut played: u8;
         }
         #[no_mangle] static mut BASE: u8 = 0;
         #[inline(never)] fn spread(value: u8) -> [u8; 12] { core::hint::black_box([value; 12]) }
         #[no_mangle] extern \"C\" fn scale(value: u8) -> u8 { spread(value)[3] + spread(value)[4] }
         extern \"C\" fn next(value: u8) -> u8 { spread(value + 1)[0] }
         #[inline(never)] unsafe fn total() -> u8 {
             // These would lie where the callbacks' locals do, if those shared `main`'s memory.
             let kept = core::hint::black_box([1u8; 40]);
             BASE = 4;
             let [low, high] = weigh(1, 2, 3).to_le_bytes();
             assert!((low, high, played) == (21, 1, 3) && visit(next, 7) == 8);
             assert!(*(&raw const notes).add(usize::from(input()) + 300) == 5);
             assert!(sample == 0xAA && &raw const sample as usize >= 0xC000);
             core::hint::black_box(&kept).iter().sum::<u8>() + scale(input() + 1)
         }",
        "total()",
    );
    folder.write("game/src/bonus.inc", "BONUS = 10");
    folder.run(build);
    assert_eq!(result(&folder), 42);
    assert_mentions(&folder.text("out/game.nes.0.nl"), &["#weigh#"]);
    assert_mentions(
        &folder.fail("nespick build game -o game/src/extra.nes --keep --force"),
        &["game's files"],
    );
}

fn pointers_cross_to_assembly_and_back_and_its_variables_are_set(build: &str) {
    let folder = with_assembly(
        "",
        ".export pick, skip, near, far, cleared
         .import advance
         .segment \"ZPDATA\": zeropage
         near:    .byte 3
         pointer: .res 2
         .data
         far:     .byte 4
         .bss
         cleared: .res 1
         .code
         pick:   stx pointer
                 sty pointer + 1
                 tay
                 lda (pointer),y
                 rts
         skip:   iny
                 jmp advance",
        "extern \"C\" {
             fn pick(index: u8, from: *const u8) -> u8;
             fn skip(from: *const u8, count: u8) -> *const u8;
             static near: u8;
             static far: u8;
             static cleared: u8;
         }
         static BYTES: [u8; 5] = [0, 10, 20, 30, 40];
         #[no_mangle] unsafe extern \"C\" fn advance(from: *const u8, count: u8) -> *const u8 { from.add(count.into()) }",
        "pick(1, skip(BYTES.as_ptr(), 1)) + near + far + cleared + input() + 5",
    );
    folder.run(build);
    assert_eq!(switch_on(&folder, &[0x55; 0x2000]).peek(0x700), 42);
}

/// llvm-mos would put the handler's frame 256 bytes below the top of RAM.
fn an_nmi_leaves_ram_that_is_nearly_full_alone(build: &str) {
    let folder = game(
        "reserved_ram = [{ start = 0x700, size = 256 }]",
        "use core::sync::atomic::{AtomicU8, Ordering::Relaxed};
         static TICKS: AtomicU8 = AtomicU8::new(0);
         #[no_mangle] static mut LEVEL: [u8; 1150] = [0xEE; 1150];
         #[no_mangle] extern \"C\" fn nmi() {
             TICKS.store(TICKS.load(Relaxed) + core::hint::black_box([1; 9])[8], Relaxed);
         }",
        "{ (0x2000 as *mut u8).write_volatile(0x80);
           while TICKS.load(Relaxed) < 2 {}
           41 + input() + (*core::hint::black_box(&raw const LEVEL)).iter().all(|&it| it == 0xEE) as u8 }",
    );
    folder.run(build);
    assert_eq!(switch_on(&folder, &[0; 0x2000]).peek(0x700), 42);
}

fn assembly_can_be_the_nmi_handler_and_call_rust_from_there(build: &str) {
    let folder = with_assembly(
        "",
        ".export nmi\n.import on_beat\nnmi: lda #42\njmp on_beat",
        "static BEAT: core::sync::atomic::AtomicU8 = core::sync::atomic::AtomicU8::new(0);
         use core::sync::atomic::Ordering::Relaxed;
         #[no_mangle] extern \"C\" fn on_beat(beat: u8) { BEAT.store(beat, Relaxed) }",
        "{ (0x2000 as *mut u8).write_volatile(0x80);
           while BEAT.load(Relaxed) == input() {}
           BEAT.load(Relaxed) }",
    );
    folder.run(build);
    assert_eq!(result(&folder), 42);
}

#[test]
fn assembly_that_does_not_fit_the_program_is_told_why() {
    let items = "extern \"C\" { fn play(song: u8) -> u8; }";
    let folder = with_assembly("", "", items, "play(1)");
    for (assembly, wanted) in [
        ("play: rts", &["`play`", "no assembly file exports"][..]),
        ("play: lda (", &["extra.s(1)"]),
        (".export play\n.import done\nplay: jmp done", &["done", "#[no_mangle]"]),
        (".export play\n.segment \"MUSIC\"\nplay: rts", &["MUSIC", "linker_file"]),
        (".export play\nplay: rts\n.bss\n.res 1537", &["RAM"]),
    ] {
        folder.write("game/src/extra.s", assembly);
        assert_mentions(&folder.fail(BUILD).replace(".s:1", ".s(1)"), wanted);
    }
    let wide = with_assembly(
        "",
        ".export play\nplay: rts",
        &items.replace("song: u8", "song: u32"),
        "play(1)",
    );
    assert_mentions(&wide.fail(BUILD), &["`play` takes 4 bytes", "A, X and Y"]);
}

#[test]
fn wrong_settings_are_named() {
    let folder = package("", "input()");
    folder.write("game/board.cfg", "");
    for (settings, wanted) in [
        ("batery = true", &["batery", "`battery`"][..]),
        ("battery = 'yes'", &["battery", "boolean"]),
        ("mirroring = 'diagonal'", &["mirroring", "horizontal"]),
        ("battery = true\ncartridge_ram = false", &["`cartridge_ram` cannot be false"]),
        ("reserved_ram = [0x200]", &["reserved_ram", "start = 0x200"]),
        ("reserved_ram = [{ start = 0x100, size = 32 }]", &["$0100 to $011F"]),
        ("reserved_ram = [{ start = 0x6000, size = 1 }]", &["with `cartridge_ram`"]),
        ("assembly = ['sound.s']", &["no file", "sound.s"]),
        ("mapper = 2", &["`linker_file`"]),
        ("linker_file = 'board.cfg'", &["`prg_rom_kb`"]),
        ("linker_file = 'board.cfg'\nprg_rom_kb = 24\nchr_rom_kb = 0", &["multiple of 16"]),
        ("linker_file = 'other.cfg'\nprg_rom_kb = 32\nchr_rom_kb = 0", &["other.cfg"]),
    ] {
        configure(&folder, settings);
        assert_mentions(&folder.fail(BUILD), wanted);
    }
}

#[test]
fn a_binary_and_its_features_can_be_chosen() {
    let folder = package(
        "",
        "1 + 2 * cfg!(feature = \"pal\") as u8 + 4 * cfg!(feature = \"demo\") as u8 + input()",
    );
    let features = "[features]\ndefault = ['demo']\ndemo = []\npal = []\n";
    folder.write("game/Cargo.toml", format!("{MANIFEST}{features}"));
    folder.write("game/src/bin/editor.rs", "fn main() {}");
    assert_mentions(&folder.fail(&format!("{BUILD} --bin viewer")), &["`viewer`", "editor, game"]);
    // Going back to a choice must not find the IR of the one between.
    for (flags, expected) in [("", 5), ("--no-default-features --features pal", 3), ("", 5)] {
        folder.run(&format!("{BUILD} --bin game {flags}"));
        assert_eq!(result(&folder), expected, "{flags}");
    }
}
