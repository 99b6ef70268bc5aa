//! Tests that run compiled code in emulators.
