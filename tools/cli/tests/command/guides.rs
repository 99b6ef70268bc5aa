//! Follows the guides in docs/. A block whose fence names a file is saved as that file, and a block
//! marked `sh` is run.

use std::fs;

use nespick::{Bag, Rng};
use nespick_engine::Spec;
use nespick_engine::kinds::KINDS;
use nespick_engine::spec::{common_keys, top_keys};
use nespick_harness::{Buttons, Console, Setup};

use crate::user::{Folder, assert_mentions, repository, succeed};

fn page(name: &str) -> String {
    fs::read_to_string(repository().join("docs").join(name)).expect(name)
}

/// The fence and the text of each block under `heading`.
fn blocks<'a>(page: &'a str, heading: &str) -> impl Iterator<Item = (&'a str, &'a str)> {
    let rest = page.split_once(&format!("\n## {heading}\n")).expect(heading).1;
    let section = rest.split("\n## ").next().unwrap();
    section.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

/// Works in `game`, an empty folder beside the repository.
pub fn follow(guide: &str, headings: &[&str]) -> Folder {
    let (folder, page) = (Folder::new(), page(guide));
    succeed(folder.shell("mkdir game; ln -s \"$0\" nespick").arg(repository()));
    for (fence, text) in headings.iter().flat_map(|heading| blocks(&page, heading)) {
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
        let (mut rng, mut bag): (Rng, Bag<7>) = (Rng::fork(&mut Rng::new(seed)), Bag::new());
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
    check(&follow("guide-ca65.md", &["The first call", "A whole game"]), ["waited", "dealt"]);
}

#[test]
fn cc65() {
    let folder = follow("guide-c.md", &["The spec", "cc65", "cc65's own start-up code"]);
    check(&folder, ["_waited", "_dealt"]);

    let mut console = Console::new(&folder.bytes("game/hello.nes"), Setup::default()).unwrap();
    console.run_frames(20).unwrap();
    let (mut rng, mut bag): (Rng, Bag<7>) = (Rng::fork(&mut Rng::new(1)), Bag::new());
    bag.reset(&mut rng);
    let digits = [(); 7].map(|()| b'0' + bag.next(&mut rng));
    assert!(console.video_memory()[0x2000..0x2400].windows(7).any(|row| row == digits));
}

#[test]
fn llvm_mos_c_compiles_against_the_header() {
    follow("guide-c.md", &["The spec", "llvm-mos"])
        .run("cd game; nespick export game.toml --syntax llvm-mos --out pick; cc -D__mos__ -Dinterrupt=used -Wall -Werror -fsyntax-only game.c");
}

#[test]
#[cfg_attr(not(llvm_mos), ignore = "the llvm-mos SDK is not on the PATH")]
fn llvm_mos_c_deals_the_same_piece_three_times() {
    let (folder, page) = (follow("guide-c.md", &["The spec", "llvm-mos"]), page("guide-c.md"));
    folder.run(&format!("cd game\n{}", blocks(&page, "llvm-mos").last().unwrap().1));
    let names = folder.text("game/game.mlb");
    let dealt =
        names.lines().find_map(|line| line.strip_suffix(":dealt")?.split([':', '-']).nth(1));
    let dealt = u16::from_str_radix(dealt.unwrap(), 16).unwrap();
    let firsts = [20, 21, 22, 23].map(|delay| {
        let mut console = Console::new(&folder.bytes("game/game.nes"), Setup::default()).unwrap();
        console.run_frames(delay).unwrap();
        console.hold(Buttons::START);
        console.run_frames(3).unwrap();
        assert_eq!(console.read(dealt, 3), [console.peek(dealt); 3]);
        console.peek(dealt)
    });
    assert_ne!(firsts, [firsts[0]; 4]);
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
fn the_spec_page_shows_the_real_defaults() {
    let page = page("spec.md");
    let settings =
        |text: &str| format!("{:?}", Spec { notices: Vec::new(), ..Spec::parse(text).unwrap() });
    assert_eq!(settings(blocks(&page, "Settings").next().unwrap().1), settings(""));
}

#[test]
fn the_spec_page_and_the_help_have_every_kind_key_and_symbol() {
    let (page, help) = (page("spec.md"), Folder::new().run("nespick export --help"));
    for key in top_keys().iter().chain(&common_keys()) {
        let forms = [format!("{} = ", key.name), format!("[{}]", key.name)];
        assert!(forms.iter().any(|form| page.contains(form)), "{}", key.name);
        assert_mentions(&help, &[key.name]);
    }
    for kind in KINDS {
        let start = format!("| `{}` |", kind.name);
        let row = page.lines().find(|line| line.starts_with(&start)).expect(kind.name);
        for key in kind.keys() {
            assert_mentions(row, &[&format!("`{}`", key.name)]);
        }
        for example in kind.examples {
            let spec = Spec::parse(&format!("[selectors.x]\nkind = '{}'\n{example}", kind.name));
            for routine in &spec.unwrap().selectors[0].unit.routines {
                assert_mentions(&page, &[&format!("`NAME_{}`", routine.verb.name())]);
            }
        }
    }
}

#[test]
fn every_kind_has_a_recipe() {
    let page = page("choosing.md");
    for kind in KINDS {
        assert_mentions(&page, &[&format!("kind = \"{}\"", kind.name)]);
    }
}
