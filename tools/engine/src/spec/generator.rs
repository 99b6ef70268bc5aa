//! Chooses the generator.

use nespick_lower::Preserve;

use super::key::{Control, KeySet, Shape, keys};
use super::shapes::{Choice, Registers, Symbol};
use super::table::{Checked, Entry};
use super::{FAIR16, FAIR32, GENERATORS, Profile, Spec};

static NAMES: Choice = Choice(&[FAIR16.name, FAIR32.name]);

/// What the first releases called their 16-bit generator. Stored specs may name it.
const RETIRED: &str = "galois16";

const TABLE: &str = "{ call = \"rand\" }";

keys! {
    /// The game's routine, which gives a random byte in A.
    call: Symbol = Symbol::Routine, "Its routine", "\"rand\"";
    /// The registers that it may change. Without this, X and Y.
    changes: Registers = Registers, "It changes", "[\"y\"]";
}

/// A routine of the game's that gives a random byte in A.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GameGenerator {
    /// Its symbol.
    pub call: String,
    /// The registers that it leaves alone.
    pub keeps: Preserve,
}

#[derive(Clone)]
pub enum Chosen {
    Named(&'static str),
    Game(GameGenerator),
}

/// The value of the key `generator`.
pub struct GeneratorChoice;

impl Shape for GeneratorChoice {
    type Value = Chosen;

    fn control(&self) -> Control {
        Control::Generator { choices: NAMES.0, keys: Keys::declared() }
    }

    fn wanted(&self) -> String {
        format!("{}, or the game's own, as in {TABLE}", NAMES.wanted())
    }

    fn read(&self, entry: &Entry) -> Checked<Chosen> {
        if entry.is_text() {
            let name = entry.choice(&[RETIRED]).or_else(|_| NAMES.read(entry));
            let advice = format!("; for the game's own, write {TABLE}");
            return name.map(Chosen::Named).map_err(|fault| fault.followed_by(&advice));
        }
        let table = entry.table(&self.wanted())?;
        let Keys { call, changes } = Keys::read_only(&table)?;
        let call: String = call.require()?;
        let changes: Preserve = changes.value.unwrap_or(Preserve { x: true, y: true });
        Ok(Chosen::Game(GameGenerator { call, keeps: Preserve { x: !changes.x, y: !changes.y } }))
    }
}

/// Sets the generator of a spec whose selectors have been read.
pub fn choose(spec: &mut Spec, name: Option<&str>) {
    let is_shared: bool = spec.game_generator.is_none();
    let mut users = spec.selectors.iter().filter(|it| is_shared || it.unit.stream.is_some());
    let need: Option<String> = users.find_map(|selector| {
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

impl Spec {
    /// Says which generator it is, and why.
    pub fn generator_title(&self) -> String {
        let profile: &str = match self.profile {
            _ if !self.generator.is_short() => "",
            Profile::Fast => " in the fast profile",
            Profile::Small => " in the small profile",
        };
        let reason: String = self.generator_reason.iter().map(|it| format!(", as {it}")).collect();
        let ours = format!("{}{profile}{reason}", self.generator.name);
        match &self.game_generator {
            None => format!("the generator {ours}"),
            Some(game) if self.selectors.iter().any(|it| it.unit.stream.is_some()) => {
                format!("the game's generator {}, and for streams {ours}", game.call)
            }
            Some(game) => format!("the game's generator {}", game.call),
        }
    }
}
