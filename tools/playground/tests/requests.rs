//! What the controls do to a spec's text. The page itself is tested in `page.test.ts`.

use nespick_engine::Spec;
use nespick_engine::kinds::{Declaration, KINDS};
use nespick_engine::spec::{common_keys, top_keys};
use nespick_playground::Session;
use serde_json::{Value, json};

const LOOT: &str = "# Loot.
[selectors.a] # Heading.
kind = \"weighted\"
# Above.
weights = [
    40, # Coin.
    0x10, # Heart.
] # Beside.
zeropage = true
";
const TABLE: &str = "[selectors.a]\nkind = 'weighted'\n[selectors.a.weights]\n# Above.\ncoin = 40 # Table.\nstar = 1\n";

fn ask(request: Value) -> Value {
    serde_json::from_str(&Session::default().respond(request.to_string().as_bytes(), &|_, _| {}))
        .unwrap()
}

fn edited(spec: &str, edit: Value) -> String {
    let answer = ask(json!({"edit": {"spec": spec, "edit": edit}}));
    answer["Ok"]["spec"].as_str().unwrap_or_else(|| panic!("{answer}")).into()
}

fn form(spec: &str) -> Value {
    ask(json!({"form": {"spec": spec, "shown": [0]}}))["Ok"].take()
}

/// The first control of this type for `key`, in the first selector.
fn field(spec: &str, key: &str, control: &str) -> Value {
    let all = form(spec)["selectors"][0]["fields"].as_array().unwrap().clone();
    all.into_iter().find(|it| it["path"][2] == key && it["control"]["type"] == control).expect(key)
}

fn typed(spec: &str, key: &str, text: &str) -> String {
    let field = field(spec, key, "box");
    let reading = &field["control"]["reading"];
    edited(spec, json!({"action": "set", "path": field["path"], "text": text, "reading": reading}))
}

fn with_rows(spec: &str, key: &str, change: impl Fn(&mut Vec<Value>)) -> String {
    let mut field = field(spec, key, "rows");
    change(field["control"]["rows"].as_array_mut().unwrap());
    let Value::Object(control) = &field["control"] else { panic!() };
    let (rows, values) = (&control["rows"], &control["values"]);
    edited(spec, json!({"action": "rows", "path": field["path"], "rows": rows, "values": values}))
}

fn changed(spec: &str, kind: &str) -> String {
    edited(spec, json!({"action": "change", "name": "a", "kind": kind}))
}

fn selector(keys: &str) -> String {
    format!("[selectors.a]\n{keys}\n")
}

fn examples() -> impl Iterator<Item = String> {
    let of = |kind: &'static Declaration| {
        kind.examples.iter().map(|keys| selector(&format!("kind = \"{}\"\n{keys}", kind.name)))
    };
    KINDS.iter().flat_map(of)
}

#[test]
fn a_control_changes_only_its_number_however_the_spec_is_laid_out() {
    for spec in [
        "selectors = { a = { kind = 'range', count = 40 } } # Inline.\n",
        "selectors.a.kind = 'range'\nselectors.a.count = 40 # Dotted.\n",
    ] {
        assert_eq!(typed(spec, "count", "7"), spec.replace("40", "7"));
    }
    for spec in [LOOT, TABLE] {
        let text = with_rows(spec, "weights", |rows| rows[0]["amount"] = json!("7"));
        assert_eq!(text, spec.replace("40", "7"));
    }
}

#[test]
fn a_row_takes_its_comment_and_its_value_with_it() {
    let swap = |spec: &str| with_rows(spec, "weights", |rows| rows.swap(0, 1));
    assert!(swap(LOOT).contains("[\n    0x10, # Heart.\n    40, # Coin.\n] # Beside."));
    assert!(swap(TABLE).ends_with("star = 1\n# Above.\ncoin = 40 # Table.\n"));
    let valued = |weights, values| {
        selector(&format!("kind = 'weighted'\nweights = {weights}\nvalues = {values}"))
    };
    assert_eq!(swap(&valued("[3, 1]", "['COIN', 7]")), valued("[1, 3]", "[7, 'COIN']"));
}

#[test]
fn no_edit_of_a_key_loses_a_comment() {
    for text in [
        with_rows(LOOT, "weights", |rows| rows.truncate(1)),
        with_rows(LOOT, "weights", Vec::clear),
        with_rows(LOOT, "weights", |rows| rows[0]["name"] = json!("Big Bomb")),
        edited(
            LOOT,
            json!({"action": "set", "path": ["segments", "code"], "text": "A", "reading": "name"}),
        ),
        edited(LOOT, json!({"action": "rename", "name": "a", "to": "b"})),
        edited(LOOT, json!({"action": "add-table", "name": "a"})),
        changed(LOOT, "pity"),
        changed(LOOT, "bag"),
    ] {
        assert_ne!(text, LOOT);
        assert!(text.starts_with("# Loot.\n"), "{text}");
        for comment in ["Heading", "Above", "Coin", "Heart", "Beside"] {
            assert_eq!(text.matches(&format!("# {comment}.")).count(), 1, "{comment} in:\n{text}");
        }
        assert!(text.parse::<toml_edit::DocumentMut>().is_ok(), "{text}");
    }
}

