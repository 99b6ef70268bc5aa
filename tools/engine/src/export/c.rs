//! Writes `nespick.h`, for cc65 and llvm-mos.

use nespick_lower::assembly::Role;

use super::Export;
use super::comments::{INTERRUPTS, instances};
use super::syntax::CA65;
use crate::unit::{Array, Input, Routine, Unit, Width};

/// Defining this when assembling makes the game's arrays those of cc65's C.
pub const C_ARRAYS: &str = "NESPICK_C_ARRAYS";

/// llvm-mos keeps a caller's variables at fixed addresses only if it knows that its callees never
/// call back into C, which is what this says.
const LEAF: &str = "__attribute__((leaf)) ";

const COMPILER_SETTINGS: &str = "\
/* A routine that C cannot call as it is gets a wrapper, at the end of this file. */
#if defined(__CC65__)
#define NESPICK_ROUTINE(result, call) result __fastcall__ call
#define NESPICK_WRAPPED(result, call) static result __fastcall__ call __attribute__((unused))
#define NESPICK_BYTE_ROUTINE(result, call) NESPICK_WRAPPED(result, call)
#else
#if defined(__mos__)
#define NESPICK_ROUTINE(result, call) __attribute__((leaf)) result call
#else
#define NESPICK_ROUTINE(result, call) result call
#endif
#define NESPICK_WRAPPED(result, call) static inline result call
#define NESPICK_BYTE_ROUTINE(result, call) NESPICK_ROUTINE(result, call)
#endif

#ifdef __cplusplus
extern \"C\" {
#endif
";

/// No macro's text has its own name, since cc65 2.19 would expand that twice inside another macro.
/// Without the `+ 0`, it gives `-f()` and `~f()` only 8 bits.
const FOR_CC65: &str = "
#if defined(__CC65__)
/* cc65 expects a function that returns a byte to set X too, and these routines do not spend the
 * cycles. So a macro calls each as if it gave 16 bits, and drops the top 8. An instance goes in X,
 * as the high byte of the argument. Each argument is evaluated once. The functions serve for
 * pointers, and take no ROM otherwise. */
";

const ENDING: &str = "#endif

#ifdef __cplusplus
}
#endif

#undef NESPICK_ROUTINE
#undef NESPICK_BYTE_ROUTINE
#undef NESPICK_WRAPPED

#endif
";

pub fn header(export: &Export) -> String {
    let prefix: &str = &export.spec.prefix;
    let (mut heading, outside) = (export.banner(), &export.assembly.outside);
    heading.push(format!(
        "Assemble nespick.s with {} and link it with the game. It gives each routine's cycles. {INTERRUPTS}",
        export.syntax.title
    ));
    heading.extend(export.needs());
    let calls_back: bool = outside.iter().any(|it| it.role == Role::Routine);
    if calls_back && export.is_ca65() {
        heading.push("For a function in C for cc65, the spec puts _ before its name.".into());
    }
    heading.extend(outside.iter().find(|it| it.role == Role::Constant).map(|it| {
        let flag: &str = if export.is_ca65() { "ca65 -D " } else { "-Wl,--defsym=" };
        format!("The assembler cannot see a constant of C's. Give it as in {flag}{}=3.", it.name)
    }));
    let settings: String = COMPILER_SETTINGS.replace(LEAF, if calls_back { "" } else { LEAF });
    let mut text: String = comment(&heading.join("\n"));
    text += &format!("\n#ifndef NESPICK_{prefix}H\n#define NESPICK_{prefix}H\n\n{settings}");
    for unit in &export.units {
        let title: String = comment(&format!("---- {prefix}{}: {} ----", unit.name, unit.title));
        text += &format!("\n{title}\n{}", variables(export, unit));
        text.extend(unit.routines.iter().map(|it| Function::new(export, unit, it).prototype()));
    }
    text += FOR_CC65;
    for unit in export.units.iter().filter(|unit| unit.zeropage) {
        let fields = export.public_fields(unit).into_iter().map(|(symbol, ..)| symbol);
        for symbol in [export.symbol(unit, "state")].into_iter().chain(fields) {
            text += &format!("#pragma zpsym (\"{symbol}\")\n");
        }
    }
    let functions = || {
        let units = export.units.iter();
        units.flat_map(|unit| unit.routines.iter().map(move |it| Function::new(export, unit, it)))
    };
    text.extend(functions().filter(Function::is_wrapped_for_cc65).map(|it| it.for_cc65()));
    text += "#else\n";
    text.extend(functions().filter(|it| it.has_instances).map(|it| it.for_others()));
    text + ENDING
}

/// The symbol by which cc65 reaches a routine.
pub fn cc65_name(export: &Export, unit: &Unit, routine: &Routine) -> String {
    let function = Function::new(export, unit, routine);
    format!("_{}{}", function.symbol, if function.is_wrapped_for_cc65() { "_" } else { "" })
}

/// Nothing in `text` can end the comment, or start another.
fn comment(text: &str) -> String {
    let wrapped: String = CA65.comment(&text.replace("*/", "* /").replace("/*", "/ *"));
    let lines: Vec<&str> = wrapped.lines().map(|line| &line[1..]).collect();
    format!("/*{} */\n", lines.join("\n *"))
}

