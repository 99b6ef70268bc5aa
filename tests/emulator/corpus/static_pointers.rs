//! Statics whose initial values are addresses.

use crate::put;

struct Level {
    name: &'static str,
    waves: &'static [u16],
    next: Option<&'static Level>,
}

static WAVES: [u16; 5] = [10, 200, 3000, 40_000, 5];
static LAST: Level = Level { name: "keep", waves: WAVES.split_at(2).1, next: None };
static FIRST: Level = Level { name: "gate \"1\"\\;\n", waves: &[1, 2], next: Some(&LAST) };
static mut CURRENT: Option<&Level> = Some(&FIRST);

pub fn run() {
    while let Some(level) = unsafe { (&raw const CURRENT).read_volatile() } {
        put(level.name.as_bytes());
        put(level.waves);
        unsafe { CURRENT = level.next };
    }
}
