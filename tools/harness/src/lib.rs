//! Runs 6502 code in NES emulators and counts its cycles.
