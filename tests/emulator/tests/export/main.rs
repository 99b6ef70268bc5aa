//! The exported files, as each assembler and compiler takes them.

mod c;
mod expressions;
mod game;
mod golden;
mod guides;
mod included;
mod linked;
mod nesfab;
mod preserve;
mod recipes;
mod tools;
