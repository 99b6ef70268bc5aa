//! The largest selectors that a spec can ask for have costs too.

use crate::random_calls::play;
use crate::rig::{Rig, SETTINGS};

#[test]
fn the_largest_lists_are_measured() {
    for keys in [
        "kind = 'history'; count = 255; depth = 255; rolls = 255",
        "kind = 'history'; count = 255; depth = 1; rolls = 255",
        "kind = 'lru'; items = 255; window = 255",
        "kind = 'bag'; items = 255; preview = 8",
        "kind = 'lru'; items = 250; window = 129; capacity = 255",
        "kind = 'shuffle'; array = 'deck'; count = 255",
        "kind = 'bag'; items = 250; capacity = 255; instances = 2",
    ] {
        play(&mut Rig::new(SETTINGS[3], keys), 200);
    }
}

#[test]
fn the_largest_pools_are_measured() {
    for size in ["width = 17; height = 15", "width = 32; height = 32"] {
        play(&mut Rig::new(SETTINGS[2], &format!("kind = 'free-cells'; {size}")), 200);
    }
}
