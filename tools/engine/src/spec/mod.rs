//! The spec file, in which a game describes its selectors.

mod encoding;
mod generator;
mod items;
mod key;
mod names;
mod odds;
mod room;
mod segments;
mod selectors;
mod settings;
mod shapes;
mod streams;
mod symbols;
mod syntax;
mod table;
mod weights;

use std::sync::Arc;

use nespick_lower::{Preserve, Segments};
use toml::de::DeTable;

pub use crate::generator::{AnyRng, FAIR16, FAIR32, GENERATORS, Generator, Profile};
pub use encoding::tidy;
pub use generator::GameGenerator;
pub(crate) use items::{Item, ItemList, Items, ResultLists, ValueList};
pub use key::{Control, Key};
pub(crate) use key::{Given, KeySet, NoKeys, Shape, keys};
pub(crate) use names::constant;
pub(crate) use odds::{Chances, OneIn, Percent, Percents};
pub(crate) use room::{ROM_BYTES, ZEROPAGE_BYTES};
pub use selectors::common_keys;
pub use settings::top_keys;
pub(crate) use shapes::{Flag, Symbol, Whole, WordOrByte};
use table::Fault;
pub use table::choice_of;
pub(crate) use table::{Checked, Table};
pub(crate) use weights::{WeightList, WeightTables, Weights};

use crate::kinds::{Declaration, Kind};
use crate::unit::{Layout, Routine, Unit, Verb, Width};

/// The most that a spec file may hold.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// A spec that has passed every check.
#[derive(Debug, Clone)]
pub struct Spec {
    /// Which sequence the routines draw from. Beside a generator of the game's, only streams do.
    pub generator: &'static Generator,
    /// Why that one, if the spec does not name it. It follows "as".
    pub generator_reason: Option<String>,
    /// The game's own routine, which takes the place of the shared generator.
    pub game_generator: Option<GameGenerator>,
    /// The place in the game's zero page that temporaries start from.
    pub scratch: Option<String>,
    /// How the generator is compiled.
    pub profile: Profile,
    /// Whether the generator's tables start on pages.
    pub align_tables: bool,
    /// Whether routines that run often hold a copy of the generator.
    pub inline: bool,
    /// The registers that routines leave as they found them.
    pub preserve: Preserve,
    /// The routines to leave out, without the prefix.
    pub omit: Vec<String>,
    /// Put before every symbol.
    pub prefix: String,
    /// Where the output goes.
    pub segments: Segments,
    /// In the order of the file.
    pub selectors: Vec<Selector>,
    /// One line each, on what is allowed but probably not meant.
    pub notices: Vec<String>,
}

/// One `[selectors.NAME]` table.
#[derive(Debug, Clone)]
pub struct Selector {
    /// Its name, memory and routines.
    pub unit: Unit,
    /// What all selectors of its kind share.
    pub declaration: &'static Declaration,
    /// What it does.
    pub kind: Arc<dyn Kind>,
    /// The most cycles that `NAME_next` may take.
    pub max_cycles: Option<u32>,
    /// The line of its `max_cycles`, or else of its heading.
    pub line: usize,
}

/// What is wrong with a spec. It prints as `LINE: MESSAGE`, to follow a file's name and a colon.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{line}: {message}")]
pub struct Mistake {
    /// Counting from 1.
    pub line: usize,
    /// One line that starts with the key at fault, if there is one.
    pub message: String,
}

impl Spec {
    /// Checks a spec's text.
    pub fn parse(text: &str) -> Result<Self, Mistake> {
        if text.len() > 2 * MAX_FILE_BYTES {
            return Err(too_big());
        }
        let text: String = tidy(text);
        let spec: Checked<Self> = DeTable::parse(&text)
            .map_err(|error| syntax::fault(&text, &error))
            .and_then(|document| settings::read(&Table::root(document.get_ref(), &text), &text));
        let located =
            |fault: Fault| Mistake { line: line_at(&text, fault.offset), message: fault.message };
        let misread: Option<Mistake> = encoding::fault(&text).map(located);
        let mut spec: Self = spec.map_err(|fault| misread.clone().unwrap_or(located(fault)))?;
        // It parses, so only a comment is affected.
        spec.notices.extend(misread.map(|it| format!("at line {}, {}", it.line, it.message)));
        Ok(spec)
    }

    /// Checks the bytes of a spec file, in UTF-8 or in UTF-16 with its byte-order mark.
    pub fn from_file(bytes: &[u8]) -> Result<Self, Mistake> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(too_big());
        }
        Self::parse(&encoding_rs::UTF_8.decode(bytes).0)
    }

    /// The generator, unless it is the game's, and then each selector. They keep the routines that
    /// `omit` names.
    pub fn units(&self) -> Vec<Unit> {
        let selectors = self.selectors.iter().map(|selector| selector.unit.clone());
        self.generator_unit().into_iter().chain(selectors).collect()
    }

    /// The unit `rng`, unless the generator is the game's.
    pub fn generator_unit(&self) -> Option<Unit> {
        let unit = || self.generator.unit(self.profile, self.generator_title());
        self.game_generator.is_none().then(unit)
    }

    /// The generator that selectors share, or the one that stands in for the game's.
    pub fn shared_generator(&self) -> &'static Generator {
        if self.game_generator.is_some() { &FAIR32 } else { self.generator }
    }

    /// The byte that stands in for one of the game's constants.
    pub fn stand_in(&self, constant: &str) -> Option<u8> {
        let mut all = self.selectors.iter().flat_map(|selector| &selector.unit.game_constants);
        all.find(|(name, _)| name == constant).map(|&(_, byte)| byte)
    }

    /// Gives each selector the fields and routines that the settings call for.
    pub(crate) fn fit_selectors(&mut self) {
        for selector in &mut self.selectors {
            let Selector { mut unit, kind, .. } = selector.without_stream();
            if self.omit.contains(&unit.symbol("", Verb::Reset.name()))
                && let Some(call) = kind.next_without_reset(Layout(&unit.fields))
                && let Some(next) = unit.routines.iter_mut().find(|it| it.verb == Verb::Next)
            {
                next.call = call;
            }
            if let Some(stream) = selector.unit.stream {
                streams::add(&mut unit, stream, self.generator, self.profile);
            }
            selector.unit = unit;
        }
        symbols::give_way(self);
    }

    /// The registers that this routine may change, in this export and any later one.
    pub fn clobbers(&self, routine: &Routine) -> &'static str {
        let gives_x: bool = routine.output.as_ref().is_some_and(|it| it.width == Width::Word);
        match (gives_x || !self.preserve.x, !self.preserve.y) {
            (false, false) => "A",
            (true, false) => "A, X",
            (false, true) => "A, Y",
            (true, true) => "A, X, Y",
        }
    }

    /// Whether `omit` leaves this routine in.
    pub fn exports(&self, unit: &Unit, verb: Verb) -> bool {
        !self.omit.contains(&unit.symbol("", verb.name()))
    }
}

impl Selector {
    /// The same as its kind alone makes it, drawing from the shared generator.
    pub fn without_stream(&self) -> Self {
        let fields = self.kind.fields();
        let routines: Vec<Routine> = self.kind.routines(Layout(&fields));
        Self { unit: Unit { fields, routines, stream: None, ..self.unit.clone() }, ..self.clone() }
    }
}

fn too_big() -> Mistake {
    Mistake { line: 1, message: "the file is over 1 MiB, which is too big for a spec".into() }
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
