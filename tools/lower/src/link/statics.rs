//! Decides where statics live, and in what order.

use std::cmp::Reverse;

use super::names::Names;
use super::symbols::Named;
use super::symbols::{static_address, value};
use crate::error::{Error, Result};
use crate::symbol::{Byte, Kind, Symbol, SymbolId, Symbols};
use crate::{Datum, Memory, Options, Target};

/// A cartridge's variables up to this size move to the zero page unasked, until it holds so much.
const LARGEST_PROMOTED: usize = 4;
const ROOM_FOR_STATICS: usize = 64;

pub fn promote_small_statics(symbols: &mut Symbols) {
    let in_zero_page =
        |symbol: &&Symbol| matches!(symbol.kind, Kind::Data { memory: Memory::ZeroPage, .. });
    let mut used: usize = symbols.all.iter().filter(in_zero_page).map(|symbol| symbol.size).sum();
    for symbol in &mut symbols.all {
        if let Kind::Data { memory: memory @ Memory::Ram, keep: false, .. } = &mut symbol.kind
            && symbol.size.max(symbol.align) <= LARGEST_PROMOTED
            && used + symbol.size <= ROOM_FOR_STATICS
        {
            *memory = Memory::ZeroPage;
            used += symbol.size;
        }
    }
}

/// The alignment to ask ca65 for. LLVM gives 2 to any bytes that it might copy in pairs, which the
/// 6502 does not need and someone else's linker configuration may not allow.
pub fn alignment(align: usize, options: &Options) -> usize {
    if options.target == Target::Library && align == 2 { 1 } else { align }
}

pub fn datum(
    symbols: &Symbols,
    id: SymbolId,
    names: &Named,
    options: &Options,
) -> Result<Option<Datum>> {
    let symbol = &symbols[id];
    let Kind::Data { memory, ref contents, .. } = symbol.kind else { return Ok(None) };
    let is_variable = !matches!(memory, Memory::Rom | Memory::Chr);
    let is_blank = contents.iter().all(|byte| matches!(byte, Byte::Number(0) | Byte::Undefined));
    if options.target == Target::Library && matches!(memory, Memory::CartridgeRam | Memory::Battery)
    {
        return Err(Error("only a cartridge can have that section".into()).within(&symbol.name));
    }
    if options.target == Target::Library && is_variable && !is_blank {
        return Err(Error(
            "it has an initial value, but a library has no start-up code to set it".into(),
        )
        .within(&symbol.name));
    }
    let is_table =
        options.align_tables && memory == Memory::Rom && matches!(symbol.size, 0x100 | 0x200);
    let spell = |&byte: &Byte| value(byte, |place| static_address(names, place));
    Ok(Some(Datum {
        name: names[&id].clone(),
        exported: symbol.public,
        memory,
        bytes: symbol.size,
        align: if is_table { 0x100 } else { alignment(symbol.align, options) },
        contents: (!is_variable || !is_blank).then(|| contents.iter().map(spell).collect()),
        comment: symbol.notes.comment.clone(),
        fields: symbol.notes.fields.clone(),
        segment: symbol.notes.segment.clone(),
    }))
}

/// Orders the data by segment, the most strictly aligned first so that little is lost to padding.
/// Tiles and battery RAM keep the order that they have.
pub fn arrange(data: &mut [Datum]) {
    data.sort_by_key(|datum| {
        (
            datum.memory,
            datum.contents.is_some(),
            datum.segment.clone(),
            Reverse(if matches!(datum.memory, Memory::Chr | Memory::Battery) {
                1
            } else {
                datum.align
            }),
        )
    });
}

/// A reference to a static at address 0 would be null, and so `None`.
pub fn reserve_null(data: &mut Vec<Datum>, named: &Named, names: &mut Names) {
    let is_static = |datum: &Datum| named.values().any(|name| *name == datum.name);
    if data.iter().any(|datum| datum.memory == Memory::ZeroPage && is_static(datum)) {
        data.insert(0, Datum::variable(names.claim("null"), Memory::ZeroPage, 1));
    }
}
