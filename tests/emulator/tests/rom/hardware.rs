//! The cartridge on any console, in any hands.

use nespick_cli::build::{self, Route};
use nespick_demo::{Page, Run, Session, Status};
use nespick_harness::{Buttons, Console, Idle, PowerOnRam, Region, Setup};

use crate::model;

/// Runs every page at the top speed, and gives its picks and its last picture.
fn tour(rom: &[u8], setup: Setup, frames_per_page: u32) -> (Vec<Run>, Vec<Vec<[u8; 3]>>) {
    let mut session = Session::boot(rom, setup).unwrap();
    let mut pictures = Vec::new();
    for page in Page::ALL {
        session.turn_to(page).unwrap();
        session.hurry().unwrap();
        session.frames(frames_per_page).unwrap();
        pictures.push(session.photograph().unwrap().pixels);
        for (row, tiles) in session.tiles().iter().enumerate() {
            for (column, &tile) in tiles.iter().enumerate() {
                let is_safe = (2..30).contains(&column) && (2..28).contains(&row);
                assert!(is_safe || tile == b' ', "{page:?} draws at {column}, {row}");
            }
        }
    }
    (session.follower.runs, pictures)
}

#[test]
fn it_is_an_nrom_cartridge() {
    let (header, contents) = crate::rom().split_at(16);
    assert_eq!(header[..6], *b"NES\x1A\x02\x01");
    assert_eq!((header[6] & 0xFE, header[7] >> 4), (0, 0), "mapper 0, with no battery or trainer");
    assert_eq!(contents.len(), 0x8000 + 0x2000);
}

#[test]
fn the_audit_notices_bad_manners() {
    // lda #$1E, sta $2001, sta $2007, an unofficial nop, jmp $8000
    let program = [0xA9, 0x1E, 0x8D, 0x01, 0x20, 0x8D, 0x07, 0x20, 0x1A, 0x4C, 0x00, 0x80];
    let mut rom = crate::rom().to_vec();
    rom[16..][..program.len()].copy_from_slice(&program);
    rom[16 + 0x7FFC..][..2].copy_from_slice(&[0x00, 0x80]);
    let mut console = Console::new(&rom, Setup::default()).unwrap();
    console.run_frames(3).unwrap();
    let audit = console.audit_frame(None, Idle::Skip).unwrap();
    assert!(audit.late_write.is_some() && !audit.sent_sprites);
    assert_eq!(audit.unofficial_at, Some(0x8008));
}

#[test]
fn every_page_runs_in_every_region_inside_the_safe_area() {
    in_every_region(crate::rom());
}

#[test]
#[cfg_attr(not(llvm_mos), ignore = "the llvm-mos SDK is not on the PATH")]
fn llvm_mos_builds_a_cartridge_that_does_so_too_with_room_to_spare() {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("mos.nes");
    let usage = build::build(&nespick_demo::repository().join("rom"), &path, Route::Mos).unwrap();
    assert!(usage.code + usage.rodata < 0x8000 - 2048, "{usage:?}");
    in_every_region(&std::fs::read(path).unwrap());
}

fn in_every_region(rom: &[u8]) {
    for region in [Region::Ntsc, Region::Pal, Region::Dendy] {
        let (runs, _) = tour(rom, Setup { region, ..Setup::default() }, 100);
        assert_eq!(runs.iter().map(|run| run.page).collect::<Vec<_>>(), Page::ALL);
        assert!(runs[..7].iter().all(|run| run.picks.len() >= 6));
        runs.iter().for_each(model::check);
    }
}

#[test]
fn power_on_ram_changes_no_pick_and_no_pixel() {
    let [zeros, ones, noise] =
        [PowerOnRam::Filled(0), PowerOnRam::Filled(0xFF), PowerOnRam::Noise(7)]
            .map(|ram| tour(crate::rom(), Setup { ram, ..Setup::default() }, 20));
    assert!(zeros == ones && zeros == noise);
}

#[test]
fn ten_minutes_of_random_presses() {
    const FRAMES: u32 = 10 * 60 * 60;
    const LONGEST_SILENCE: u32 = 400;
    let mut session = crate::boot();
    let mut random = fastrand::Rng::with_seed(6502);
    let mut silence = 0;
    for _ in 0..FRAMES {
        // Buttons that restart a page are rare, so that pages also get to run for a while.
        if random.u8(..12) == 0 {
            // The page of cycles is never idle, so it is slow to emulate and gets a shorter turn.
            let rarity = if session.trace.page == Page::Cycles { 3 } else { 16 };
            let mask = if random.u8(..rarity) == 0 { 0xFF } else { 0x3B };
            session.console.hold(Buttons(random.u8(..) & random.u8(..) & mask));
        }
        session.frame().unwrap();
        let is_alive = session.audit.sent_sprites && session.trace.status != Status::Changing;
        silence = if is_alive { 0 } else { silence + 1 };
        assert!(silence < LONGEST_SILENCE, "the cartridge hangs: {:?}", session.trace);
    }
    let runs = &session.follower.runs;
    runs.iter().for_each(model::check);
    for page in Page::ALL.into_iter().skip(1) {
        assert!(runs.iter().filter(|run| run.page == page).count() >= 3, "{page:?} was neglected");
    }
}
