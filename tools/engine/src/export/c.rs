//! Writes `nespick.h`, for cc65 and llvm-mos.

use super::ca65::C_ARRAYS;
use super::comments::{banner, instances};
use super::{Export, Syntax, game_array};
use crate::unit::{Input, Output, Routine, Unit, Width};

/// llvm-mos keeps a caller's variables at fixed addresses only if it knows that its callees never
/// call back into C, which is what `leaf` says.
const COMPILER_SETTINGS: &str = "\
#if defined(__CC65__)
/* cc65 trusts a function that returns a byte to leave 0 in X, and these routines do not spend
 * the cycles. So each is declared to return 16 bits, and a macro of its name drops the top 8.
 * For a function pointer, wrap the call in a function of your own. */
#define NESPICK_ROUTINE(result) result __fastcall__
#define NESPICK_BYTE unsigned int
#define NESPICK_SIGNED_BYTE unsigned int
#elif defined(__mos__)
#define NESPICK_ROUTINE(result) __attribute__((leaf)) result
#define NESPICK_BYTE unsigned char
#define NESPICK_SIGNED_BYTE signed char
#else
#define NESPICK_ROUTINE(result) result
#define NESPICK_BYTE unsigned char
#define NESPICK_SIGNED_BYTE signed char
#endif

#ifdef __cplusplus
extern \"C\" {
#endif
";

const ENDING: &str = "
#ifdef __cplusplus
}
#endif

#undef NESPICK_ROUTINE
#undef NESPICK_BYTE
#undef NESPICK_SIGNED_BYTE

#endif
";

const PACKING: &str = "
/* A routine wants its instance in X, where both compilers put the high byte of an argument.
 * So a macro of its name packs the instance there, and evaluates each argument once. */
";

pub fn header(export: &Export) -> String {
    let prefix: &str = &export.spec.prefix;
    let mut heading: Vec<String> = banner();
    heading.extend([
        "Assemble nespick.s with ca65 and link it with the game. It gives each routine's cycles."
            .into(),
        "The routines are not re-entrant: an interrupt needs its own copy, made with `prefix`."
            .into(),
    ]);
    let mut text: String = comment(&heading.join("\n"));
    text +=
        &format!("\n#ifndef NESPICK_{prefix}H\n#define NESPICK_{prefix}H\n\n{COMPILER_SETTINGS}");
    for unit in &export.units {
        let title: String = comment(&format!("---- {prefix}{}: {} ----", unit.name, unit.title));
        text += &format!("\n{title}\n{}", variables(export, unit));
        text.extend(unit.routines.iter().map(|routine| prototype(export, unit, routine)));
    }
    let with_instances = || export.units.iter().filter(|unit| unit.instances.is_some());
    let has_instances: bool = with_instances().next().is_some();
    text += if has_instances { PACKING } else { "\n" };
    text += "#ifdef __CC65__\n";
    for unit in &export.units {
        if unit.zeropage {
            text += &format!("#pragma zpsym (\"{}\")\n", export.symbol(unit, "state"));
        }
        text += &macros(export, unit, true);
    }
    if has_instances {
        text += "#else\n";
        text.extend(with_instances().map(|unit| macros(export, unit, false)));
    }
    text + "#endif\n" + ENDING
}

/// Nothing in `text` can end the comment, or start another.
fn comment(text: &str) -> String {
    let wrapped: String = Syntax::comment(&text.replace("*/", "* /").replace("/*", "/ *"));
    let lines: Vec<&str> = wrapped.lines().map(|line| &line[1..]).collect();
    format!("/*{} */\n", lines.join("\n *"))
}

