//! A game in NESFab gets the host's sequence.

use nespick_engine::export::syntax::NESFAB;
use nespick_engine::export::{calling_lines, files};
use nespick_engine::unit::Width;
use nespick_engine::{Spec, compile};

use crate::game::{CONTENTS, Game, PORT, games, run_cartridge};
use crate::tools::Folder;

/// The arrays are in a group, and the generator in another mode's reach, as a game might have them.
const OPENING: &str = "chrrom
    U[16]()
ct U OBJ_BOMB = 77
vars /game
    U[12] alive
    U[256] deck
vars
    U roller = 0
    U[20] temp
    : +zero_page
    : +unused
fn fits(U index) Bool
    return Bool(index & 2)
fn roll8() U
    roller = roller + roller + roller + roller + roller + 59
    return roller
";

fn program(game: &Game) -> String {
    // NESFab does not clear RAM.
    let clear = |array: &str, size: u16| {
        format!("for UU i = 0; i < {size}; i += 1\n        {array}[i.a] = 0")
    };
    let mut lines = vec![clear("deck", 256), clear(&format!("{}cell_board", game.spec.prefix), 30)];
    for (index, byte) in CONTENTS.iter().enumerate() {
        lines.extend(["alive", "deck"].map(|array| format!("{array}[{index}] = {byte}")));
    }
    let (mut text, mut calls) = (String::from(OPENING), String::new());
    for step in &game.steps {
        let arguments = step.input.map(|it| it.1).into_iter().chain(step.instance.map(u16::from));
        let call = format!(
            "{}({})",
            step.symbol,
            Vec::from_iter(arguments.map(|it| it.to_string())).join(", ")
        );
        lines.push(match step.output.as_ref().map(|output| output.width) {
            None => call,
            Some(Width::Byte) => format!("{{{PORT}}}(U({call}))"),
            Some(Width::Word) => format!("show(UU({call}))"),
        });
    }
    lines.extend(
        game.constants().iter().map(|(symbol, _)| format!("{{{PORT}}}({})", symbol.to_lowercase())),
    );
    lines.extend(
        (8..12).map(|index| format!("{{{PORT}}}({}piece_state[{index}])", game.spec.prefix)),
    );
    text += &format!("fn show(UU word)\n    {{{PORT}}}(word.a)\n    {{{PORT}}}(word.b)\n");
    for (number, part) in lines.chunks(40).enumerate() {
        text += &format!("fn part{number}()\n: -inline\n    {}\n", part.join("\n    "));
        calls += &format!("    part{number}()\n");
    }
    // The state must outlive a change of mode.
    let (first, rest) = calls.split_at(calls.find("    part3").unwrap());
    text + &format!(
        "mode main()\n{first}    goto mode later()\n    : preserves /game\nmode later()\n{rest}    while true\n        nmi\n"
    )
}

#[test]
#[ignore = "no registry has NESFab: build it, and set NESFAB to its path"]
fn nesfab() {
    for game in games() {
        let folder = Folder::with(&game.files(&NESFAB));
        let build = |source: &str| {
            folder.write("game.fab", source);
            let (succeeded, said) = folder.attempt("nesfab", "game.fab nespick.fab -o game.nes");
            assert!(succeeded && !said.contains("nespick.fab"), "{said}");
        };
        build(&program(&game));
        assert_eq!(run_cartridge(&folder.read("game.nes")), game.expected());
        build(&format!(
            "{OPENING}{}mode main()\n    start(1)\n    play()\n",
            calling_lines(&game.spec, &NESFAB)
        ));
    }
    crate::guides::follow("nesfab");
}

#[test]
fn what_nesfab_cannot_take_is_refused() {
    for (text, reason) in [
        ("selectors.Loot = { kind = 'below' }", "in small letters"),
        ("generator = { call = 'rand', changes = [] }", "remove `changes`"),
    ] {
        let spec = Spec::parse(text).unwrap();
        let refusal =
            files(&spec, &compile(&spec).unwrap(), &Default::default(), &NESFAB).unwrap_err();
        assert!(refusal.to_string().contains(reason), "{refusal}");
    }
}
