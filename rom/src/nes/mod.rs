//! The console.
//!
//! Video memory can be written only in the short vertical blank between two pictures. So drawing
//! goes to a [`queue`] and a table of [`sprites`], and [`frame::present`] sends them once a frame.

pub mod frame;
pub mod pad;
pub mod queue;
pub mod registers;
mod ring;
pub mod sprites;
