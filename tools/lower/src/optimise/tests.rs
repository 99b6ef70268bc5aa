//! Each pass alone, followed only by the clean-up that it counts on.

use super::{GROUPS, LOOP_PASSES, Pass, clean, promote_locals};
use crate::llvm::verify;
use crate::testing::{module, outline};

const STATICS: &str = r#"@one = global [8 x i8] zeroinitializer; @other = global i8 0
    @big = global [700 x i8] zeroinitializer
    @table = constant [4 x i8] c"\05\06\07\63";"#;

/// What `pass` makes of a function of `%a`, `%b`, `%c` and `%p` with this body.
fn after(pass: &str, body: &str) -> String {
    let mut module = module(&format!(
        "{STATICS} define i8 @f(i8 %a, i8 %b, i1 %c, ptr %p) {{; start:; {body}; }}"
    ));
    let (function, symbols) = (&mut module.functions[0], &mut module.symbols);
    clean(function, symbols);
    let promote: (&str, Pass) = ("promote_locals", |function, _| promote_locals(function));
    let mut passes = GROUPS.iter().copied().flatten().chain(LOOP_PASSES).chain([&promote]);
    let (_, run) = passes.find(|(name, _)| *name == pass).unwrap();
    while run(function, symbols) {
        verify(function).unwrap();
        clean(function, symbols);
    }
    outline(function)
}

#[test]
fn fold_reads_tables_and_takes_the_arm_that_they_choose() {
    let body = "%n = load i8, ptr @table; %t = icmp eq i8 %n, 5; br i1 %t, label %yes, label %no
        yes:; %r = mul i8 %n, 3; ret i8 %r; no:; ret i8 %a";
    assert_eq!(after("fold", body), "Return 15");
}

#[test]
fn fold_applies_identities() {
    for (body, expected) in [
        ("%x = sub i8 %a, 3; %r = add i8 %x, 1", "Add 254"),
        ("%x = and i8 %a, 7; %r = sub i8 7, %x", "And 7, Xor 7"),
        ("%x = xor i8 %a, -1; %r = add i8 %x, 12", "Sub 11"),
        (
            "%x = add i8 %a, %b; %y = add i8 %a, %b; %r = xor i8 %x, %y; store i8 %r, ptr %p",
            "Store 0",
        ),
        ("%x = zext i8 %a to i16; %y = add i16 %x, 257; %r = trunc i16 %y to i8", "Add 1"),
        (
            "%x = zext i8 %a to i16; %t = icmp ule i16 %x, 9; %r = zext i1 %t to i8",
            "Less 10, Resize",
        ),
        ("%x = and i8 %a, 128; %t = icmp ne i8 %x, 0; %r = zext i1 %t to i8", "Compare 0, Resize"),
        ("%x = select i1 %c, i8 9, i8 0; %r = add i8 %a, %x", "Add 9, Select"),
    ] {
        let found = after("fold", &format!("{body}; ret i8 %r"));
        assert_eq!(found.rsplit_once(", Return").unwrap().0, expected, "{body}");
    }
}

#[test]
fn open_intrinsics_leaves_only_what_needs_a_helper() {
    let body = "%x = call i8 @llvm.ctlz.i8(i8 5, i1 false); %r = call i8 @llvm.umin.i8(i8 %x, i8 9); ret i8 %r";
    assert_eq!(after("open_intrinsics", body), "Return 5");
    let body = "%r = call i8 @llvm.ctlz.i8(i8 %a, i1 false); ret i8 %r";
    assert_eq!(after("open_intrinsics", body), "Call 0, Return");
}

#[test]
fn remove_unused_keeps_effects() {
    let body = "%x = load i8, ptr %p; %y = load volatile i8, ptr %p; %z = add i8 %x, %y; ret i8 0";
    assert_eq!(after("remove_unused", body), "Load, Return 0");
}

#[test]
fn join_blocks_assumes_what_cannot_fail() {
    let body = "br i1 %c, label %next, label %never; never:; unreachable; next:; br label %end; end:; ret i8 %a";
    assert_eq!(after("join_blocks", body), "Assume, Return");
}

#[test]
fn promote_locals_joins_paths_and_widths() {
    let body = "%v = alloca i16; store i16 513, ptr %v; %high = getelementptr i8, ptr %v, i16 1
        br i1 %c, label %set, label %end; set:; store i8 7, ptr %high; br label %end
        end:; %r = load i8, ptr %high; ret i8 %r";
    assert_eq!(after("promote_locals", body), "If | Jump | Phi 2 7, Return");
    let escapes = "%v = alloca i8; store ptr %v, ptr %p; %r = load i8, ptr %v; ret i8 %r";
    assert_eq!(after("promote_locals", escapes), "Store, Load, Return");
}

