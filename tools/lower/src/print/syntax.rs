//! The assemblers: one entry for each, which says all that is known of it.
//!
//! Most fields are templates, whose `{words}` are filled in by [`fill`].

/// An assembler's language.
#[derive(Debug, PartialEq, Eq)]
pub struct Syntax {
    /// As `--syntax` takes it.
    pub name: &'static str,
    /// As its users write it.
    pub title: &'static str,
    /// How a game takes in code.
    pub form: Form,
    /// The most characters of a symbol that it can tell apart.
    pub longest_name: usize,
    /// Gives `{name}` a `{value}`.
    pub define: &'static str,
    /// Takes in a `{file}`.
    pub include: &'static str,
    pub(super) comment: &'static str,
    /// The lines before and after the instructions of `{name}`.
    pub(super) routine: [&'static str; 2],
    /// A `{name}` that holds only in its `{routine}`.
    pub(super) local: &'static str,
    /// The same for part of a variable, if it can have one.
    pub(super) alias: Option<&'static str>,
    pub(super) label: &'static str,
    /// Makes `{name}` a variable of `{bytes}`, at `{offset}` from the `{base}` of its memory.
    pub(super) reserve: &'static str,
    /// The same for one of no bytes.
    pub(super) mark: &'static str,
    /// A row of `{values}`, of which there are `{count}`.
    pub(super) row: &'static str,
    /// To a multiple of `{bytes}`, which is one more than `{mask}`.
    pub(super) align: &'static str,
    pub(super) operands: Operands,
}

/// How a game takes in code.
#[derive(Debug, PartialEq, Eq)]
pub enum Form {
    /// As an object, which ld65 places by its segments.
    Segments,
    /// As an object, which LLVM's linker places by its sections.
    Sections,
    /// As one file for each kind of memory, which it includes where it wants that.
    Included(Inclusion),
    /// As the functions of a compiled language.
    Functions,
}

/// What an assembler with no linker needs.
#[derive(Debug, PartialEq, Eq)]
pub struct Inclusion {
    /// Completes "include it". A game may have to define `{base}`.
    pub place: &'static str,
    /// Lines that include a `{file}` of variables at an `{address}`, or in a `{slot}`.
    pub example: &'static str,
    /// What that file has before and after them.
    pub around: [&'static str; 2],
    /// What must follow those, before the game's code goes on.
    pub resume: &'static str,
    /// Stops with a `{message}` if `{test}` holds. Without this, the addresses come too late to test,
    /// and nothing but variables can be among them.
    pub stop: Option<&'static str>,
    /// Has those `{lines}` count only if the game defines `{name}`.
    pub if_defined: &'static str,
    /// Stops with a `{message}` unless `{name}` has been defined, where the order matters.
    pub stop_unless_defined: Option<&'static str>,
    /// Whether it lets a game's `name = value` replace a symbol in silence.
    pub hides_clashes: bool,
    /// Whether it serves only the NES, so that RAM can be held to that console's.
    pub is_nes_only: bool,
    /// The most ROM that one file can take.
    pub bank: usize,
}

/// Instructions are an `{op}`, an `{address}` and any `{index}`, so spelt that the assembler takes
/// the size that the layout counted on.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Operands {
    pub accumulator: &'static str,
    /// The address of a variable or table, by its `{name}`.
    pub data: &'static str,
    pub short: &'static str,
    /// The same for an address that may wrap, where cutting it to its `low` byte will not do.
    pub wrapped: Option<&'static str>,
    pub long: &'static str,
    /// The same for an address that may be under $100. `{register}` is the index's, and `{opcode}`
    /// the first byte.
    pub forced_long: &'static str,
    /// These three cut an `{address}`, which is `{grouped}` if it is a sum, to its low byte, its high
    /// byte and 16 bits.
    pub low: &'static str,
    pub high: &'static str,
    pub word: &'static str,
    /// A constant of the game's, as a byte.
    pub constant: &'static str,
    /// What groups a sum, and what marks a pointer.
    pub brackets: [&'static str; 2],
}

/// `template`, with each `{word}` replaced by its text.
pub fn fill(template: &str, words: &[(&str, &dyn std::fmt::Display)]) -> String {
    words.iter().fold(template.into(), |filled: String, (word, text)| {
        filled.replace(&format!("{{{word}}}"), &text.to_string())
    })
}

/// Every assembler.
pub static SYNTAXES: [&Syntax; 9] =
    [&CA65, &ASM6, &NESASM, &LLVM_MOS, &NESFAB, &WLA_DX, &DASM, &ACME, &TASS];

const USUAL_OPERANDS: Operands = Operands {
    accumulator: "a",
    data: "{name}",
    short: "{op} {address}{index}",
    wrapped: None,
    long: "{op} {address}{index}",
    forced_long: "{op} {address}{index}",
    low: "<{grouped}",
    high: ">{grouped}",
    word: "$FFFF&{grouped}",
    constant: "{name}",
    brackets: ["({address})", "({address})"],
};

const USUAL: Syntax = Syntax {
    name: "",
    title: "",
    form: Form::Segments,
    longest_name: usize::MAX,
    define: "{name} = {value}",
    include: ".include \"{file}\"",
    comment: ";",
    routine: ["{name}:\n", ""],
    local: "@{name}",
    alias: Some("@{name}"),
    label: "{name}:",
    reserve: "{name}: .res {bytes}",
    mark: "{name}: .res 0",
    row: ".byte {values}",
    align: ".align {bytes}",
    operands: USUAL_OPERANDS,
};

const USUAL_INCLUSION: Inclusion = Inclusion {
    place: "",
    example: "",
    around: ["", ""],
    resume: "",
    stop: None,
    if_defined: "",
    stop_unless_defined: None,
    hides_clashes: false,
    is_nes_only: false,
    bank: usize::MAX,
};

/// From the cc65 suite.
pub static CA65: Syntax = Syntax {
    name: "ca65",
    title: "ca65",
    routine: [".proc {name}\n", ".endproc\n"],
    alias: Some("{name}"),
    operands: Operands {
        forced_long: "{op} a:{address}{index}",
        word: ".loword({address})",
        ..USUAL_OPERANDS
    },
    ..USUAL
};

/// Also asm6f, and so NESmaker.
pub static ASM6: Syntax = Syntax {
    name: "asm6",
    title: "asm6",
    form: Form::Included(Inclusion {
        place: "inside an .enum for that memory",
        example: ".enum {address}\n.include \"{file}\"\n.ende",
        stop: Some(".if {test}\n.error \"{message}\"\n.endif"),
        // It works out an `.if` even where that is skipped.
        if_defined: ".ifndef {name}\n{name} = $8000\n.endif\n{lines}",
        stop_unless_defined: Some(".ifndef {name}\n.error \"{message}\"\n.endif"),
        hides_clashes: true,
        is_nes_only: true,
        ..USUAL_INCLUSION
    }),
    reserve: "{name}: .dsb {bytes}",
    mark: "{name} = $",
    row: ".db {values}",
    operands: Operands {
        // It shortens any address that it can, and cannot be told not to.
        forced_long: ".db ${opcode} ; {op} {address}{index}\n        .dw {address}",
        ..USUAL_OPERANDS
    },
    ..USUAL
};

/// Version 3.
pub static NESASM: Syntax = Syntax {
    name: "nesasm",
    title: "NESASM",
    form: Form::Included(Inclusion {
        place: "after a .rsset for that memory",
        example: "        .rsset {address}\n        .include \"{file}\"",
        // It takes no message, but prints the line.
        stop: Some("        .if {test}\n        .fail ; {message}\n        .endif"),
        if_defined: "        .ifdef {name}\n{lines}\n        .endif",
        stop_unless_defined: Some(
            "        .ifndef {name}\n        .fail ; {message}\n        .endif",
        ),
        is_nes_only: true,
        bank: 0x2000,
        ..USUAL_INCLUSION
    }),
    longest_name: 30,
    include: "        .include \"{file}\"",
    local: ".{name}",
    alias: Some(".{name}"),
    reserve: "{name} .rs {bytes}",
    mark: "{name} .rs 0",
    row: ".db {values}",
    align: ".ds ({bytes} - (* & {mask})) & {mask}",
    operands: Operands {
        short: "{op} <{address}{index}",
        low: "LOW({address})",
        high: "HIGH({address})",
        brackets: ["({address})", "[{address}]"],
        ..USUAL_OPERANDS
    },
    ..USUAL
};

/// The assembler inside the SDK's clang.
pub static LLVM_MOS: Syntax = Syntax {
    name: "llvm-mos",
    title: "llvm-mos",
    form: Form::Sections,
    local: ".L{routine}_{name}",
    alias: None,
    reserve: "{name}: .zero {bytes}",
    mark: "{name}:",
    align: ".balign {bytes}",
    operands: Operands {
        accumulator: "",
        short: "{op} mos8({address}){index}",
        wrapped: Some("{op} mos16lo({address}){index}"),
        forced_long: "{op} mos16({address}){index}",
        low: "mos16lo({address})",
        high: "mos16hi({address})",
        word: "{address}",
        ..USUAL_OPERANDS
    },
    ..USUAL
};

/// The assembly in its `asm fn`.
pub static NESFAB: Syntax = Syntax {
    name: "nesfab",
    title: "NESFab",
    form: Form::Functions,
    define: "ct Int {name} = {value}",
    comment: "//",
    routine: ["    label {name}\n", ""],
    local: "{routine}_{name}",
    alias: None,
    label: "    label {name}",
    row: "U[{count}]({values})",
    operands: Operands {
        accumulator: "",
        data: "&{name}",
        // An operand that starts with a bracket is taken for a pointer.
        wrapped: Some("{op} {address}{index}"),
        low: "({address}).a",
        high: "({address}).b",
        word: "{address}",
        constant: "U({name})",
        ..USUAL_OPERANDS
    },
    ..USUAL
};

/// `wla-6502`.
pub static WLA_DX: Syntax = Syntax {
    name: "wla-dx",
    title: "WLA-DX",
    form: Form::Included(Inclusion {
        place: "after defining {base}_slot as the slot of that memory",
        example: ".define {base}_slot {slot}\n.include \"{file}\"",
        // It allows no `.include` inside a block of variables.
        around: ["\n.ramsection \"{base}\" slot {base}_slot", ".ends\n"],
        ..USUAL_INCLUSION
    }),
    // Exporting lets the game use it before this line.
    define: ".define {name} {value} export",
    alias: None,
    reserve: "{name} dsb {bytes}",
    mark: "{name} .db",
    row: ".db {values}",
    operands: Operands {
        short: "{op}.b {address}{index}",
        long: "{op}.w {address}{index}",
        forced_long: "{op}.w {address}{index}",
        ..USUAL_OPERANDS
    },
    ..USUAL
};

/// Version 2.20.
pub static DASM: Syntax = Syntax {
    name: "dasm",
    title: "dasm",
    form: Form::Included(Inclusion {
        place: "in a SEG.U for that memory",
        example: "        SEG.U {base}\n        ORG {address}\n        INCLUDE \"{file}\"",
        resume: "        SEG code\n",
        stop: Some("        IF {test}\n        ECHO \"{message}\"\n        ERR\n        ENDIF"),
        if_defined: "        IFCONST {name}\n{lines}\n        ENDIF",
        ..USUAL_INCLUSION
    }),
    include: "        INCLUDE \"{file}\"",
    routine: ["{name}: SUBROUTINE\n", ""],
    local: ".{name}",
    alias: Some(".{name}"),
    reserve: "{name}: ds {bytes}",
    mark: "{name}:",
    row: "dc.b {values}",
    align: "ALIGN {bytes}",
    operands: Operands {
        accumulator: "",
        forced_long: "{op}.w{register} {address}{index}",
        brackets: ["[{address}]", "({address})"],
        ..USUAL_OPERANDS
    },
    ..USUAL
};

/// Version 0.97.
pub static ACME: Syntax = Syntax {
    name: "acme",
    title: "ACME",
    form: Form::Included(Inclusion {
        place: "after setting {base} to the first of them",
        example: "{base} = {address}\n!source \"{file}\"",
        stop: Some("!if {test} {\n!error \"{message}\"\n}"),
        if_defined: "!ifdef {name} {\n{lines}\n}",
        ..USUAL_INCLUSION
    }),
    include: "!source \"{file}\"",
    routine: ["{name}: !zone {\n", "}\n"],
    local: ".{name}",
    alias: Some(".{name}"),
    reserve: "{name} = {base}+{offset}",
    mark: "{name} = {base}+{offset}",
    row: "!byte {values}",
    align: "!align {mask}, 0",
    operands: Operands {
        accumulator: "",
        short: "{op}+1 {address}{index}",
        forced_long: "{op}+2 {address}{index}",
        ..USUAL_OPERANDS
    },
    ..USUAL
};

/// 64tass.
pub static TASS: Syntax = Syntax {
    name: "64tass",
    title: "64tass",
    form: Form::Included(Inclusion {
        place: "inside a .virtual or a .section for that memory",
        example: ".virtual {address}\n.include \"{file}\"\n.endv",
        stop: Some(".cerror {test}, \"{message}\""),
        if_defined: ".weak\n{name} = $10000\n.endweak\n{lines}",
        ..USUAL_INCLUSION
    }),
    local: "_{name}",
    alias: Some("_{name}"),
    reserve: "{name}: .fill {bytes}",
    mark: "{name}:",
    operands: Operands { forced_long: "{op} @w {address}{index}", ..USUAL_OPERANDS },
    ..USUAL
};
