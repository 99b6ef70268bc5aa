//! The largest selectors that a spec can ask for have costs too.

use crate::random_calls::play;
use crate::rig::{FAIR32, Rig, SETTINGS};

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
fn no_selector_is_refused_because_its_worst_case_is_hard_to_find() {
    let hard = [
        "kind = 'bag'; items = []; capacity = 200; no_repeat = true",
        "kind = 'bag'; items = 100; capacity = 255; no_repeat = true",
        "kind = 'history'; count = 129; depth = 255; rolls = 255",
        "kind = 'choose'; test = 'fits'",
        "kind = 'choose'; array = 'map'; stride = 16",
        "kind = 'shuffle'; array = 'deck'",
        "kind = 'weighted'; array = 'threat'",
        "kind = 'free-cells'; width = 31; height = 33",
        "kind = 'bag'; items = 255; preview = 255; no_repeat = true",
        "kind = 'bag'; items = 11; preview = 2; instances = 2; stream = 'mirrored'",
        "kind = 'history'; count = 2; depth = 3; rolls = 255",
    ];
    let mut cases = Vec::from_iter(hard.into_iter().zip(SETTINGS.into_iter().cycle().skip(1)));
    cases.extend([
        ("kind = 'bag'; items = 255; preview = 20; no_repeat = true", FAIR32),
        ("kind = 'choose'; array = 'map'; stride = 10; where = 29", "preserve = ['x', 'y']"),
        ("kind = 'choose'; array = 'map'; stride = 10; instances = 2; stream = 'own'", FAIR32),
        (
            "kind = 'bag'; items = 65; no_repeat = true; preview = 1; not_first = [0]; instances = 2",
            "preserve = ['x', 'y']",
        ),
        ("kind = 'free-cells'; width = 13; height = 44", "preserve = ['y']"),
        ("kind = 'free-cells'; width = 8; height = 127", SETTINGS[0]),
    ]);
    nespick_harness::parallel::map(&cases, |(keys, settings)| {
        play(&mut Rig::new(settings, keys), 200)
    });
}

#[test]
fn the_largest_pools_are_measured() {
    for size in ["width = 17; height = 15", "width = 32; height = 32"] {
        play(&mut Rig::new(SETTINGS[2], &format!("kind = 'free-cells'; {size}")), 200);
    }
}
