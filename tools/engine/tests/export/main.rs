//! The exported files, as each assembler and compiler takes them.

mod assemblers;
mod c;
mod expressions;
mod game;
mod golden;
mod guides;
mod placements;
mod preserve;
mod tools;
