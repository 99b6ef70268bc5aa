//! Code in memory, and where each unit's parts are in it.

use std::collections::BTreeMap;

use anyhow::Result;
use nespick_cycles::Image;
use nespick_lower::assembly::{Line, Outside, Role};
use nespick_lower::{Assembly, Placement};

use crate::spec::Spec;
use crate::unit::{Array, Unit, Verb};

/// Far past any variable. All of the game's arrays lie here, as no routine uses two.
const GAME_ARRAYS: u16 = 0x7000;
/// What the game's generator gives, in turn.
const POOL: u16 = 0x6E00;
/// Where the stand-ins for the game's routines lie. Their cycles are not counted.
const GENERATOR: u16 = 0x6F00;
const TEST: u16 = 0x6F10;

const STAND_INS: [(u16, &[u8]); 2] = [
    // `inc` of the next instruction's address, `lda POOL`, `rts`.
    (GENERATOR, &[0xEE, 0x04, (GENERATOR >> 8) as u8, 0xAD, 0, (POOL >> 8) as u8, 0x60]),
    // `tay`, `lda GAME_ARRAYS,y`, `rts`.
    (TEST, &[0xA8, 0xB9, 0, (GAME_ARRAYS >> 8) as u8, 0x60]),
];

/// Routines as a linker left them.
#[derive(Debug, Clone)]
pub struct Linked {
    /// Their code and tables.
    pub image: Image,
    /// The address of each routine and variable, by its symbol with the prefix.
    pub symbols: BTreeMap<String, u16>,
}

impl Linked {
    /// The bytes that the stand-in for a game's generator gives.
    pub const POOL: std::ops::Range<usize> = POOL as usize..POOL as usize + 256;

    /// Lays out and encodes what was compiled from `spec`, with stand-ins for the game's parts.
    pub fn new(spec: &Spec, assembly: &Assembly) -> Result<Self> {
        let generator = spec.game_generator.as_ref().map(|game| &game.call);
        let address = |Outside { name, role }: &Outside| match role {
            Role::Memory => GAME_ARRAYS,
            Role::Routine if Some(name) == generator => GENERATOR,
            Role::Routine => TEST,
            Role::Constant => spec.stand_in(name).unwrap_or(0).into(),
            Role::Scratch(bytes) => 0x100 - *bytes as u16,
        };
        let outside = assembly.outside.iter().map(|it| (it.name.clone(), address(it))).collect();
        let encoded = assembly.encode(&Placement { outside, ..Placement::default() })?;
        let mut image = Image::new(0, &encoded.memory);
        STAND_INS.iter().for_each(|(address, code)| image.write(*address, code));
        image.uncounted = GENERATOR..GAME_ARRAYS;
        for routine in &assembly.routines {
            let mut address: u16 = encoded.symbols[&routine.name];
            for instruction in routine.code.iter().filter_map(Line::instruction) {
                image.sure_branches.extend(instruction.is_sure.then_some(address));
                address = address.wrapping_add(instruction.bytes() as u16);
            }
        }
        for table in assembly.data.iter().filter(|datum| datum.align >= 256) {
            let start = encoded.symbols[&table.name];
            image.align(start..start.saturating_add(table.bytes as u16));
        }
        Ok(Self { image, symbols: encoded.symbols })
    }

    pub(super) fn place<'a>(&self, spec: &Spec, unit: &'a Unit) -> Placed<'a> {
        let own = |ending: &str| self.symbols.get(&unit.symbol(&spec.prefix, ending)).copied();
        let exported = unit.routines.iter().map(|it| it.verb).filter(|&it| spec.exports(unit, it));
        Placed {
            unit,
            generator: self
                .symbols
                .get(&format!("{}rng_state", spec.prefix))
                .copied()
                .filter(|_| spec.game_generator.is_none()),
            state: own("state"),
            array: match &unit.array {
                Some(Array::Outside { symbol, .. }) => self.symbols.get(symbol).copied(),
                Some(Array::Answers { .. }) => Some(GAME_ARRAYS),
                Some(Array::Board { .. }) => own("board"),
                None => None,
            },
            entries: exported.filter_map(|verb| Some((verb, own(verb.name())?))).collect(),
        }
    }
}

/// A unit, with the address of each part that the image has.
pub struct Placed<'a> {
    pub unit: &'a Unit,
    pub generator: Option<u16>,
    pub state: Option<u16>,
    pub array: Option<u16>,
    entries: BTreeMap<Verb, u16>,
}

impl Placed<'_> {
    pub fn entry(&self, verb: Verb) -> Option<u16> {
        self.entries.get(&verb).copied()
    }
}
