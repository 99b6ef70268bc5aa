//! Gives each routine names for the fields that it uses, so that it says `piece_at` and not
//! `piece_state+7`.

use rustc_hash::{FxHashMap, FxHashSet};

use super::names::{Names, is_identifier};
use crate::assembly::{Address, Alias, Instruction, Operand, Outside};
use crate::recipe::Field;
use crate::{Assembly, Datum};

/// What a routine calls the temporaries that hold its caller's registers.
pub const SAVED_REGISTERS: [&str; 3] = ["saved_a", "saved_x", "saved_y"];

/// An indexed address this little before a list is taken to mean the list, as in `list-1,x`.
const LONGEST_LEAD: isize = 2;

pub fn name_fields(assembly: &mut Assembly) {
    let with_fields = assembly.data.iter().filter(|datum| !datum.fields.is_empty());
    let data: FxHashMap<&str, &Datum> = with_fields.map(|datum| (&*datum.name, datum)).collect();
    // An alias must not hide a symbol that the routine may use.
    let routines = assembly.routines.iter().map(|routine| &routine.name);
    let own = assembly.data.iter().map(|datum| &datum.name).chain(routines).map(String::as_str);
    let outside = assembly.outside.iter().flat_map(Outside::symbols);
    let symbols: FxHashSet<String> = own.chain(outside).map(String::from).collect();
    let mut names = Names::new("");
    for name in symbols.iter().map(String::as_str).chain(SAVED_REGISTERS) {
        names.reserve(name);
    }
    let mut chosen: FxHashMap<(&str, usize), String> = FxHashMap::default();
    for routine in &mut assembly.routines {
        routine.aliases.retain(|alias| !symbols.contains(&alias.name));
        for (position, line) in routine.code.iter().enumerate() {
            let Some((datum, field)) = line.instruction().and_then(|each| meant(each, &data))
            else {
                continue;
            };
            let address = Address::new(&datum.name, field.offset as u16);
            if let Some(alias) = routine.aliases.iter_mut().find(|alias| alias.address == address) {
                alias.users.push(position);
                continue;
            }
            let name = chosen.entry((&datum.name, field.offset));
            let name = name.or_insert_with(|| names.claim(&field.name));
            routine.aliases.push(Alias { name: name.clone(), address, users: vec![position] });
        }
        routine.aliases.sort_by_key(|alias| (alias.address.symbol.clone(), alias.address.offset));
    }
}

fn meant<'a>(
    instruction: &Instruction,
    data: &FxHashMap<&str, &'a Datum>,
) -> Option<(&'a Datum, &'a Field)> {
    let address = instruction.address()?;
    let datum: &Datum = data.get(address.symbol.as_deref()?)?;
    let into = |field: &Field| isize::from(address.offset as i16) - field.offset as isize;
    let fields = || datum.fields.iter().filter(|field| is_identifier(&field.name));
    let holder = fields().find(|field| (0..field.bytes as isize).contains(&into(field)));
    let is_indexed = matches!(instruction.operand, Operand::Memory(mode, _) if mode.is_indexed());
    // With several records end to end, an index may choose the record and not an entry of a list.
    let is_one_record = datum.fields.iter().any(|field| field.offset + field.bytes == datum.bytes);
    let list = fields().find(|field| field.bytes > 1 && (-LONGEST_LEAD..0).contains(&into(field)));
    let list =
        list.filter(|_| is_indexed && is_one_record && holder.is_none_or(|it| it.bytes == 1));
    Some((datum, list.or(holder)?))
}