fn variables(export: &Export, unit: &Unit) -> String {
    let state: String = export.symbol(unit, "state");
    let constants = export.constants(unit).into_iter();
    let mut text: String =
        constants.map(|(name, value)| format!("#define {name} {value}\n")).collect();
    text += &format!("#define {state}_size {}\n", unit.all_state_bytes());
    text += &match unit.all_state_bytes() {
        // C has no arrays of length 0.
        0 => format!("extern unsigned char {state}[];\n"),
        bytes => format!("extern unsigned char {state}[{bytes}];\n"),
    };
    if unit.board_bytes() != 0 {
        let (board, bytes) = (export.symbol(unit, "board"), unit.board_bytes());
        text += "/* The game writes this: row by row, with 0 for empty. */\n";
        text += &format!("extern unsigned char {board}[{bytes}];\n");
    }
    text.extend(game_array(unit).map(|array| match array.strip_prefix('_') {
        Some(in_c) => {
            comment(&format!("The game defines {array}: to cc65, the global array {in_c}."))
        }
        None => comment(&format!(
            "The game defines the global array {array}. If it does so in C for cc65, write \
             array = \"_{array}\" in the spec, or assemble nespick.s with -D {C_ARRAYS}."
        )),
    }));
    text.extend(
        instances(unit).map(|all| comment(&format!("The last argument is the instance: {all}."))),
    );
    text
}

/// The arguments as a game writes them.
fn arguments(unit: &Unit, routine: &Routine) -> String {
    let input = routine.input.iter().map(|input| input.name);
    input.chain(unit.instances.map(|_| "instance")).collect::<Vec<&str>>().join(", ")
}

fn prototype(export: &Export, unit: &Unit, routine: &Routine) -> String {
    let Routine { verb, summary, input, output, .. } = routine;
    let symbol: String = export.symbol(unit, verb.name());
    let parameter: String = match input {
        _ if unit.instances.is_some() => "unsigned int".into(),
        None => "void".into(),
        Some(Input { width: Width::Byte, name, .. }) => format!("unsigned char {name}"),
        Some(Input { width: Width::Word, name, .. }) => format!("unsigned int {name}"),
    };
    let result: &str = match output.as_ref().map(|output| (output.width, output.signed)) {
        None => "void",
        Some((Width::Byte, false)) => "NESPICK_BYTE",
        Some((Width::Byte, true)) => "NESPICK_SIGNED_BYTE",
        Some((Width::Word, false)) => "unsigned int",
        Some((Width::Word, true)) => "int",
    };
    let mut meaning: String = summary.clone();
    meaning.extend(output.iter().map(|output| format!(" Returns {}.", output.meaning)));
    if unit.instances.is_some() {
        meaning += &format!(" Call it as {symbol}({}).", arguments(unit, routine));
    }
    format!("{}NESPICK_ROUTINE({result}) {symbol}({parameter});\n", comment(&meaning))
}

/// The macros that stand between a game's calls and the prototypes.
fn macros(export: &Export, unit: &Unit, is_cc65: bool) -> String {
    let mut text = String::new();
    for routine in &unit.routines {
        let (symbol, arguments) =
            (export.symbol(unit, routine.verb.name()), arguments(unit, routine));
        let passed: String = match (unit.instances, &routine.input) {
            (None, _) => arguments.clone(),
            (Some(_), None) => "(unsigned int)(instance) << 8".into(),
            (Some(_), Some(Input { name, .. })) => {
                // The other way round, cc65's optimiser reads `i++` after the increment.
                format!("(unsigned char)({name}) | (unsigned int)(instance) << 8")
            }
        };
        let call = format!("{symbol}({passed})");
        let body: String = match routine.output {
            Some(Output { width: Width::Byte, signed, .. }) if is_cc65 => {
                format!("(({}signed char)({call} & 0xFF))", if signed { "" } else { "un" })
            }
            _ if unit.instances.is_some() => call,
            _ => continue,
        };
        text += &format!("#define {symbol}({arguments}) {body}\n");
    }
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_text_escapes_a_comment() {
        assert_eq!(super::comment("a */ b /*/\nc"), "/* a * / b / * /\n * c */\n");
    }
}