fn variables(export: &Export, unit: &Unit) -> String {
    let state: String = export.symbol(unit, "state");
    // A constant must equal the result that it names.
    let is_signed = unit.routines.iter().flat_map(|it| &it.output).any(|output| output.signed);
    let define = |(name, value): (String, u8)| match value as i8 {
        negative @ ..0 if is_signed => format!("#define {name} ({negative})\n"),
        _ => format!("#define {name} {value}\n"),
    };
    let mut text: String = export.constants(unit).into_iter().map(define).collect();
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
    for (symbol, _, bytes) in export.public_fields(unit) {
        let whose: &str = if unit.instances.is_some() { "the first instance's" } else { "the" };
        text += &comment(&format!("Part of {whose} state, which the game may read."));
        text += &format!(
            "extern {} char {symbol}[{bytes}];\n",
            if is_signed { "signed" } else { "unsigned" }
        );
    }
    if let Some(Array::Outside { symbol, .. }) = &unit.array
        && export.is_ca65()
        && !symbol.starts_with('_')
    {
        text += &comment(&format!(
            "If its array is in C for cc65, write array = \"_{symbol}\" in the spec, or assemble \
             nespick.s with -D {C_ARRAYS}."
        ));
    }
    let remark = |all: String| comment(&format!("An instance is {all}."));
    text.extend(instances(unit.instances).map(remark));
    text
}

/// A routine as C sees it. Where it has a wrapper, the routine itself is its name and a `_`.
struct Function<'a> {
    symbol: String,
    routine: &'a Routine,
    has_instances: bool,
}

impl<'a> Function<'a> {
    fn new(export: &Export, unit: &Unit, routine: &'a Routine) -> Self {
        let symbol: String = export.symbol(unit, routine.verb.name());
        Self { symbol, routine, has_instances: unit.instances_for(routine.verb).is_some() }
    }

    fn gives_byte(&self) -> bool {
        self.routine.output.as_ref().is_some_and(|output| output.width == Width::Byte)
    }

    fn is_wrapped_for_cc65(&self) -> bool {
        self.has_instances || self.gives_byte()
    }

    fn result(&self) -> &'static str {
        match self.routine.output.as_ref().map(|output| (output.width, output.signed)) {
            None => "void",
            Some((Width::Byte, false)) => "unsigned char",
            Some((Width::Byte, true)) => "signed char",
            Some((Width::Word, false)) => "unsigned int",
            Some((Width::Word, true)) => "int",
        }
    }

    /// The type and name of each.
    fn parameters(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let input = self.routine.input.iter().map(|input| match input.width {
            Width::Byte => ("unsigned char", input.name),
            Width::Word => ("unsigned int", input.name),
        });
        input.chain(self.has_instances.then_some(("unsigned char", "instance")))
    }

    /// The name and the parameters.
    fn declarator(&self) -> String {
        let list = Vec::from_iter(self.parameters().map(|(ty, name)| format!("{ty} {name}")));
        format!(
            "{}({})",
            self.symbol,
            if list.is_empty() { "void".into() } else { list.join(", ") }
        )
    }

    fn prototype(&self) -> String {
        let Routine { summary, output, .. } = self.routine;
        let returns = output.iter().map(|output| format!(" Returns {}.", output.meaning));
        let form: &str = match (self.has_instances, self.gives_byte()) {
            (true, _) => "NESPICK_WRAPPED",
            (false, true) => "NESPICK_BYTE_ROUTINE",
            (false, false) => "NESPICK_ROUTINE",
        };
        let meaning: String = comment(&format!("{summary}{}", String::from_iter(returns)));
        format!("{meaning}{form}({}, {});\n", self.result(), self.declarator())
    }

    /// The declaration of the routine itself, if it gives `result`, and a call of it.
    fn raw(&self, result: &str) -> (String, String) {
        let instance = "(unsigned int)(instance) << 8";
        let (parameter, argument): (&str, String) = match (&self.routine.input, self.has_instances)
        {
            (None, false) => ("void", String::new()),
            (Some(Input { name, .. }), false) => ("unsigned char", (*name).into()),
            (None, true) => ("unsigned int", instance.into()),
            // The other way round, cc65's optimiser reads `i++` after the increment.
            (Some(Input { name, .. }), true) => {
                ("unsigned int", format!("(unsigned char)({name}) | {instance}"))
            }
        };
        let symbol: &str = &self.symbol;
        (
            format!("NESPICK_ROUTINE({result}, {symbol}_({parameter}));\n"),
            format!("{symbol}_({argument})"),
        )
    }

    fn wrapper(&self, kind: &str, call: &str) -> String {
        let verb: &str = if self.routine.output.is_some() { "return " } else { "" };
        format!("static {kind} {} {{ {verb}{call}; }}\n", self.declarator())
    }

    fn for_cc65(&self) -> String {
        let (result, symbol) = (self.result(), &self.symbol);
        let (declaration, mut call) =
            self.raw(if self.gives_byte() { "unsigned int" } else { result });
        let wrapper: String = self.wrapper(&format!("{result} __fastcall__"), &call);
        if self.gives_byte() {
            call = format!("(({result}){call} + 0)");
        }
        let names: String = Vec::from_iter(self.parameters().map(|(_, name)| name)).join(", ");
        format!("\n{declaration}{wrapper}#define {symbol}({names}) {call}\n")
    }

    fn for_others(&self) -> String {
        let (declaration, call) = self.raw(self.result());
        declaration + &self.wrapper(&format!("inline {}", self.result()), &call)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_text_escapes_a_comment() {
        assert_eq!(super::comment("a */ b /*/\nc"), "/* a * / b / * /\n * c */\n");
    }
}
