//! Follows the guides in docs/linking.md. A block whose fence names a file is saved as that file,
//! and a block marked `sh` is run.

use nespick::{Bag, Lfsr};
use nespick_cli::spec::{Selector, Spec};
use nespick_harness::{Buttons, Console, Setup};

use crate::user::{Folder, repository, succeed};

const PAGE: &str = include_str!("../../../../docs/linking.md");

/// The fence and the text of each block under `heading`.
fn blocks(heading: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let rest = PAGE.split_once(&format!("\n## {heading}\n")).expect(heading).1;
    let section = rest.split("\n## ").next().unwrap();
    section.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

/// Works in `game`, an empty folder beside the repository.
fn follow(headings: &[&str]) -> Folder {
    let folder = Folder::new();
    succeed(folder.shell("mkdir game; ln -s \"$0\" nespick").arg(repository()));
    for (fence, text) in headings.iter().flat_map(|heading| blocks(heading)) {
        match fence.split_once(' ') {
            Some((_, name)) => folder.write(&format!("game/{name}"), text),
            None if fence == "sh" => drop(folder.run(&format!("cd game\n{text}"))),
            None => {}
        }
    }
    folder
}

/// Checks seeding, saving, the second player and the NMI.
fn check(folder: &Folder, [waited, dealt]: [&str; 2]) {
    for delay in [20, 21, 22, 23] {
        let mut console = Console::new(&folder.bytes("game/game.nes"), Setup::default()).unwrap();
        console.run_frames(delay).unwrap();
        console.hold(Buttons::START);
        console.run_frames(3).unwrap();

        let seed = console.peek_word(folder.address("game/game.dbg", waited));
        assert_ne!(seed, 0);
        let (mut rng, mut bag): (Lfsr, Bag<7>) = (Lfsr::new(seed), Bag::new());
        bag.reset(&mut rng);
        let first = bag.next(&mut rng);
        assert_eq!(console.read(folder.address("game/game.dbg", dealt), 3), [first; 3]);

        let mut colour = || {
            console.run_frames(1).unwrap();
            console.screen().pixels[120 * 256]
        };
        let colours = [(); 20].map(|()| colour());
        assert!(colours.windows(2).all(|pair| pair[0] != pair[1]), "{colours:?}");
    }
}

#[test]
fn ca65() {
    check(&follow(&["Exporting for the guides", "Guide: ca65"]), ["waited", "dealt"]);
}

#[test]
fn cc65() {
    let folder = follow(&["Exporting for the guides", "Guide: cc65 C"]);
    check(&folder, ["_waited", "_dealt"]);

    let mut console = Console::new(&folder.bytes("game/hello.nes"), Setup::default()).unwrap();
    console.run_frames(20).unwrap();
    let (mut rng, mut bag): (Lfsr, Bag<7>) = (Lfsr::new(1), Bag::new());
    bag.reset(&mut rng);
    let digits = [(); 7].map(|()| b'0' + bag.next(&mut rng));
    assert!(console.video_memory()[0x2000..0x2400].windows(7).any(|row| row == digits));
}

#[test]
fn rust() {
    check(&follow(&["Guide: Rust"]), ["WAITED", "DEALT"]);
}

/// llvm-mos is not to be had, so this goes as far as the host's compiler can.
#[test]
fn llvm_mos_c_compiles_against_the_header() {
    follow(&["Exporting for the guides", "Guide: llvm-mos C"])
        .run("cd game; cc -D__mos__ -Dinterrupt_norecurse=used -Wall -Werror -fsyntax-only game.c");
}

#[test]
fn the_readme_s_spec_commands_and_assembly_fit_together() {
    let section = include_str!("../../../../README.md").split_once("## In your game").unwrap().1;
    let block = |language: &str| {
        section.split_once(&format!("```{language}\n")).unwrap().1.split_once("```").unwrap().0
    };
    let folder = Folder::new();
    folder.write("pick.toml", block("toml"));
    for command in block("sh").lines().filter(|line| line.starts_with("nespick ")) {
        folder.run(command);
    }
    folder.write("game.s", format!("frames = $80\n{}", block("asm")));
    folder.run("cl65 -t none -o game.bin game.s pick/nespick.s");
}

#[test]
fn the_reference_shows_the_real_defaults() {
    let (_, text) = blocks("The spec file").next().unwrap();
    let spec = Spec::parse(text, "linking.md").unwrap();
    assert!(matches!(spec.selectors[..], [Selector { zeropage: false, .. }]));
    assert_eq!(Spec { selectors: Vec::new(), ..spec }, Spec::default());
}
