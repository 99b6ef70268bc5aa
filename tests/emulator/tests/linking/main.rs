//! The code that games link with: exported routines, and the start-up code.

mod cartridge;
mod exports;
mod host;
mod script;
mod startup;
