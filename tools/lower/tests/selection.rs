//! Choices that instruction selection should make as a person would.

use nespick_lower::{Options, Preserve, Target, lower};

const DATA: &str = "@low = global i8 0, section \".zp\"; @high = global i8 0, section \".zp\";\
                    @table = constant [256 x i8] undef;";

/// The instructions of `@run` on one line. In `ir`, `;` ends a line.
fn code(ir: &str, preserve: &str) -> String {
    let preserve = Preserve { x: preserve.contains('x'), y: preserve.contains('y') };
    let options = Options { preserve, ..Options::new(Target::Library) };
    let assembly = lower(&format!("{DATA}{ir}").replace(';', "\n"), &options).unwrap();
    let text: String = assembly.to_ca65(|_| Vec::new());
    let body =
        text.lines().skip_while(|line| *line != ".proc run").take_while(|line| *line != ".endproc");
    body.filter_map(|line| line.strip_prefix("        ")).collect::<Vec<&str>>().join(", ")
}

const LOOK_UP: &str = "%i = zext i8 %a to i16; %p = getelementptr inbounds i8, ptr @table, i16 %i; %v = load i8, ptr %p;";

#[test]
fn a_kept_register_is_avoided_before_it_is_saved() {
    let ir = format!("define i8 @run(i8 %a) {{; {LOOK_UP} ret i8 %v; }}");
    assert_eq!(code(&ir, "x"), "tay, lda table,y, rts");
    assert_eq!(code(&ir, "y"), "tax, lda table,x, rts");
    assert_eq!(code(&ir, "xy"), "stx saved_x, tax, lda table,x, ldx saved_x, rts");
}

#[test]
fn a_result_in_x_overrides_keeping_it() {
    assert!(code("define i16 @run() {; ret i16 770; }", "x").contains("ldx #$03"));
}

#[test]
fn a_value_waits_in_a_register_that_the_callee_leaves_alone() {
    let ir = "define internal i8 @get() {; %v = load volatile i8, ptr @low; ret i8 %v; };\
              define i8 @run(i8 %a, i8 %b) {; %v = call i8 @get(); store i8 %b, ptr @high; ret i8 %v; }";
    assert_eq!(code(ir, ""), "jsr get, stx high, rts");
}

#[test]
fn an_xor_is_undone_where_no_register_is_free() {
    let ir = "define i8 @run() {; %h = load i8, ptr @high; %l = load i8, ptr @low; %x = xor i8 %h, %l;\
              store i8 %x, ptr @high; ret i8 %h; }";
    assert!(code(ir, "xy").ends_with("sta high, eor low, rts"), "{}", code(ir, "xy"));
}

#[test]
fn a_comparison_is_turned_round_to_save_a_store() {
    let ir = "define i8 @run(i8 %a) {; %v = and i8 %a, 7; %l = load i8, ptr @low; %t = icmp ult i8 %l, %v;\
              br i1 %t, label %yes, label %no; yes:; ret i8 %v; no:; ret i8 9; }";
    assert!(code(ir, "xy").starts_with("and #$07, cmp low, b"), "{}", code(ir, "xy"));
}

#[test]
fn a_loop_reads_a_table_again_instead_of_a_temporary() {
    let ir = format!(
        "define i8 @run(i8 %b, i8 %a) {{; start:; {LOOK_UP} br label %again;\
         again:; %l = load i8, ptr @low; %n = add i8 %l, 77; store i8 %n, ptr @low;\
         %m = and i8 %n, %v; %t = icmp ult i8 %m, 5; br i1 %t, label %done, label %again; done:; ret i8 %m; }}"
    );
    assert!(code(&ir, "").contains("and table,x"), "{}", code(&ir, ""));
}

#[test]
fn y_is_used_where_x_would_be_no_better() {
    let ir = format!("define i8 @run(i8 %a) {{; {LOOK_UP} ret i8 %v; }}");
    assert_eq!(code(&ir, ""), "tay, lda table,y, rts");
}

#[test]
fn an_arm_that_the_source_calls_cold_is_the_one_branched_to() {
    let first_load = |weights: &str| {
        let ir = format!(
            "define i8 @run(i8 %a) {{; %t = icmp ult i8 %a, 9; br i1 %t, label %yes, label %no, !prof !0;\
             yes:; %l = load i8, ptr @low; ret i8 %l; no:; %h = load i8, ptr @high; ret i8 %h; }};\
             !0 = !{{!\"branch_weights\", {weights}}}"
        );
        code(&ir, "").split(", ").nth(2).unwrap().to_string()
    };
    assert_eq!(["i32 1, i32 2000", "i32 2000, i32 1"].map(first_load), ["lda high", "lda low"]);
}

