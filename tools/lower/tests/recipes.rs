//! Recipes turn generic IR into code for their own constants, and bad ones are refused.

use nespick_lower::recipe::Expression::{Address, Apply, Number};
use nespick_lower::recipe::{Contents, Data, Expression, Input, Output, Routine};
use nespick_lower::{Assembly, Error, Generic, Memory, Options, Recipe, Target};

const GENERIC: &str = "
define i8 @step(ptr %state) {
  %old = load i8, ptr %state
  %new = add i8 %old, 1
  store i8 %new, ptr %state
  ret i8 %new
}
define i8 @below(ptr %source, ptr %limits) {
entry:
  %mask = load i8, ptr %limits
  %second = getelementptr inbounds i8, ptr %limits, i16 1
  %most = load i8, ptr %second
  br label %again
again:
  %byte = call i8 %source()
  %value = and i8 %byte, %mask
  %fits = icmp ule i8 %value, %most
  br i1 %fits, label %done, label %again
done:
  ret i8 %value
}
define i16 @same(i16 %value) {
  ret i16 %value
}
define i8 @for_ever() {
  %value = call i8 @for_ever()
  ret i8 %value
}
";

fn data(name: &str, memory: Memory, contents: Contents) -> Data {
    let (name, comment) = (name.into(), String::new());
    Data { name, memory, contents, exported: false, comment, fields: Vec::new(), segment: None }
}

/// A program whose one exported routine, `pick`, has this body.
fn lower(inputs: &[Input], body: Expression) -> Result<Assembly, Error> {
    let routine = |name: &str, inputs: &[Input], body: Expression| Routine {
        name: name.into(),
        exported: name == "pick",
        inputs: inputs.into(),
        output: Output::A,
        fast: true,
        body,
        ..Routine::default()
    };
    let recipe = Recipe {
        data: vec![
            data("count", Memory::ZeroPage, Contents::Variable(1)),
            data("limits", Memory::Rom, Contents::Table(vec![7, 7, 5], Vec::new())),
        ],
        routines: vec![
            routine("step", &[], Apply("step".into(), vec![Address(0, 0)])),
            routine("pick", inputs, body),
        ],
    };
    Generic::parse(GENERIC)?.lower(&recipe, &Options::new(Target::Library))
}

fn below(inline: bool, limits: usize) -> Expression {
    let source = Expression::Routine { name: "step".into(), inline };
    Apply("below".into(), vec![source, Address(1, limits)])
}

fn mnemonics(assembly: &Assembly) -> String {
    let text = assembly.to_ca65(|_| Vec::new());
    let body = text.lines().skip_while(|line| *line != ".proc pick");
    let code = body.take_while(|line| *line != ".endproc").filter(|line| line.starts_with(' '));
    code.filter_map(|line| line.split_whitespace().next()).collect::<Vec<_>>().join(" ")
}

#[test]
fn constants_decide_the_code_and_their_table_is_dropped() {
    let (always_fits, rejects) =
        (lower(&[], below(false, 0)).unwrap(), lower(&[], below(false, 1)).unwrap());
    assert_eq!(mnemonics(&always_fits), "jsr and rts");
    assert_eq!(mnemonics(&rejects), "jsr and cmp bcs rts");
    assert_eq!(rejects.usage().rodata, 0);
}

#[test]
fn a_routine_that_is_only_inlined_is_dropped() {
    let assembly = lower(&[], below(true, 0)).unwrap();
    assert_eq!(assembly.routines.len(), 1);
    assert!(!mnemonics(&assembly).contains("jsr"));
}

#[test]
fn inputs_arrive_in_their_registers() {
    let first = || Apply("same".into(), vec![Expression::Input(0)]);
    assert_eq!(mnemonics(&lower(&[Input::X, Input::A], first()).unwrap()), "txa rts");
    assert_eq!(mnemonics(&lower(&[Input::Y], first()).unwrap()), "tya rts");
    assert_eq!(mnemonics(&lower(&[Input::AX], first()).unwrap()), "rts");
}

#[test]
fn bad_recipes_are_refused() {
    let apply = |name: &str, arguments: Vec<Expression>| Apply(name.into(), arguments);
    for (inputs, body, reason) in [
        (&[][..], apply("missing", vec![]), "has no function `missing`"),
        (&[], apply("same", vec![]), "takes 1 arguments, not 0"),
        (&[], Address(2, 0), "not among the recipe's data"),
        (&[], Expression::Input(0), "has no input 0"),
        (&[], Expression::Sequence(vec![]), "a value is missing"),
        (&[Input::X, Input::AX], Number(1), "share a register"),
        (&[], apply("for_ever", vec![]), "does not end"),
    ] {
        let error = lower(inputs, body).unwrap_err().to_string();
        assert!(error.contains("`pick`") && error.contains(reason), "{error}");
    }
}
