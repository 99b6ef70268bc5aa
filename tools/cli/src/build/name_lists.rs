//! Symbols for FCEUX, which reads one list of names for RAM and one for each 16 KB bank.

use nespick_link::HEADER_BYTES;

use crate::toolchain::{Label, Linked};

const BANK_BYTES: usize = 0x4000;

/// Each list, after what its file's name has between the ROM's and `.nl`.
pub fn name_lists(linked: &Linked) -> Vec<(String, String)> {
    let banks: usize = linked.image[4].into();
    let mut lists: Vec<(String, String)> =
        (0..banks).map(|bank| (format!("{bank:X}"), String::new())).collect();
    let mut ram = String::new();
    for Label { address, name, size, segment } in &linked.labels {
        let Some(segment) = linked.segments.iter().find(|it| it.name == *segment) else { continue };
        match segment.offset.filter(|_| !segment.is_writable) {
            Some(offset) => {
                let inside = usize::from(*address).saturating_sub(segment.addresses.start);
                // What lies beyond the banks is tiles, which the CPU cannot see.
                let bank = (offset + inside).checked_sub(HEADER_BYTES).map(|at| at / BANK_BYTES);
                if let Some((_, list)) = bank.and_then(|bank| lists.get_mut(bank)) {
                    *list += &format!("${address:04X}#{name}#\n");
                }
            }
            None => match size {
                Some(size @ 2..) => ram += &format!("${address:04X}/{size:X}#{name}#\n"),
                _ => ram += &format!("${address:04X}#{name}#\n"),
            },
        }
    }
    lists.push(("ram".into(), ram));
    lists
}
