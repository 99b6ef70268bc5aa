//! Writes `nespick.h`, for cc65 and llvm-mos.

use super::banner;
use super::interface::{Function, Unit, Value, Width};

/// llvm-mos keeps a caller's variables at fixed addresses only if it knows that its callees never
/// call back into C, which is what `leaf` says.
const COMPILER_SETTINGS: &str = "\
#if defined(__CC65__)
/* cc65 trusts a function that returns a byte to leave 0 in X, and these routines do not spend
 * the cycles. So each is declared to return 16 bits, and a macro of its name drops the top 8.
 * For a function pointer, wrap the call in a function of your own. */
#define NESPICK_ROUTINE(result) result __fastcall__
#define NESPICK_BYTE unsigned int
#elif defined(__mos__)
#define NESPICK_ROUTINE(result) __attribute__((leaf)) result
#define NESPICK_BYTE unsigned char
#else
#define NESPICK_ROUTINE(result) result
#define NESPICK_BYTE unsigned char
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

#endif
";

pub fn header(prefix: &str, units: &[Unit]) -> String {
    let mut text = String::from("/*\n");
    text.extend(banner().iter().map(|line| format!(" * {line}").trim_end().to_owned() + "\n"));
    text += " * Assemble nespick.s with ca65 and link it with the game. It gives each routine's cycles.\n";
    text += " * The routines are not re-entrant: an interrupt needs its own copy, made with `prefix`.\n */\n\n";
    text += &format!("#ifndef NESPICK_{prefix}H\n#define NESPICK_{prefix}H\n\n{COMPILER_SETTINGS}");
    for (index, unit) in units.iter().enumerate() {
        text += &format!("\n/* ---- {prefix}{}: {} ---- */\n\n", unit.name, unit.title);
        text += &variables(prefix, unit, index != 0);
        for function in &unit.functions {
            text += &prototype(&unit.symbol(prefix, function.verb), function);
        }
    }
    text += "\n#ifdef __CC65__\n";
    text.extend(units.iter().map(|unit| for_cc65(prefix, unit)));
    text + "#endif\n" + ENDING
}

fn variables(prefix: &str, unit: &Unit, has_size: bool) -> String {
    let state: String = unit.symbol(prefix, "state");
    let mut text = String::new();
    if has_size {
        text += &format!("#define {state}_size {}\n", unit.state_bytes);
    }
    text += &match unit.state_bytes {
        // C has no arrays of length 0.
        0 => format!("extern unsigned char {state}[];\n"),
        bytes => format!("extern unsigned char {state}[{bytes}];\n"),
    };
    if unit.board_bytes != 0 {
        text += "/* The game writes this: row by row, with 0 for empty. */\n";
        text += &format!(
            "extern unsigned char {}[{}];\n",
            unit.symbol(prefix, "board"),
            unit.board_bytes
        );
    }
    text
}

fn prototype(symbol: &str, Function { summary, input, output, .. }: &Function) -> String {
    let parameter: String = match input {
        None => "void".into(),
        Some(Value { width: Width::Byte, text }) => format!("unsigned char {text}"),
        Some(Value { width: Width::Word, text }) => format!("unsigned int {text}"),
    };
    let result: &str = match output.as_ref().map(|value| value.width) {
        None => "void",
        Some(Width::Byte) => "NESPICK_BYTE",
        Some(Width::Word) => "unsigned int",
    };
    let meaning: String = output.iter().map(|value| format!(" Returns {}.", value.text)).collect();
    format!("/* {summary}{meaning} */\nNESPICK_ROUTINE({result}) {symbol}({parameter});\n")
}

fn for_cc65(prefix: &str, unit: &Unit) -> String {
    let mut text = String::new();
    if unit.zeropage {
        text += &format!("#pragma zpsym (\"{}\")\n", unit.symbol(prefix, "state"));
    }
    for Function { verb, input, output, .. } in &unit.functions {
        if output.as_ref().is_some_and(|value| value.width == Width::Byte) {
            let argument: &str = input.as_ref().map_or("", |value| &value.text);
            let call = format!("{}({argument})", unit.symbol(prefix, verb));
            text += &format!("#define {call} ((unsigned char)({call} & 0xFF))\n");
        }
    }
    text
}
