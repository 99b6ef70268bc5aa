//! C that calls through the header gets the host's sequence.

use nespick_engine::export::calling_lines_in_c;
use nespick_engine::export::syntax::{CA65, LLVM_MOS};
use nespick_engine::unit::Width;

use crate::game::{CONTENTS, ENTRY, Game, PORT, Step, games, run, run_cartridge};
use crate::tools::Folder;

/// Newer releases of cc65 call the stack pointer `c_sp`.
const START: &str = "
.include \"zeropage.inc\"
.import _game
.export OBJ_BOMB = 77
.ifdef c_sp
stack = c_sp
.else
stack = sp
.endif
.segment \"GAME\"
        lda #0
        sta stack
        lda #8
        sta stack+1
        jmp _game
.export fits
fits:   and #2
        rts
";

/// Every result is widened to an `int`, which shows whatever cc65 believes is in X.
fn program(game: &Game) -> String {
    let mut text = format!(
        "#include \"nespick.h\"\nunsigned char alive[12], deck[256], one, two;\n\
         static void show(int value) {{\n\
         *(volatile unsigned char *){PORT} = value;\n*(volatile unsigned char *){PORT} = value >> 8;\n}}\n\
         void game(void) {{\nunsigned char local;\nunsigned word;\n"
    );
    for (index, byte) in CONTENTS.iter().enumerate() {
        text += &format!("alive[{index}] = deck[{index}] = {byte};\n");
    }
    let mut random = fastrand::Rng::with_seed(3);
    for step in &game.steps {
        let (input, instance) = (step.input.map(|(_, value)| value), step.instance.map(u16::from));
        let mut arguments: Vec<String> = Vec::new();
        for (position, value) in input.into_iter().chain(instance).enumerate() {
            // A macro that evaluated a variable twice, or late, would pass the wrong number.
            let variable: &str = [["one", "two"], ["local", "word"]][random.usize(..2)][position];
            let form: &str =
                if value < 0x100 { ["++", "", "constant"][random.usize(..3)] } else { "constant" };
            if form == "constant" {
                arguments.push(format!("{value}u"));
            } else {
                text += &format!("{variable} = {value};\n");
                arguments.push(format!("{variable}{form}"));
            }
        }
        let call = format!("{}({})", step.symbol, arguments.join(", "));
        text += &if step.output.is_some() { format!("show({call});\n") } else { call + ";\n" };
    }
    text.extend(game.constants().iter().map(|(symbol, _)| format!("show({symbol});\n")));
    text.extend(
        (0..game.queue.len()).map(|at| format!("show({}piece_queue[{at}]);\n", game.spec.prefix)),
    );
    text + "}\n"
}

fn expected(game: &Game) -> Vec<u8> {
    let widened = |step: &Step| {
        let output = step.output.as_ref()?;
        Some(if output.signed && output.width == Width::Byte {
            step.result as i8 as u16
        } else {
            step.result
        })
    };
    let constants = game
        .constants()
        .into_iter()
        .map(|(_, value)| value)
        .chain(game.queue.clone())
        .map(u16::from);
    game.steps.iter().filter_map(widened).chain(constants).flat_map(u16::to_le_bytes).collect()
}

#[test]
fn cc65_with_and_without_its_optimiser() {
    let game = Game::new("generator = 'fair16'", 0);
    let folder = Folder::with(&game.files(&CA65));
    folder.write("game.c", &program(&game));
    folder.write("start.s", START);
    folder.run("ca65", "-D NESPICK_C_ARRAYS nespick.s");
    folder.run("ca65", "start.s");
    for flags in ["-g", "-O", "-Oirs"] {
        folder.run("cc65", &format!("{flags} --code-name GAME game.c"));
        folder.run("ca65", "game.s");
        folder.run("ld65", "-C game.cfg -o game.bin start.o game.o nespick.o none.lib");
        assert_eq!(run(&folder.read("game.bin"), ENTRY), expected(&game), "{flags}");
    }
}

#[test]
fn an_array_named_with_its_underscore_needs_no_flag() {
    let text = "[selectors.victim]\nkind = 'choose'\narray = '_alive'\ncount = 8";
    let spec = nespick_engine::Spec::parse(text).unwrap();
    let assembly = nespick_engine::compile(&spec).unwrap();
    let files = nespick_engine::export::files(&spec, &assembly, &Default::default(), &CA65);
    let folder = Folder::with(&files.unwrap());
    let body = format!("alive[5] = 1; rng_seed(1); *(unsigned char *){PORT} = victim_next();");
    folder.write(
        "game.c",
        &format!("#include \"nespick.h\"\nchar alive[8];\nvoid game(void) {{ {body} }}\n"),
    );
    folder.write("start.s", START);
    folder.run("cl65", "-t none -C game.cfg -o game.bin start.s game.c nespick.s none.lib");
    assert_eq!(run(&folder.read("game.bin"), ENTRY), [5]);
}

/// The game's generator and its test are in C too.
#[test]
#[cfg_attr(not(llvm_mos), ignore = "the llvm-mos SDK is not on the PATH")]
fn llvm_mos() {
    let own = "unsigned char fits(unsigned char index) { return index & 2; }
        unsigned char roll8(void) { static unsigned char state; return state = state * 5 + 59; }
        __zeropage unsigned char temp[20];
        int main(void) { game(); for (;;) {} }";
    for game in games().into_iter().skip(2) {
        let folder = Folder::with(&game.files(&LLVM_MOS));
        folder.write("game.c", &(program(&game) + own));
        let flags =
            format!("-Os -mreserve-zp={} -Wl,--defsym=OBJ_BOMB=77", game.assembly.usage().zeropage);
        folder.run("mos-nes-nrom-clang", &format!("{flags} -o game.nes game.c nespick.s"));
        assert_eq!(run_cartridge(&folder.read("game.nes")), expected(&game));
    }
}

/// The host's compiler stands in for llvm-mos, which CI lacks.
#[test]
fn the_calling_lines_compile() {
    let game = Game::new("prefix = 'p2_'", 0);
    let folder = Folder::with(&game.files(&CA65));
    folder.write("game.c", &calling_lines_in_c(&game.spec));
    folder.run("cc65", "game.c");
    folder.run("cc", "-D__mos__ -Wall -Wno-unused-but-set-variable -Werror -fsyntax-only game.c");
}
