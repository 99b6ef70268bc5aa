//! Dense, sparse and wide matches, and those that become tables.

use crate::{emit, hide, put};

#[inline(never)]
fn table(key: u8) -> u16 {
    match key {
        0 => 500,
        1 => 7,
        2 => 9000,
        3 => 12,
        4 => 256,
        6 => 1,
        _ => 0xFFFF,
    }
}

#[inline(never)]
fn sparse(key: u16) {
    match key {
        0 => emit(1),
        255 => put(2u8),
        256 => put(3u16),
        0x7C15 => put(4u32),
        0x8000..=0xFFFE => put(true),
        _ => {}
    }
}

#[inline(never)]
fn wide(key: i32) {
    match key {
        -1 => emit(1),
        i32::MIN => put(2u8),
        0x1_0000 => put(3u16),
        7 => put(4u32),
        _ => emit(5),
    }
}

#[inline(never)]
fn name(key: u8) -> &'static str {
    match key {
        0 => "zero",
        1 => "one",
        2 => "two",
        3 => "three",
        _ => "many",
    }
}

pub fn run() {
    for key in 0..9 {
        put(table(hide(key)));
        put(name(hide(key)).as_bytes());
    }
    for_edges!([u16], |key| {
        sparse(key);
    });
    for_edges!([i32], |key| {
        wide(key);
    });
}
