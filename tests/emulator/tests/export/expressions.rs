//! A call gives the host's result wherever it stands in a C expression, at every level of cc65.

use nespick_engine::export::{files, syntax::CA65};
use nespick_engine::measure::Costs;
use nespick_engine::play::Player;
use nespick_engine::spec::AnyRng;
use nespick_engine::unit::{Verb, Width};
use nespick_engine::{Spec, compile};

use crate::tools::{Folder, path_from};

/// Each shape of argument and result. All of them often give 0.
const SPEC: &str = "[selectors]
crit = { kind = 'chance', percent = 25 }
drift = { kind = 'range', min = -1, max = 1 }
wide = { kind = 'range', min = -300, max = 300 }
roll = { kind = 'below' }
hop = { kind = 'no-repeat', count = 3, instances = 3 }
wave = { kind = 'weighted', tables = [[1, 1], [1, 0], [0, 1]], values = [0, 200], instances = 3 }
none = { kind = 'lru', items = [-3], window = 1, capacity = 2 }
named = { kind = 'weighted', weights = { down = 1, up = 1 }, values = [-1, 0] }";

type Outcome = fn(i16) -> i16;

/// Statements that set `r` from the call `@`, with `one` 1 and `many` 300, and what each gives.
const CONTEXTS: &[(&str, Outcome)] = &[
    ("r = @;", |it| it),
    ("@; r = 7;", |_| 7),
    ("r = @ ? 20 : 10;", |it| if it != 0 { 20 } else { 10 }),
    ("r = many + (@ ? many : 3);", |it| if it != 0 { 600 } else { 303 }),
    ("r = one ? @ : 9;", |it| it),
    ("if (@) r = 1; else r = 2;", |it| 2 - i16::from(it != 0)),
    ("if (!@) r = 1; else r = 2;", |it| 1 + i16::from(it != 0)),
    ("r = 0; while (@) { r = 1; break; }", |it| (it != 0).into()),
    ("switch (@) { case 0: r = 5; break; case 1: r = 6; break; default: r = 7; }", |it| {
        [5, 6].get(it as usize).copied().unwrap_or(7)
    }),
    ("r = !@;", |it| (it == 0).into()),
    ("r = ~@;", |it| !it),
    ("r = -@;", |it| -it),
    ("r = one && @;", |it| (it != 0).into()),
    ("r = @ && one;", |it| (it != 0).into()),
    ("r = @ || !one;", |it| (it != 0).into()),
    ("r = @ == 1;", |it| (it == 1).into()),
    ("r = @ != 0;", |it| (it != 0).into()),
    ("r = @ < 1;", |it| (it < 1).into()),
    ("r = @ > many - 200;", |it| (it > 100).into()),
    ("r = @ & 1 ? 3 : 4;", |it| 4 - (it & 1)),
    ("r = @ + many;", |it| it + 300),
    ("r = many - @;", |it| 300 - it),
    ("r = many; r += @;", |it| it + 300),
    ("r = @ | many;", |it| it | 300),
    ("r = @ * 3;", |it| it * 3),
    ("r = @ % 3;", |it| it % 3),
    ("r = @ << 2;", |it| it << 2),
    ("r = (long)@ >> 8;", |it| it >> 8),
    ("r = (unsigned char)@;", |it| it & 0xFF),
    ("r = same[(unsigned char)@];", |it| it & 0xFF),
    ("byte = one; byte ^= @; r = byte;", |it| (it ^ 1) & 0xFF),
    ("POKE(&byte, @); r = byte;", |it| it & 0xFF),
    ("r = SAME(SAME(@));", |it| it),
    ("r = sum(@, 3);", |it| it + 3),
    ("r = sum(3, @);", |it| it + 3),
    ("r = (@, 7);", |_| 7),
];

const ROUNDS: u8 = 6;

const OPENING: &str = "#include <peekpoke.h>
#include <unistd.h>
#include \"nespick.h\"
#define SAME(value) (value)
unsigned char one = 1, byte, same[256], turn, copy;
int many = 300, r;
static int sum(int first, int second) { return first + second; }
static void show(void) { write(1, &r, 2); }
";