#[test]
fn fold_by_ranges_knows_what_a_table_holds() {
    let body = |mask: u8| {
        format!(
            "%i = and i8 %a, {mask}; %at = getelementptr i8, ptr @table, i8 %i; %n = load i8, ptr %at
            %t = icmp ult i8 %n, 8; %r = zext i1 %t to i8; ret i8 %r"
        )
    };
    assert_eq!(after("fold_by_ranges", &body(1)), "Return 1");
    assert!(after("fold_by_ranges", &body(3)).contains("Less 8"));
}

#[test]
fn fold_by_ranges_learns_from_a_test_of_the_sign_or_of_a_widened_value() {
    for (test, is_decided) in [
        ("%t = icmp sgt i8 %a, -1", true),
        ("%t = icmp sgt i8 %a, -2", false),
        ("%t = icmp sge i8 %a, 5", true),
        ("%w = zext i8 %a to i16; %t = icmp ult i16 %w, 128", true),
        ("%w = zext i8 %a to i16; %t = icmp ult i16 %w, 300", false),
        ("%w = sext i8 %a to i16; %t = icmp ugt i16 %w, 100", false),
    ] {
        let body = format!(
            "{test}; br i1 %t, label %yes, label %no; no:; ret i8 7
            yes:; %u = icmp ult i8 %a, 130; %r = zext i1 %u to i8; ret i8 %r"
        );
        assert_eq!(!after("fold_by_ranges", &body).contains("Less 130"), is_decided, "{test}");
    }
}

#[test]
fn fold_by_ranges_drops_an_xor_of_bits_that_a_mask_clears() {
    for (bits, is_dropped) in [(-128, true), (64, false)] {
        let body =
            format!("%m = lshr i8 %b, 1; %x = xor i8 %a, {bits}; %r = and i8 %x, %m; ret i8 %r");
        assert_eq!(!after("fold_by_ranges", &body).contains("Xor"), is_dropped);
    }
}

#[test]
fn forward_loads_looks_past_only_what_cannot_overlap() {
    let body = |between: &str| {
        format!(
            "store i8 9, ptr @one; %i = zext i8 %a to i16; {between}; %r = load i8, ptr @one; ret i8 %r"
        )
    };
    let indexed = |base: &str| {
        format!("%at = getelementptr inbounds i8, ptr {base}, i16 %i; store i8 0, ptr %at")
    };
    for harmless in ["store i8 0, ptr @other", &indexed("getelementptr (i8, ptr @one, i16 1)")] {
        assert!(after("forward_loads", &body(harmless)).ends_with("Return 9"), "{harmless}");
    }
    for harmful in ["store i8 0, ptr %p", "call void %p()", &indexed("@one")] {
        assert!(after("forward_loads", &body(harmful)).ends_with("Load, Return"), "{harmful}");
    }
}

#[test]
fn drop_dead_stores_keeps_what_may_be_read() {
    let body = |from: &str| {
        format!("store i8 1, ptr @one; %r = load i8, ptr {from}; store i8 2, ptr @one; ret i8 %r")
    };
    assert_eq!(after("drop_dead_stores", &body("@other")), "Load, Store 2, Return");
    assert_eq!(after("drop_dead_stores", &body("%p")), "Store 1, Load, Store 2, Return");
}

#[test]
fn unroll_works_out_a_loop_but_does_not_let_one_grow() {
    let body = |effect: &str| {
        format!(
            "br label %again; again:; %i = phi i8 [0, %start], [%j, %again]; %s = phi i8 [0, %start], [%t, %again]
            %t = add i8 %s, %i; %j = add i8 %i, 1; {effect}; %more = icmp ult i8 %j, 20
            br i1 %more, label %again, label %end; end:; ret i8 %t"
        )
    };
    assert_eq!(after("unroll", &body("")), "Return 190");
    assert!(after("unroll", &body("store i8 %t, ptr %p")).contains("Phi"));
}

#[test]
fn thread_jumps_skips_a_test_that_the_edge_decides() {
    let body = "br i1 %c, label %load, label %join; load:; %x = load i8, ptr %p; br label %join
        join:; %v = phi i8 [0, %start], [%x, %load]; %t = icmp eq i8 %v, 0; br i1 %t, label %none, label %some
        none:; ret i8 255; some:; ret i8 %v";
    assert_eq!(after("thread_jumps", body), "If | Load, Equal 0, If | Return | Return 255");
}

