//! Lets a routine that only returns take no bytes, by being the `rts` that ends another.

use crate::Routine;
use crate::assembly::{Line, Mnemonic, Operand};

pub fn share(routines: &mut Vec<Routine>) {
    let rts = [Line::new(Mnemonic::Rts, Operand::Implied)];
    let idle: Vec<Routine> = routines.extract_if(.., |routine| routine.code == rts).collect();
    for routine in idle.into_iter().rev() {
        // The one with most of its name is the likeliest to be read with it.
        let likeness = |other: &Routine| {
            other.name.bytes().zip(routine.name.bytes()).take_while(|(a, b)| a == b).count()
        };
        let hosts = routines.iter().enumerate();
        let hosts =
            hosts.filter(|(_, it)| it.segment == routine.segment && it.code.ends_with(&rts));
        match hosts.max_by_key(|(_, host)| likeness(host)) {
            Some((at, _)) => {
                routines.insert(at + 1, Routine { bytes: 0, code: Vec::new(), ..routine })
            }
            None => routines.push(routine),
        }
    }
}
