//! Chooses the generator.

use super::key::{Control, Shape};
use super::shapes::Choice;
use super::table::{Checked, Entry};
use super::{FAIR16, FAIR32, GENERATORS, Profile, Spec};

static NAMES: Choice = Choice(&[FAIR16.name, FAIR32.name]);

/// What the first releases called their 16-bit generator. Stored specs may name it.
const RETIRED: &str = "galois16";

/// The value of the key `generator`.
pub struct GeneratorName;

impl Shape for GeneratorName {
    type Value = &'static str;

    fn control(&self) -> Control {
        NAMES.control()
    }

    fn wanted(&self) -> String {
        NAMES.wanted()
    }

    fn read(&self, entry: &Entry) -> Checked<&'static str> {
        entry.choice(&[RETIRED]).or_else(|_| NAMES.read(entry))
    }

    fn show(name: &&'static str) -> Option<String> {
        Choice::show(name)
    }
}

/// Sets the generator of a spec whose selectors have been read.
pub fn choose(spec: &mut Spec, name: Option<&str>) {
    let need: Option<String> = spec.selectors.iter().find_map(|selector| {
        Some(format!("`{}` {}", selector.unit.name, selector.kind.outgrows_16_bits()?))
    });
    let named = GENERATORS.into_iter().find(|generator| Some(generator.name) == name);
    spec.generator =
        named.unwrap_or(if need.is_some() && name.is_none() { &FAIR32 } else { &FAIR16 });
    if name.is_none() {
        spec.generator_reason = need.or(Some("no selector needs more than 16 bits".into()));
        return;
    }
    if name == Some(RETIRED) {
        spec.notices.push(format!(
            "{RETIRED} was unfair and is gone, so this spec gets fair16, whose sequences differ; \
             remove the generator key"
        ));
    }
    spec.notices.extend(need.filter(|_| spec.generator.is_short()).map(|need| {
        format!(
            "{need}, which the 16 bits of fair16 cannot keep fair; remove the generator key to \
             get fair32"
        )
    }));
}

/// Says which generator it is, and why.
pub fn title(spec: &Spec) -> String {
    let profile: &str = match spec.profile {
        _ if !spec.generator.is_short() => "",
        Profile::Fast => " in the fast profile",
        Profile::Small => " in the small profile",
    };
    let reason: String = spec.generator_reason.iter().map(|it| format!(", as {it}")).collect();
    format!("the generator {}{profile}{reason}", spec.generator.name)
}
