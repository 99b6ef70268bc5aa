//! Chooses the generator.

use super::key::{Control, Shape};
use super::shapes::Choice;
use super::table::{Checked, Entry};
use super::{Generator, Profile, Spec};

const NAMES: Choice = Choice(&["fair16", "fair32"]);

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
    let is_wide: bool = name.map_or(need.is_some(), |name| name == Generator::Fair32.name());
    spec.generator = if is_wide { Generator::Fair32 } else { Generator::Fair16 };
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
    spec.notices.extend(need.filter(|_| !is_wide).map(|need| {
        format!(
            "{need}, which the 16 bits of fair16 cannot keep fair; remove the generator key to \
             get fair32"
        )
    }));
}

/// Says which generator it is, and why.
pub fn title(spec: &Spec) -> String {
    let profile: &str = match (spec.generator, spec.profile) {
        (Generator::Fair16, Profile::Fast) => " in the fast profile",
        (Generator::Fair16, Profile::Small) => " in the small profile",
        (Generator::Fair32, _) => "",
    };
    let reason: String = spec.generator_reason.iter().map(|it| format!(", as {it}")).collect();
    format!("the generator {}{profile}{reason}", spec.generator.name())
}