#[test]
fn merge_twins_needs_the_same_start_and_step() {
    let body = |start: u8| {
        format!(
            "br label %again; again:; %i = phi i8 [0, %start], [%j, %again]; %m = phi i8 [{start}, %start], [%n, %again]
            %j = add i8 %i, %a; %n = add i8 %m, %a; store i8 %n, ptr %p; %more = icmp ult i8 %j, %b
            br i1 %more, label %again, label %end; end:; ret i8 0"
        )
    };
    assert_eq!(
        [0, 1].map(|start| after("merge_twins", &body(start)).matches("Phi").count()),
        [1, 2]
    );
}

#[test]
fn rebase_counters_leaves_one_index_for_each_access() {
    let body = |base: &str| {
        format!(
            "%k = zext i8 %a to i16; %q = getelementptr inbounds i8, ptr {base}, i16 %k; br label %again
            again:; %i = phi i8 [3, %start], [%j, %again]; %j = add i8 %i, -1
            %wide.i = zext i8 %i to i16; %wide.j = zext i8 %j to i16
            %from = getelementptr inbounds i8, ptr %q, i16 %wide.j; %x = load i8, ptr %from
            %to = getelementptr inbounds i8, ptr %q, i16 %wide.i; store i8 %x, ptr %to
            %done = icmp eq i8 %j, 0; br i1 %done, label %end, label %again; end:; ret i8 0"
        )
    };
    let steps =
        |base: &str| after("rebase_counters", &body(base)).split(" | ").nth(1).unwrap().to_string();
    assert_eq!(steps("@one"), "Phi, Offset 65535, Load, Store, Equal, If");
    assert_eq!(
        steps("%p"),
        "Phi 3, Add 255, Resize, Offset, Offset 65535, Load, Store, Equal 0, If"
    );
}

/// A loop of `%i`, a word that starts at 0, which ends after `body` when `%i` reaches `last`.
fn counting_to(last: u16, before: &str, body: &str) -> String {
    format!(
        "{before}; br label %again; again:; %i = phi i16 [0, %start], [%j, %again]; {body}; %j = add i16 %i, 1
        %more = icmp ult i16 %i, {last}; br i1 %more, label %again, label %end; end:; ret i8 0"
    )
}

#[test]
fn hoist_displacements_leaves_the_index_alone_in_the_loop() {
    let body = "%at = getelementptr i8, ptr %p, i16 %i; %to = getelementptr i8, ptr %at, i16 9; store i8 %a, ptr %to";
    let found = after("hoist_displacements", &counting_to(99, "", body));
    assert!(found.starts_with("Offset 9, Jump | Phi 0, Offset, Store"), "{found}");
}

#[test]
fn hoist_loads_stops_at_a_store_that_may_overlap() {
    let before = "%k = zext i8 %a to i16; %far = add i16 %k, 300; %from = getelementptr inbounds i8, ptr @big, i16 %far";
    for (target, is_hoisted) in [("@other", true), ("%p", false)] {
        let body = format!("%x = load i8, ptr %from; store i8 %x, ptr {target}");
        let found = after("hoist_loads", &counting_to(99, before, &body));
        assert_eq!(found.contains("Load, Jump"), is_hoisted, "{found}");
    }
}

#[test]
fn index_by_pointer_needs_the_index_to_stay_inside_the_object() {
    let body = "%to = getelementptr i8, ptr @big, i16 %i; store i8 %a, ptr %to";
    let steps = |last: u16| after("index_by_pointer", &counting_to(last, "", body));
    assert_eq!(steps(699), "Jump | Phi, Store, Offset 1, Less, If | Return 0");
    assert!(steps(701).contains("Phi 0"));
}

#[test]
fn count_down_needs_at_least_one_turn_to_be_due() {
    let steps = |least: u8| {
        let body = format!(
            "%n = or i8 %a, {least}; br label %again; again:; %i = phi i8 [0, %start], [%j, %again]
            store volatile i8 %b, ptr %p; %j = add i8 %i, 1; %more = icmp ult i8 %j, %n
            br i1 %more, label %again, label %end; end:; ret i8 0"
        );
        after("count_down", &body)
    };
    assert_eq!(steps(1), "Or 1, Jump | Phi, Store, Add 255, Equal 0, If | Return 0");
    assert!(steps(0).contains("Add 1, Less"));
}
