//! Go: against a plain model, against GNU Go, and on set positions.

mod gnugo;
mod model;
mod positions;
