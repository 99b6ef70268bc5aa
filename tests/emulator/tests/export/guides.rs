//! Builds and runs each example of docs/assemblers.md.

use nespick::{Fair16, NoRepeat};
use nespick_engine::export::{SYNTAXES, files};
use nespick_engine::measure::Costs;
use nespick_engine::{Spec, compile};
use nespick_harness::{Console, Registers, Setup, nrom_image};

use crate::game::console;
use crate::tools::Folder;

const PAGE: &str = include_str!("../../../../docs/assemblers.md");

/// Each block's last word on its fence, and its text.
fn blocks(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let blocks = text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    blocks.map(|(fence, text)| (fence.rsplit(' ').next().unwrap(), text))
}

pub fn follow(name: &str) {
    let syntax = SYNTAXES.into_iter().find(|syntax| syntax.name == name).unwrap();
    let mut sections = PAGE.split("\n## ");
    let opening = sections.next().unwrap();
    let own = sections.find(|section| section.starts_with(&format!("{}\n", syntax.title))).unwrap();
    let spec = Spec::parse(blocks(opening).next().unwrap().1).unwrap();
    let folder =
        Folder::with(&files(&spec, &compile(&spec).unwrap(), &Costs::default(), syntax).unwrap());
    blocks(opening).chain(blocks(own)).for_each(|(name, text)| folder.write(name, text));
    let mut commands = blocks(own).find(|block| block.0 == "sh").unwrap().1.lines();
    assert_eq!(
        commands.next().unwrap(),
        format!("nespick export pick.toml --syntax {name} --out .")
    );
    for (program, arguments) in commands.map(|line| line.split_once(' ').unwrap()) {
        folder.run(program, arguments);
    }

    let image = folder.read(if own.contains("game.prg") { "game.prg" } else { "game.nes" });
    let picked = if let [0x00, 0xC0, program @ ..] = &image[..] {
        let mut rom = [&[0; 0x4000], program].concat();
        rom.resize(0x8000, 0);
        let mut console = console(&rom);
        console.call(0xC000, Registers::default(), 10_000).unwrap();
        console.read(0x0400, 1)
    } else {
        let image = if image.starts_with(b"NES") { image } else { nrom_image(&image.repeat(2)) };
        let mut console = Console::new(&image, Setup::default()).unwrap();
        console.run_frames(20).unwrap();
        console.read(0x0400, 1)
    };
    let mut rng: Fair16 = Fair16::new(0x1234);
    let expected = NoRepeat::<9>::from_rng(&mut rng).next(&mut rng);
    assert!(expected != 0, "that would not show that it ran");
    assert_eq!(picked, [expected]);
}
