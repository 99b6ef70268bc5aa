//! Gives each instance of a selector a generator of its own.

use std::sync::Arc;

use crate::call::{self, Argument, CALLED};
use crate::generator::{Generator, Profile};
use crate::unit::{Field, Stream, Unit, Verb};

/// Its bytes follow the kind's own, as they do in a Rust tuple of the two.
pub fn add(unit: &mut Unit, stream: Stream, generator: &Generator, profile: Profile) {
    let (offset, bytes) = (unit.state_bytes(), generator.fields.len());
    let own = Arc::new(call::Stream {
        offset,
        next: (generator.next)(profile, generator.state()),
        unstick: (generator.unstick)(generator.state()),
    });
    unit.stream = Some(stream);
    unit.fields.push(Field::array("rng", bytes, 0..=255));
    for routine in &mut unit.routines {
        routine.call.stream = Some(own.clone());
        if routine.verb == Verb::Init {
            let fork = (generator.fork)(Argument::State { offset, bytes }, CALLED);
            routine.call = fork.then(routine.call.clone());
            let starts: &str = match stream {
                Stream::Own => "Starts afresh, with a new seed for its own generator.",
                Stream::Mirrored => {
                    "Starts all instances alike, with a new seed for their generators."
                }
            };
            routine.summary = format!("{starts} It draws that from the shared one, so seed first.");
        }
    }
}