#[test]
fn a_rotation_and_a_sum_share_the_carry() {
    let ir = "define i8 @run(i8 %a) {; %r = call i8 @llvm.fshl.i8(i8 %a, i8 %a, i8 1);\
              %l = load i8, ptr @low; %s = add i8 %r, %l; ret i8 %s; };\
              declare i8 @llvm.fshl.i8(i8, i8, i8)";
    assert_eq!(code(ir, ""), "asl a, adc low, rts");
}

#[test]
fn a_sum_of_nine_bits_is_halved_through_the_carry() {
    let ir = "define i8 @run(i8 %a) {; %l = load i8, ptr @low; %x = zext i8 %a to i16; %y = zext i8 %l to i16;\
              %s = add i16 %x, %y; %h = lshr i16 %s, 1; %r = trunc i16 %h to i8; ret i8 %r; }";
    assert_eq!(code(ir, ""), "clc, adc low, ror a, rts");
}

#[test]
fn y_adds_the_low_byte_of_a_long_index() {
    let ir = "@big = global [700 x i8] undef; define i8 @run(i16 %i) {; %j = add i16 %i, 3;\
              %p = getelementptr inbounds i8, ptr @big, i16 %j; %v = load i8, ptr %p; ret i8 %v; }";
    let code = code(ir, "");
    assert!(code.matches("adc").count() == 1 && code.contains("adc #>(big+3)"), "{code}");
}

#[test]
fn a_byte_behind_a_pointer_is_reached_from_the_page_before_unless_it_may_be_hardware() {
    let read = |volatile: &str| {
        let ir = format!(
            "define i8 @run(ptr %p) {{; %q = getelementptr i8, ptr %p, i16 -3; %v = load {volatile} i8, ptr %q; ret i8 %v; }}"
        );
        code(&ir, "").contains("ldy #$FD")
    };
    assert_eq!(["", "volatile"].map(read), [true, false]);
}

#[test]
fn each_field_of_a_record_is_stored_before_the_next_is_read() {
    let ir = "@all = global [32 x i8] zeroinitializer, section \".zp\"; define void @run(i8 %b, i8 %a) {;\
              %i = zext i8 %a to i16; %p = getelementptr inbounds i8, ptr @all, i16 %i;\
              %v = load i16, ptr %p; %s = add i16 %v, 999; store i16 %s, ptr %p; ret void; }";
    assert!(code(ir, "").contains("sta all,x, lda all+1,x"), "{}", code(ir, ""));
}

const WORD_AT: &str =
    "%o = shl i16 %i, 1; %p = getelementptr inbounds i8, ptr @big, i16 %o; %v = load i16, ptr %p;";

#[test]
fn y_steps_through_an_entry_of_a_long_array() {
    let ir = format!(
        "@big = global [700 x i8] undef; define i16 @run(i16 %w) {{; %i = and i16 %w, 511; {WORD_AT} ret i16 %v; }}"
    );
    let code = code(&ir, "");
    assert!(code.contains("rol a, adc #>big") && code.matches("adc").count() == 1, "{code}");
}

#[test]
fn a_shift_that_may_carry_is_not_taken_to_clear_the_flag() {
    let ir = format!(
        "@big = global [700 x i8] undef; define i16 @run(i16 %i) {{; {WORD_AT} ret i16 %v; }}"
    );
    assert!(code(&ir, "").contains("clc"), "{}", code(&ir, ""));
}

#[test]
fn the_constant_half_of_a_pointer_is_set_before_a_loop() {
    let ir = format!(
        "@big = global [700 x i8] undef; define void @run(i16 %w) {{; start:; br label %again;\
         again:; %i = phi i16 [%w, %start], [%v, %again]; {WORD_AT} %t = icmp eq i16 %v, 0;\
         br i1 %t, label %done, label %again; done:; ret void; }}"
    );
    let code = code(&ir, "");
    assert!(code.find("#<big").unwrap() < code.find("asl").unwrap(), "{code}");
}

#[test]
fn a_carry_that_a_branch_has_tested_goes_into_a_constant() {
    let ir = "define void @run(i8 %a) {; %l = load i8, ptr @low; %t = icmp ult i8 %a, %l;\
              br i1 %t, label %yes, label %no; yes:; %u = add i8 %l, -2; store i8 %u, ptr @low; ret void;\
              no:; %d = add i8 %l, 2; store i8 %d, ptr @low; store i8 0, ptr @high; ret void; }";
    let code = code(ir, "");
    assert!(code.contains("adc #$FE") && code.contains("adc #$01"), "{code}");
}