#[test]
fn every_kind_can_be_added_and_every_example_changed_to_it() {
    for to in KINDS {
        let add = json!({"action": "add", "kind": to.name});
        for spec in [&edited("", add.clone()), "selectors = { a = { kind = 'range', count = 4 } }"]
        {
            assert_eq!(Spec::parse(&edited(spec, add.clone())).unwrap().selectors.len(), 2);
        }
        for from in examples() {
            let text = changed(&from, to.name);
            let spec = Spec::parse(&text).unwrap_or_else(|mistake| panic!("{mistake} in:\n{text}"));
            assert_eq!(spec.selectors[0].declaration.name, to.name);
        }
    }
}

#[test]
fn a_new_kind_keeps_what_it_can_take() {
    for (from, kind, to) in [
        ("items = ['I', 'J', 'L']", "lru", "items = ['I', 'J', 'L']\nwindow = 3"),
        ("items = ['I', 'J', 'I']", "weighted", "weights = { I = 2, J = 1 }"),
        ("weights = { a = 900, b = 0.5 }", "bag", "items = [\"a\", \"b\"]"),
        ("items = 9\nwindow = 4\ncapacity = 20", "ring-lru", "items = 9\nwindow = 4"),
        ("count = 9\nzeropage = true", "bag", "items = 9\nzeropage = true"),
    ] {
        let spec = |keys: &str| selector(&format!("kind = \"{kind}\"\n{keys}"));
        assert_eq!(changed(&spec(from).replace(kind, "other"), kind), spec(to));
    }
}

#[test]
fn every_key_has_a_control_and_no_slider_has_an_invalid_end() {
    for spec in examples() {
        let (form, kind) = (form(&spec), Spec::parse(&spec).unwrap().selectors[0].declaration);
        let fields = form["selectors"][0]["fields"].as_array().unwrap();
        for key in kind.keys().iter().chain(&common_keys()) {
            assert!(fields.iter().any(|field| field["path"][2] == key.name), "{}", key.name);
        }
        for key in top_keys() {
            assert!(
                form["settings"].as_array().unwrap().iter().any(|it| it["path"][0] == key.name)
            );
        }
        for field in fields.iter().filter(|field| field["control"]["type"] == "box") {
            let (key, control) = (field["path"][2].as_str().unwrap(), &field["control"]);
            let same = typed(&spec, key, control["text"].as_str().unwrap());
            let title = |text: &str| Spec::parse(text).unwrap().selectors[0].unit.title.clone();
            assert_eq!(title(&same), title(&spec));
            let stops = control["stops"].as_array().cloned().unwrap_or_default();
            for end in stops.first().into_iter().chain(stops.last()) {
                let text = typed(&spec, key, &end.as_f64().unwrap().to_string());
                Spec::parse(&text).unwrap_or_else(|mistake| panic!("{mistake} in:\n{text}"));
            }
        }
    }
}

#[test]
fn a_slider_stops_where_other_keys_say() {
    let ends = |key: &str| {
        let field = field("selectors.a = { kind = 'lru', items = 12, window = 8 }", key, "box");
        let stops = field["control"]["stops"].as_array().unwrap().clone();
        [&stops[0], stops.last().unwrap()].map(|end| end.as_f64().unwrap())
    };
    assert_eq!((ends("window"), ends("items")), ([1.0, 12.0], [8.0, 255.0]));
}

#[test]
fn what_is_typed_in_a_box_is_one_value() {
    for (kind, key, text, value) in [
        ("bag", "items", "I, J, L,", r#"["I", "J", "L"]"#),
        ("bag", "items", "1 2 -3", "[1, 2, -3]"),
        ("bag", "items", "[1, 2", "[1, 2]"),
        ("bag", "items", "coin = 6, Big Bomb", r#"{ coin = 6, "Big Bomb" = 1 }"#),
        ("bag", "items", "a = 2, a", r#"["a", "a", "a"]"#),
        ("bag", "not_first", "S", r#"["S"]"#),
        ("chance", "percent", "5/96", r#""5/96""#),
        ("chance", "percent", ".5", "0.5"),
        ("chance", "percent", "0,5", r#""0,5""#),
        ("chance", "percent", "0, 5/96", r#"[0, "5/96"]"#),
        ("choose", "where", "zero", r#""zero""#),
        ("choose", "mask", "0x80", "0x80"),
        ("choose", "array", "a # b", r#""a # b""#),
        ("choose", "count", "1 other = 2", r#""1 other = 2""#),
    ] {
        let kind = format!("kind = '{kind}'");
        assert_eq!(
            typed(&selector(&kind), key, text),
            selector(&format!("{kind}\n{key} = {value}"))
        );
    }
}

#[test]
fn a_table_is_added_and_removed_with_its_values() {
    let spec = |tables, values| {
        selector(&format!("kind = 'weighted'\ntables = {tables}\nvalues = {values}"))
    };
    let more = edited(
        &spec("[[3, 1], [2]]", "[[5, 6], [7]]"),
        json!({"action": "add-table", "name": "a"}),
    );
    assert_eq!(more, spec("[[3, 1], [2], [2]]", "[[5, 6], [7], [7]]"));
    let fewer = edited(&more, json!({"action": "remove-table", "name": "a", "index": 0}));
    assert_eq!(fewer, spec("[[2], [2]]", "[[7], [7]]"));
}

#[test]
fn a_renamed_item_is_still_not_first() {
    let spec = selector("kind = 'bag'\nitems = [\"S\", \"T\"]\nnot_first = [\"S\"]");
    assert_eq!(
        with_rows(&spec, "items", |rows| rows[0]["name"] = json!("Z")),
        spec.replace('S', "Z")
    );
}
