//! The ways in which a job can be compiled.

use std::fmt;

use anyhow::Result;
use nespick_engine::Spec;

/// How many instances a selector has, where it has any.
pub const INSTANCES: u8 = 8;

/// A generator in one profile, as a spec names them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Form {
    pub generator: &'static str,
    pub profile: &'static str,
}

/// The form that most specs get.
pub const USUAL: Form = Form { generator: "fair16", profile: "fast" };

/// Every form. `fair32` has only one profile.
pub const FORMS: [Form; 3] = [
    USUAL,
    Form { generator: "fair16", profile: "small" },
    Form { generator: "fair32", profile: "fast" },
];

/// What a game can ask for beyond the form.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Options {
    /// The registers to keep, such as `xy`.
    pub preserve: &'static str,
    /// Whether each selector has [`INSTANCES`] states.
    pub instances: bool,
    /// Whether `inline = false`.
    pub calls_generator: bool,
}

/// What a spec gets that asks for nothing.
pub const PLAIN: Options = Options { preserve: "x", instances: false, calls_generator: false };

/// The options that are measured.
pub const OPTIONS: [Options; 5] = [
    PLAIN,
    Options { preserve: "", ..PLAIN },
    Options { preserve: "xy", ..PLAIN },
    Options { instances: true, ..PLAIN },
    Options { calls_generator: true, ..PLAIN },
];

impl Form {
    /// Whether the generator is `fair32`.
    pub fn is_wide(self) -> bool {
        self.generator == "fair32"
    }

    pub(crate) fn is_fast(self) -> bool {
        self.profile == "fast"
    }

    /// The library's type.
    pub fn rust_type(self) -> &'static str {
        match self.is_fast() {
            _ if self.is_wide() => "nespick::Fair32",
            true => "nespick::Fair16<nespick::Fast>",
            false => "nespick::Fair16<nespick::Small>",
        }
    }

    /// The top of a spec.
    pub fn keys(self) -> String {
        format!("generator = '{}'\nprofile = '{}'\n", self.generator, self.profile)
    }
}

impl Options {
    /// Their keys at the top of a spec.
    pub fn keys(self) -> String {
        let registers: Vec<char> = self.preserve.chars().collect();
        format!("preserve = {registers:?}\ninline = {}\n", !self.calls_generator)
    }
}

/// A spec with these top-level `settings`, and a selector `s0`, `s1` and so on for each of `keys`.
pub fn spec(settings: &str, keys: &[impl AsRef<str>]) -> Result<Spec> {
    Ok(Spec::parse(&spec_text(settings, keys))?)
}

/// The text of [`spec`].
pub fn spec_text(settings: &str, keys: &[impl AsRef<str>]) -> String {
    let table = |(index, keys): (usize, &str)| format!("s{index} = {{ {keys} }}\n");
    let tables: String = keys.iter().map(AsRef::as_ref).enumerate().map(table).collect();
    format!("{settings}\n[selectors]\n{tables}")
}

impl fmt::Display for Form {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.generator, self.profile)
    }
}

impl fmt::Display for Options {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let parts: Vec<String> = [
            self.instances.then(|| format!("instances {INSTANCES}")),
            self.calls_generator.then(|| "inline false".into()),
            self.preserve.is_empty().then(|| "preserve none".into()),
            self.preserve.contains('y').then(|| format!("preserve {}", self.preserve)),
        ]
        .into_iter()
        .flatten()
        .collect();
        out.write_str(&if parts.is_empty() { "plain".into() } else { parts.join(", ") })
    }
}
