//! The few lines with which a game calls an export.

use nespick_lower::Memory;

use super::comments::result;
use super::exported_units;
use super::guards::{base, short_name};
use super::syntax::{Form, Syntax, fill};
use crate::spec::Spec;
use crate::unit::{Input, Routine, Unit, Verb, Width};

const AT_THE_START: &str = "Once, when play starts.";
const FRAMES: &str = " `frames` is your 16-bit count of frames so far.";
const DURING_PLAY: &str = "Whenever the game needs one.";

/// A call to show.
struct Call<'a> {
    symbol: String,
    instances: Option<u8>,
    routine: &'a Routine,
}

/// Source that includes the export, seeds it, starts each selector and draws from each.
pub fn calling_lines(spec: &Spec, syntax: &Syntax) -> String {
    let include = |file: &str| fill(syntax.include, &[("file", &file)]) + "\n";
    let (opening, ending): (String, String) = match &syntax.form {
        Form::Functions => {
            let (remark, start, draws) = calls(spec, |call| call.in_nesfab());
            return format!(
                "// {remark}\nfn start(UU frames)\n{start}\n// {DURING_PLAY}\nfn play()\n    SS result\n{draws}"
            );
        }
        Form::Segments | Form::Sections => (include("nespick.inc"), String::new()),
        Form::Included(inclusion) => {
            let variables = [
                (Memory::ZeroPage, "$0000", 1, "zero page"),
                (Memory::Ram, "$0300", 2, "other variables"),
            ];
            let variables = variables.map(|(memory, address, slot, what)| {
                let (file, base) =
                    (format!("nespick_{}.asm", short_name(memory)), base(&spec.prefix, memory));
                let lines = fill(
                    inclusion.example,
                    &[("file", &file), ("address", &address), ("slot", &slot), ("base", &base)],
                );
                format!("; With the game's {what}.\n{lines}\n")
            });
            (variables.concat() + inclusion.resume, format!("\n{}", include("nespick.asm")))
        }
    };
    let (remark, start, draws) = calls(spec, |call| call.in_assembly());
    format!("{opening}\n; {remark}\n{start}\n; {DURING_PLAY}\n{draws}        rts\n{ending}")
}

/// The same for cc65 and llvm-mos.
pub fn calling_lines_in_c(spec: &Spec) -> String {
    let (remark, start, draws) = calls(spec, |call| call.in_c());
    format!(
        "#include \"nespick.h\"\n\n/* {remark} */\nvoid start(unsigned int frames) {{\n{start}}}\n\n\
         /* {DURING_PLAY} */\nvoid play(void) {{\n    int result;\n{draws}}}\n"
    )
}

/// A remark on the calls that start play, those calls, and the ones that draw.
fn calls(spec: &Spec, write: impl Fn(&Call) -> String) -> (String, String, String) {
    let units: Vec<Unit> = exported_units(spec);
    let all = |units: &[Unit], verb: Verb| -> String {
        // A selector with no state needs no start.
        let needed = units.iter().filter(|unit| verb != Verb::Init || unit.state_bytes() != 0);
        let calls = needed.filter_map(|unit| {
            let symbol: String = unit.symbol(&spec.prefix, verb.name());
            Some(Call { symbol, instances: unit.instances_for(verb), routine: unit.routine(verb)? })
        });
        calls.map(|call| write(&call)).collect()
    };
    let seed: String = all(&units, Verb::Seed);
    let remark = format!("{AT_THE_START}{}", if seed.is_empty() { "" } else { FRAMES });
    let drawn: &[Unit] = if spec.selectors.is_empty() {
        &units
    } else {
        &units[units.len() - spec.selectors.len()..]
    };
    (remark, seed + &all(&units, Verb::Init), all(drawn, Verb::Next))
}

/// A small value that the routine has a use for.
fn example(Input { usual, .. }: &Input) -> u16 {
    6.clamp(*usual.start(), *usual.end())
}

impl Call<'_> {
    fn in_assembly(&self) -> String {
        let line = |code: &str, remark: &str| match remark {
            "" => format!("        {code}\n"),
            _ => format!("        {code:<15} ; {remark}\n"),
        };
        let mut text: String = match &self.routine.input {
            None => String::new(),
            Some(Input { width: Width::Word, .. }) => {
                line("lda frames", "") + &line("ldx frames+1", "")
            }
            Some(input) => line(&format!("lda #{}", example(input)), input.name),
        };
        text.extend(self.instances.map(|count| {
            let advice = if self.routine.verb == Verb::Init { "start each of" } else { "one of" };
            line("ldx #0", &format!("the instance: {advice} 0 to {}", count.saturating_sub(1)))
        }));
        let remark: String = self.routine.output.iter().map(result).collect();
        text + &line(&format!("jsr {}", self.symbol), &remark)
    }

    /// The call, as both C and NESFab write it. NESFab allows no comment that `names_arguments`.
    fn expression(&self, names_arguments: bool) -> String {
        let argument = |name: &str, value: u16| match names_arguments {
            true => format!("/* {name} */ {value}"),
            false => value.to_string(),
        };
        let input = self.routine.input.iter().map(|input| match input.width {
            Width::Word => "frames".into(),
            Width::Byte => argument(input.name, example(input)),
        });
        let arguments: Vec<String> =
            input.chain(self.instances.map(|_| argument("instance", 0))).collect();
        format!("{}({})", self.symbol, arguments.join(", "))
    }

    fn remark(&self) -> Option<String> {
        match (&self.routine.output, self.instances) {
            (Some(output), _) => Some(output.meaning.clone()),
            (None, Some(count @ 2..)) if self.routine.verb == Verb::Init => {
                Some(format!("and so on, up to {}", count - 1))
            }
            (None, _) => None,
        }
    }

    fn in_c(&self) -> String {
        let target: &str = if self.routine.output.is_some() { "result = " } else { "" };
        let remark: String = self.remark().iter().map(|it| format!(" /* {it} */")).collect();
        format!("    {target}{};{remark}\n", self.expression(true))
    }

    fn in_nesfab(&self) -> String {
        let (call, remark) = (
            self.expression(false),
            String::from_iter(self.remark().map(|it| format!(" // {it}"))),
        );
        match self.routine.output {
            Some(_) => format!("    result = SS({call}){remark}\n"),
            None => format!("    {call}{remark}\n"),
        }
    }
}
