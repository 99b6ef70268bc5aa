//! Links an export with the parts that a game would bring.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use nespick_engine::unit::Array;
use nespick_engine::{Spec, compile};
use nespick_harness::RAM_BYTES;
use nespick_lower::assembly::Role;
use nespick_lower::{Assembly, Image, Placement, Preserve};

/// The game's routines lie here, one after another.
const ROUTINES: u16 = 0xFE00;
/// The game's generator is `fair32`, with its state here. The scratch lies just below.
const GENERATOR_STATE: u8 = 0xFB;
/// Where an array goes that the console has no room for.
const FAR_ARRAY: usize = 0x7000;

/// Encodes what was compiled from `spec`, with the game's arrays at the end of RAM. The game's
/// routines change all the registers that they may, and leave flags that say nothing of A.
pub fn encode(spec: &Spec, assembly: &Assembly) -> Result<Image> {
    let (mut outside, mut start) = (BTreeMap::new(), RAM_BYTES);
    for (symbol, bytes) in outside_arrays(spec) {
        start -= if bytes > 256 { 0 } else { bytes };
        outside.insert(symbol, if bytes > 256 { FAR_ARRAY } else { start } as u16);
    }
    let mut code: Vec<u8> = Vec::new();
    for part in &assembly.outside {
        let here: u16 = ROUTINES + code.len() as u16;
        let address: u16 = match (part.role, &spec.game_generator) {
            (Role::Memory, _) => continue,
            (Role::Constant, _) => spec.stand_in(&part.name).unwrap_or(0).into(),
            (Role::Scratch(bytes), _) => u16::from(GENERATOR_STATE) - bytes as u16,
            (Role::Routine, Some(game)) if game.call == part.name => {
                code.extend(generator(here, game.keeps)?);
                here
            }
            (Role::Routine, _) => {
                // `tay` and `lda answers,y`.
                code.extend(
                    [0xA8, 0xB9]
                        .into_iter()
                        .chain(outside[&format!("{}()", part.name)].to_le_bytes()),
                );
                code.extend(ending(Preserve::default()));
                here
            }
        };
        outside.insert(part.name.clone(), address);
    }
    if spec.game_generator.is_some() || spec.scratch.is_some() {
        let used: usize = assembly.usage().zeropage + assembly.scratch().map_or(0, |it| it.1);
        ensure!(used <= GENERATOR_STATE.into(), "the routines need the game's zero page");
        outside.insert(format!("{}rng_state", spec.prefix), GENERATOR_STATE.into());
    }
    let mut image: Image = assembly.encode(&Placement { outside, ..Placement::default() })?;
    image.memory[ROUTINES.into()..][..code.len()].copy_from_slice(&code);
    Ok(image)
}

fn generator(address: u16, keeps: Preserve) -> Result<Vec<u8>> {
    let spec = Spec::parse(
        "generator = 'fair32'\nomit = ['rng_seed', 'rng_stir']\npreserve = ['x', 'y']",
    )?;
    let assembly: Assembly = compile(&spec)?;
    let image: Image = assembly.encode(&Placement {
        zeropage: GENERATOR_STATE,
        code: address,
        ..Placement::default()
    })?;
    let without_rts: &[u8] = &image.memory[address.into()..][..assembly.usage().code - 1];
    Ok([without_rts, &ending(keeps)].concat())
}

/// `ldx #$A5` and `ldy #$5A` as allowed, then `cpy #$5A` and `rts`.
fn ending(keeps: Preserve) -> Vec<u8> {
    let loads = [(keeps.x, [0xA2, 0xA5]), (keeps.y, [0xA0, 0x5A])]
        .into_iter()
        .filter(|(is_kept, _)| !is_kept);
    loads.flat_map(|(_, load)| load).chain([0xC0, 0x5A, 0x60]).collect()
}

/// The size of each array that the game must define, and of the answers of each test.
pub fn outside_arrays(spec: &Spec) -> BTreeMap<String, usize> {
    let mut arrays: BTreeMap<String, usize> = BTreeMap::new();
    for unit in spec.selectors.iter().map(|selector| &selector.unit) {
        if let Some(symbol) =
            unit.array_symbol("").filter(|_| !matches!(unit.array, Some(Array::Board { .. })))
        {
            let size: &mut usize = arrays.entry(symbol).or_default();
            *size = unit.array_bytes().max(*size);
        }
    }
    arrays
}
