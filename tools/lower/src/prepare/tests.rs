//! Each pass alone.

use super::*;
use crate::llvm::{Module, verify};
use crate::testing::{function, module, outline};

fn after(text: &str, pass: impl Fn(&mut Module)) -> Module {
    let mut module = module(text);
    legalize(&mut module).unwrap();
    pass(&mut module);
    module.functions.iter_mut().for_each(|function| verify(function).unwrap());
    module
}

fn calls(module: &mut Module) -> Calls {
    Calls::new(module, crate::Target::Library, &Default::default()).unwrap()
}

#[test]
fn legalize_shifts_where_it_can_and_links_a_helper_where_it_cannot() {
    let text =
        "define i8 @f(i8 %a, i8 %b) {; %x = mul i8 %a, 10; %r = udiv i8 %x, %b; ret i8 %r; }";
    let module = after(text, |_| {});
    assert_eq!(outline(function(&module, "f")), "Shl 2, Add, Shl 1, Call, Return");
    assert_eq!(function(&module, "rt.udiv8").parameters.len(), 2);
}

#[test]
fn calls_come_after_their_callees_and_the_unused_are_left_out() {
    let mut module = module(
        "define void @f() {; call void @g(); ret void; }
        define internal void @unused() {; ret void; }; define internal void @g() {; ret void; }",
    );
    assert_eq!(calls(&mut module).order, [2, 0]);
}

#[test]
fn fix_arguments_needs_every_caller_to_agree() {
    let text = "@one = global i8 0; @other = global i8 0
        define internal void @g(ptr %same, ptr %varies) {; store ptr %same, ptr %varies; ret void; }
        define void @f() {; call void @g(ptr @one, ptr @one); call void @g(ptr @one, ptr @other); ret void; }";
    let module = after(text, |module| {
        let calls = calls(module);
        fix_arguments(module, &calls);
    });
    let store = function(&module, "g").instructions().next().unwrap();
    assert_eq!(store.operands[0].as_local(), Some(function(&module, "g").parameters[0]));
    assert_eq!(store.operands[1].as_place().unwrap().symbol, module.symbols.find("one"));
}

#[test]
fn use_known_conditions_gives_each_arm_its_constant() {
    let text = "define i1 @f(i1 %c, ptr %p) {; start:; br i1 %c, label %yes, label %end
        yes:; store i8 0, ptr %p; br label %end; end:; ret i1 %c; }";
    let module = after(text, |module| use_known_conditions(&mut module.functions[0]));
    assert_eq!(outline(&module.functions[0]), "If | Store 0, Jump | Phi 0 1, Return");
}

#[test]
fn fill_sparse_statics_needs_a_main_that_starts_once() {
    let opening = |ending: &str| {
        let zeros = "\\00".repeat(60);
        let mut module = module(&format!(
            r#"@level = internal global [66 x i8] c"\01{zeros}\02\03\04\05\06"
            define void @main() {{; {ending}; unreachable; }}"#
        ));
        fill_sparse_statics(&mut module, &[]);
        outline(&module.functions[0])
    };
    assert_eq!(opening(""), "Store, CopyBytes, Unreachable");
    assert_eq!(opening("call void @main()"), "Call, Unreachable");
}

#[test]
fn with_steps_first_compares_the_new_values() {
    let form = |step: i8| {
        let module = module(&format!(
            "define i8 @f(i8 %a, i8 %b) {{; %t = icmp eq i8 %a, %b; %x = add i8 %a, -1; %y = add i8 %b, {step}
            %r = select i1 %t, i8 %x, i8 %y; ret i8 %r; }}"
        ));
        with_steps_first(function(&module, "f")).map(|form| outline(&form))
    };
    assert_eq!(form(-1).unwrap(), "Add 255, Add 255, Equal, Select, Return");
    assert_eq!(form(1), None);
}