/// The program, and each statement with what it must give.
fn program(spec: &Spec) -> (String, Vec<(String, i16)>) {
    let (mut rng, mut text, mut expected) =
        (AnyRng::new(spec.generator, 1), OPENING.to_owned(), Vec::new());
    let mut main = String::from("do same[turn] = turn; while (++turn);\nrng_seed(1);\n");
    for selector in &spec.selectors {
        let (name, unit) = (&selector.unit.name, &selector.unit);
        let mut players = vec![Player::new(selector); unit.instances.unwrap_or(1).into()];
        for (instance, player) in players.iter_mut().enumerate() {
            player.start(&mut rng);
            main += &format!(
                "{name}_init({});\n",
                unit.instances.map_or("".into(), |_| instance.to_string())
            );
        }
        if name == "none" {
            main += "none_remove(-3);\n";
            players[0].call(Verb::Remove, 253, &mut rng);
        }
        let next = unit.routine(Verb::Next).unwrap();
        // An argument that was evaluated twice, or late, would be the wrong number.
        let arguments =
            [next.input.as_ref().map(|_| "copy++"), unit.instances.map(|_| "same[local]")];
        let arguments = Vec::from_iter(arguments.into_iter().flatten()).join(", ");
        let by_pointer: (_, fn(_) -> _) = (format!("r = (&{name}_next)({arguments});"), |it| it);
        let statements = CONTEXTS.iter().map(|&(context, result)| {
            (context.replace('@', &format!("{name}_next({arguments})")), result)
        });
        let statements = Vec::from_iter(statements.chain([by_pointer]));
        let body =
            statements.iter().map(|(statement, _)| format!("copy = turn; {statement} show();\n"));
        text += &format!(
            "static void {name}(void) {{\nunsigned char local = turn % 3;\nbyte = local;\n{}}}\n",
            String::from_iter(body)
        );
        main += &format!("for (turn = 0; turn < {ROUNDS}; ++turn) {name}();\n");
        for turn in 0..ROUNDS {
            let instance = usize::from(turn % 3) % players.len();
            for (statement, result) in &statements {
                let given = players[instance].call(Verb::Next, turn.into(), &mut rng);
                let output = next.output.as_ref().unwrap();
                let is_signed_byte = output.signed && output.width == Width::Byte;
                let given = if is_signed_byte { (given as i8).into() } else { given as i16 };
                expected.push((statement.clone(), result(given)));
            }
        }
    }
    for (statement, result) in [("r = named_down;", -1), ("r = none_next();", -1)] {
        main += &format!("{statement} show();\n");
        expected.push((statement.into(), result));
    }
    (format!("{text}int main(void) {{\n{main}return 0;\n}}\n"), expected)
}

fn check(cl65: &str, sim65: &str) {
    let spec = Spec::parse(SPEC).unwrap();
    let folder =
        Folder::with(&files(&spec, &compile(&spec).unwrap(), &Costs::default(), &CA65).unwrap());
    assert!(
        String::from_utf8(folder.read("nespick.h")).unwrap().contains("or -1 if there are none")
    );
    let (text, expected) = program(&spec);
    folder.write("game.c", &text);
    for flags in ["-g", "-O", "-Or", "-Os", "-Oi", "-Oirs", "-Oirs -Cl"] {
        let flags = format!("{flags} -W -no-effect -W -const-comparison");
        folder.run(cl65, &format!("-t sim6502 {flags} -o game game.c nespick.s"));
        let output = folder.output(sim65, "game").stdout;
        assert_eq!(output.len(), 2 * expected.len());
        let wrong =
            output.chunks(2).zip(&expected).filter(|(bytes, it)| **bytes != it.1.to_le_bytes());
        assert_eq!(Vec::from_iter(wrong.take(8)), [], "{flags}");
    }
}

#[test]
fn with_the_cc65_that_is_installed() {
    check("cl65", "sim65");
}

#[test]
#[ignore = "no registry has a current cc65: build it, and set CC65_BIN to its bin folder"]
fn with_a_current_cc65() {
    let folder = path_from("CC65_BIN");
    check(&format!("{folder}/cl65"), &format!("{folder}/sim65"));
}
