//! What the analysis can know of the generator that a routine draws from.

use anyhow::Result;
use nespick_cycles::{Analyser, Called, Extremes, Generator, Image, Routine};

use super::linked::Linked;
use crate::spec::Spec;
use crate::unit::Unit;

const JSR: u32 = 6;

#[derive(Clone, Copy, Default)]
pub struct Source {
    pub generator: Option<Generator<'static>>,
    /// Whether its draws differ in time, though each is counted as the slowest.
    pub varies: bool,
    /// Whether it is the game's, so that redraws are not counted.
    pub is_games: bool,
}

impl Source {
    /// That of a selector. The listed states of a generator are no help if it `hides_limit`.
    pub fn of(spec: &Spec, linked: &Linked, unit: &Unit, hides_limit: bool) -> Result<Self> {
        let address = |name: &str| linked.symbols.get(name).copied();
        let own = |ending: &str| address(&format!("{}rng_{ending}", spec.prefix));
        if unit.stream.is_some() {
            return Self::called(
                spec,
                linked,
                private_routine(linked, &unit.symbol(&spec.prefix, "draw")),
            );
        }
        if let Some(game) = &spec.game_generator {
            let called = |entry| Generator::Called(Called { entry, cycles: 0, runs: [[0; 4]; 2] });
            return Ok(Self {
                generator: address(&game.call).map(called),
                varies: false,
                is_games: true,
            });
        }
        match spec.generator.period.zip(own("state")).filter(|_| !hides_limit) {
            Some((period, state)) => Ok(Self {
                generator: Some(Generator::Listed { period, state, runs: spec.generator.runs }),
                ..Self::default()
            }),
            None => Self::called(spec, linked, own("next")),
        }
    }

    fn called(spec: &Spec, linked: &Linked, entry: Option<u16>) -> Result<Self> {
        let Some(entry) = entry else { return Ok(Self::default()) };
        let alone = Routine { entry, indexes_only_lists: true, ..Routine::default() };
        let Extremes { min, bound, .. } = Analyser::new(&linked.image, None).extremes(&alone)?;
        let called =
            Called { entry, cycles: u8::try_from(bound - JSR)?, runs: spec.generator.runs };
        Ok(Self {
            generator: Some(Generator::Called(called)),
            varies: min != bound,
            is_games: false,
        })
    }

    /// What tells it from the others of one image.
    pub fn key(&self) -> Option<Option<u16>> {
        self.generator.map(|generator| match generator {
            Generator::Listed { .. } => None,
            Generator::Called(called) => Some(called.entry),
        })
    }
}

/// It has a number after its name if the spec has another use for that.
fn private_routine(linked: &Linked, name: &str) -> Option<u16> {
    let is_named = |symbol: &str| {
        symbol
            .strip_prefix(name)
            .is_some_and(|rest| rest.chars().all(|it| it == '_' || it.is_ascii_digit()))
    };
    let mut all = linked.symbols.iter();
    all.find(|&(symbol, &address)| address >= Image::ROM_START && is_named(symbol))
        .map(|(_, &address)| address)
}
