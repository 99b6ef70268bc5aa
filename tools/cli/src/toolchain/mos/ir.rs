//! Rewrites rustc's IR for llvm-mos, whose LLVM may be older or newer than Rust's.
//!
//! LLVM reads the text of earlier versions, so this keeps to what LLVM 14 knows. The hints that it
//! drops are ones that llvm-mos works out again.

use std::sync::LazyLock;

use anyhow::{Result, ensure};
use regex_lite::{Captures, Regex};

const TARGET: &str = "\
target datalayout = \"e-m:e-p:16:8-p1:8:8-i16:8-i32:8-i64:8-f32:8-f64:8-a:8-Fi8-n8\"
target triple = \"mos\"
";
/// No program has so many groups of attributes. [`REWRITES`] uses it too.
const LEAF_GROUP: &str = "#1000000";

const KEPT_ATTRIBUTES: [&str; 9] = [
    "alwaysinline",
    "cold",
    "inlinehint",
    "minsize",
    "mustprogress",
    "noinline",
    "noreturn",
    "optsize",
    "willreturn",
];

/// Each pattern, and what replaces it.
const REWRITES: [(&str, &str); 12] = [
    (r" (?:captures|range|nofpclass)\([^)]*\)| initializes\(\([^a-z]*?\)\)", ""),
    (r" (?:samesign|disjoint|nneg|writable|dead_on_unwind|dead_on_return(?:\(\d+\))?)( )", "$1"),
    (r"\b(trunc|getelementptr(?: inbounds)?)(?: nuw| nsw| nusw)+", "$1"),
    // llvm-mos does not align locals, so nothing may count on that.
    (r",? align \d+|, !align !\d+", ""),
    (r"(call void @llvm\.lifetime\.\w+\.p0\()ptr", "${1}i64 -1, ptr"),
    (r"(declare void @llvm\.lifetime\.\w+\.p0\()ptr", "${1}i64, ptr"),
    (r"@llvm\.([su]cmp\.)", "@three_way.$1"),
    // Its atomics are plain accesses, which it may move. These are what the stock route makes of them.
    (
        r"(%\S+ = load) atomic (?:volatile )?(.*) (?:monotonic|acquire|seq_cst).*",
        "$1 volatile $2\n  fence acquire",
    ),
    (
        r"store atomic (?:volatile )?(.*) (?:monotonic|release|seq_cst).*",
        "fence release\n  store volatile $1",
    ),
    (r"(?m)^ *fence .*", r#"  call void asm sideeffect "", "~{memory}"()"#),
    // Otherwise an empty piece of assembly is taken to call every function.
    (r"(?m)(call void asm .*\))( #\d+)?(, !.*)?$", "$1 #1000000"),
    // rustc spells out all padding but that of a pair, and llvm-mos pads nothing.
    (r"(?:getelementptr[a-z ]*\(?|= type )[^,{]*\{.*", PADDED),
];
const PADDED: &str = "padded";

static PATTERNS: LazyLock<[Regex; REWRITES.len()]> =
    LazyLock::new(|| REWRITES.map(|(pattern, _)| outside_quotes(pattern)));

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

/// Also matches each name and string, so that nothing inside one is taken for `pattern`.
fn outside_quotes(pattern: &str) -> Regex {
    regex(&format!(r#"{pattern}|"[^"]*""#))
}

/// What the link needs of a program, beyond what its IR says.
#[derive(Default)]
pub struct Changes<'a> {
    /// Functions that get the ending `.mos`, because a thunk stands between Rust and assembly.
    pub renamed: Vec<&'a str>,
    /// Routines in assembly that never call Rust.
    pub leaves: Vec<&'a str>,
}

/// Gives IR that the SDK's clang takes.
pub fn for_llvm_mos(ir: &str, changes: &Changes) -> Result<String> {
    let alloca = regex(r"= alloca .*, align (\d+)");
    let (symbol, group) = (outside_quotes(r"@([\w.$]+)"), regex(r"( #\d+)?$"));
    let mut text: String = TARGET.into();
    for (number, line) in ir.lines().enumerate().filter(|(_, it)| !it.starts_with("target ")) {
        if let Some(found) = line.contains("= alloca ").then(|| alloca.captures(line)).flatten() {
            ensure!(
                ["1", "2"].contains(&&found[1]),
                "a local has #[repr(align({}))], but llvm-mos aligns only statics; make it one",
                &found[1]
            );
        }
        let mut line: String = match line.split_once(' ') {
            Some(("attributes", _)) => attributes(line),
            Some(("declare", _)) if line.contains("cmp.i") => comparison(line),
            Some((name, _)) if name.starts_with('!') => line.replace(r#", !"expected""#, ""),
            Some((name, _)) if name.starts_with('@') => global(line, number),
            _ => rewrite(line),
        };
        let declares =
            |name: &&str| line.starts_with("declare") && line.contains(&format!("@{name}("));
        if changes.leaves.iter().any(declares) {
            line = group.replace(&line, format!(" {LEAF_GROUP}")).into();
        }
        if !changes.renamed.is_empty() {
            let renamed = |found: &Captures| match found.get(1) {
                Some(name) if changes.renamed.contains(&name.as_str()) => {
                    format!("{}.mos", &found[0])
                }
                _ => found[0].to_owned(),
            };
            line = symbol.replace_all(&line, renamed).into();
        }
        text += &(line + "\n");
    }
    Ok(text + &format!("attributes {LEAF_GROUP} = {{ nocallback nounwind }}\n"))
}

fn rewrite(line: &str) -> String {
    let mut line: String = line.into();
    for (pattern, (_, replacement)) in PATTERNS.iter().zip(REWRITES) {
        // One match can hide the next, where they share a space.
        loop {
            let rewritten = pattern.replace_all(&line, |found: &Captures| match &found[0] {
                quoted if quoted.starts_with('"') => quoted.into(),
                types if replacement == PADDED => padded(types),
                _ => {
                    let mut text = String::new();
                    found.expand(replacement, &mut text);
                    text
                }
            });
            if rewritten == line {
                break;
            }
            line = rewritten.into();
        }
    }
    line
}

/// Widens the byte of each pair that also has a wider field. That keeps the fields' numbers.
fn padded(types: &str) -> String {
    static PAIR: LazyLock<Regex> = LazyLock::new(|| {
        let wide = "(i16|i32|i64|i128|ptr)";
        regex(&format!(r"([^<]\{{ )(?:i[18], {wide}|{wide}, i[18]) \}}"))
    });
    let widen = |found: &Captures| {
        let field = |group: usize| found.get(group).map_or("i16", |it| it.as_str());
        format!("{}{}, {} }}", &found[1], field(3), field(2))
    };
    PAIR.replace_all(types, widen).into()
}

/// llvm-mos cannot compile LLVM's three-way comparisons, so each becomes a function. It is not
/// optimised, or that would make the same of it again.
fn comparison(declaration: &str) -> String {
    let parts = regex(r"@llvm\.(([su])cmp\.(\w+)\.(\w+))");
    let Some(parts) = parts.captures(declaration) else { return rewrite(declaration) };
    let (_, [name, sign, result, operand]) = parts.extract();
    format!(
        "define internal {result} @three_way.{name}({operand} %a, {operand} %b) noinline norecurse optnone {{
  %above = icmp {sign}gt {operand} %a, %b
  %below = icmp {sign}lt {operand} %a, %b
  %one = zext i1 %above to {result}
  %order = select i1 %below, {result} -1, {result} %one
  ret {result} %order
}}"
    )
}

fn attributes(line: &str) -> String {
    let (head, list) = line.split_once('{').unwrap_or((line, ""));
    let kept: Vec<&str> = list.split(' ').filter(|it| KEPT_ATTRIBUTES.contains(it)).collect();
    // Our lowering has refused any recursion. llvm-mos would assume it at each call through a pointer.
    format!("{head}{{ norecurse nounwind {} }}", kept.join(" "))
}

/// Puts a static in the section of `link/mos.ld` that means what its own does on the stock route.
fn global(line: &str, number: usize) -> String {
    static PARTS: LazyLock<Regex> =
        LazyLock::new(|| regex(r#"(?:, section "(\.[a-z_]+)\.?([^"]*)")?, align (\d+)$"#));
    // A table of tiles is long, and only its end matters.
    let tail: usize = line.floor_char_boundary(line.len().saturating_sub(256));
    let Some(parts) = PARTS.captures_at(line, tail) else { return rewrite(line) };
    let part = |group: usize| parts.get(group).map_or("", |it| it.as_str());
    let (head, align): (&str, &str) = (&line[..line.len() - parts[0].len()], part(3));
    let is_zero: bool =
        [" zeroinitializer", " undef", " 0", " null", " false"].iter().any(|it| head.ends_with(it));
    let position: u32 = part(2).parse().unwrap_or(0);
    let section: String = match (part(1), is_zero) {
        (".chr_rom", _) => format!(".tiles.{position:010}"),
        (".battery", _) => format!(".battery.{position:010}"),
        (".cartridge_ram", true) => format!(".cartridge_bss.{number}"),
        (".cartridge_ram", false) => format!(".cartridge_data.{number}"),
        (".zp", _) => format!(".zp.data.{number}"),
        // This starts RAM, so that a page of sprites wastes nothing.
        (_, true) if align == "256" && head.contains(" global ") => format!(".aligned.{number}"),
        _ => return format!("{}, align {align}", rewrite(head)),
    };
    format!("{}, section \"{section}\", align {align}", rewrite(head))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn converted(line: &str) -> String {
        for_llvm_mos(line, &Changes::default()).unwrap().lines().nth(2).unwrap().into()
    }

    #[test]
    fn a_pair_keeps_its_size_where_it_is_indexed() {
        assert_eq!(
            converted("%b = getelementptr inbounds nuw [3 x { ptr, i8 }], ptr %a, i16 %n"),
            "%b = getelementptr inbounds [3 x { ptr, i16 }], ptr %a, i16 %n"
        );
        assert_eq!(
            converted("%T = type { { i8, i32 }, <{ i8, i16 }> }"),
            "%T = type { { i16, i32 }, <{ i8, i16 }> }"
        );
        let value = "%c = insertvalue { ptr, i8 } poison, ptr getelementptr (i8, ptr @a, i16 1), 0";
        assert_eq!(converted(value), value);
    }

    #[test]
    fn a_games_text_stays_text() {
        let line = r#"@a = constant [27 x i8] c"x nneg y, align 2, section ", align 1"#;
        assert_eq!(converted(line), line);
    }

    #[test]
    fn an_aligned_local_is_refused() {
        let refusal = for_llvm_mos("%a = alloca [256 x i8], align 256", &Changes::default());
        assert!(refusal.unwrap_err().to_string().contains("align(256)"));
    }
}
