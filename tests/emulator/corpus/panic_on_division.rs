//! Division by zero reaches the panic handler.

use crate::{hide, put};

pub fn run() {
    for divisor in [2u16, 0, 1] {
        put(1000 / hide(divisor));
    }
}
