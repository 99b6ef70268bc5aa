//! The games of docs/guide-rust.md, and what only the Rust example does.

use nespick::{NoRepeat, Rng};
use nespick_harness::{Buttons, Console, Setup};

use crate::guides::follow;
use crate::user::assert_mentions;

const FRAMES_PER_HOP: u32 = 15;
const BLANK_BATTERY: [u8; 0x2000] = [0; 0x2000];

type Places = [[u8; 2]; 8];

/// Presses Start after `wait` frames, and stops half-way through the first hop.
fn play(rom: &[u8], battery: &[u8], wait: u32) -> Console {
    let mut console = Console::new(rom, Setup::default()).unwrap();
    console.deck().set_sram(battery);
    console.run_frames(wait).unwrap();
    console.hold(Buttons::START);
    console.run_frames(8).unwrap();
    console.hold(Buttons::NONE);
    console
}

/// Where the PPU has the enemies in each of the next 12 hops.
fn watch(console: &mut Console) -> [Places; 12] {
    [(); 12].map(|()| {
        let sprites = console.deck().bus().ppu.oamdata;
        console.run_frames(FRAMES_PER_HOP).unwrap();
        std::array::from_fn(|enemy| [sprites[4 * enemy + 3], sprites[4 * enemy]])
    })
}

fn on_the_host(seed: u16) -> [Places; 12] {
    let mut rng = Rng::new(seed);
    let mut selectors = [(); 8].map(|()| NoRepeat::<4>::from_rng(&mut rng));
    let mut places: Places = [[128, 112]; 8];
    [(); 12].map(|()| {
        for (selector, place) in selectors.iter_mut().zip(&mut places) {
            let way = selector.next(&mut rng);
            let along = &mut place[usize::from(way / 2)];
            *along = along.wrapping_add_signed([8, -8][usize::from(way % 2)]);
        }
        places
    })
}

on_both_routes!(eight_enemies_hop_as_on_the_host_and_a_save_beeps_flashes_and_resumes);

fn eight_enemies_hop_as_on_the_host_and_a_save_beeps_flashes_and_resumes(build: &str) {
    let folder = follow("guide-rust.md", &["A whole game"]);
    folder.run(build);
    let rom = folder.bytes("out/game.nes");
    let mut console = play(&rom, &BLANK_BATTERY, 20);
    let opening = watch(&mut console);
    assert_eq!((10..=20).filter(|&seed| on_the_host(seed) == opening).count(), 1);

    console.watch_writes(0x4000..=0x4003);
    console.hold(Buttons::SELECT);
    let backdrops = [(); FRAMES_PER_HOP as usize].map(|()| {
        console.run_frames(1).unwrap();
        console.screen().pixels[0]
    });
    console.hold(Buttons::NONE);
    assert_eq!(backdrops.iter().filter(|&&colour| colour != backdrops[0]).count(), 1, "one flash");
    let sound: Vec<_> = console.take_writes().iter().map(|it| (it.address, it.value)).collect();
    assert_eq!(
        sound[..5],
        [(0x4001, 8), (0x4002, 253), (0x4003, 0), (0x4000, 0xBF), (0x4000, 0xBE)]
    );

    let mut battery: Vec<u8> = console.deck().sram().to_vec();
    assert_eq!(watch(&mut play(&rom, &battery, 33)), watch(&mut console));
    battery[3] ^= 1;
    assert_eq!(watch(&mut play(&rom, &battery, 20)), opening, "a damaged save starts afresh");
}

#[test]
fn a_game_with_its_own_linker_file_switches_banks() {
    let folder = follow("guide-rust.md", &["Other mappers"]);
    let mut console =
        Console::new(&folder.bytes("game/build/banked.nes"), Setup::default()).unwrap();
    console.run_frames(5).unwrap();
    assert_eq!(console.read(folder.address("game/build/banked.dbg", "FIRST_TILES"), 2), [11, 22]);
    assert_eq!(folder.text("game/build/banked.nes.2.nl"), "$8000#level2#\n");
    assert_mentions(&folder.text("game/build/banked.nes.3.nl"), &["#main#"]);

    let build = "nespick build game/banked --out wrong.nes";
    let config = folder.text("game/banked/uxrom.cfg");
    folder.write(
        "game/banked/uxrom.cfg",
        config.replacen("$4000, file = %O, fill = yes", "$4000, file = %O", 1),
    );
    assert_mentions(&folder.fail(build), &["65552", "fill = yes"]);
    folder.write("game/banked/uxrom.cfg", config.replace("type = zp;", "type = sideways;"));
    assert_mentions(&folder.fail(build), &["uxrom.cfg"]);
}
