//! Randomness that feels fair, for NES games.
#![no_std]
