//! The least a program can do: no arithmetic, branches or calls.

use crate::{emit, hide};

pub fn run() {
    emit(1);
    emit(0xFF);
    emit(hide(7));
}
