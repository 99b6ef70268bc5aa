//! What the kinds that work on an array of the game share.

use crate::call::{Argument, INPUT, array};
use crate::unit::{Array, Routine, Width};

/// The length that the typical game passes, when the spec gives none.
const USUAL_LENGTH: u16 = 8;

#[derive(Debug)]
pub struct GameArray {
    pub symbol: String,
    pub count: Option<u16>,
}

impl GameArray {
    pub fn declared(&self) -> Array {
        Array::Outside { symbol: self.symbol.clone(), bytes: self.count.unwrap_or(255).into() }
    }

    /// With no `count`, the input is its length.
    pub fn entries(&self) -> Argument {
        array(self.length())
    }

    pub fn length(&self) -> Argument {
        self.count.map_or(INPUT, Into::into)
    }

    pub fn usual_length(&self) -> u16 {
        self.count.unwrap_or(USUAL_LENGTH)
    }

    pub fn with_length(&self, routine: Routine) -> Routine {
        if self.count.is_some() { routine } else { routine.takes(Width::Byte, "length", 0..=255) }
    }

    pub fn saving(&self) -> String {
        match self.count {
            Some(_) => "use a shorter array".into(),
            None => "give the length as count, since the worst case is for 255".into(),
        }
    }
}
