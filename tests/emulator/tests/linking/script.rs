//! One game's worth of calls to every routine of `every_kind.toml`.

pub const SPEC: &str = include_str!("every_kind.toml");

pub const SELECTORS: [&str; 12] = [
    "die", "target", "wall", "pill", "side", "toggle", "cell", "piece", "tgm", "loot", "drop",
    "tile",
];
pub const CELLS: u8 = 30;

/// The exported routines, or the library on the host.
pub trait Machine {
    /// Gives A and X, of which only the routine's result means anything.
    fn call(&mut self, routine: &str, input: Option<u16>) -> u16;
    fn board(&mut self) -> &mut [u8];

    fn byte(&mut self, routine: &str) -> u16 {
        self.call(routine, None) & 0xFF
    }
}

pub fn start(machine: &mut impl Machine, seed: u16) {
    machine.board().fill(0);
    machine.board()[7] = 3;
    machine.call("rng_seed", Some(seed));
    for name in SELECTORS {
        machine.call(&format!("{name}_init"), None);
    }
}

/// Gives every result, with the routine that gave it.
pub fn play(machine: &mut impl Machine, rounds: u16) -> Vec<(String, u16)> {
    let mut results = Vec::new();
    for round in 0..rounds {
        let mut note = |routine: &str, result: u16| results.push((routine.to_owned(), result));
        for name in SELECTORS.into_iter().filter(|&name| name != "tile") {
            let routine = format!("{name}_next");
            note(&routine, machine.byte(&routine));
        }
        note("tile_next", machine.call("tile_next", None));
        for routine in ["tile_done", "piece_peek", "rng_next"] {
            note(routine, machine.byte(routine));
        }
        note("cell_open", machine.call("cell_open", Some(round % 4)) & 0xFF);
        change_board(machine, round);
        if round % 8 == 1 {
            machine.call("rng_stir", Some(round & 0xFF));
            machine.call("side_reset", Some(round / 8 % 7));
            machine.call("toggle_reset", Some(255 - round / 8));
        }
    }
    results
}

/// Fills faster than it frees, so that the board is full in the end.
fn change_board(machine: &mut impl Machine, round: u16) {
    let cell = machine.byte("cell_next");
    if let Some(contents) = machine.board().get_mut(usize::from(cell)) {
        *contents = 1;
        machine.call("cell_filled", Some(cell));
    }
    let cell = (7 + round * 11) % u16::from(CELLS);
    if round.is_multiple_of(3) && std::mem::take(&mut machine.board()[usize::from(cell)]) != 0 {
        machine.call("cell_freed", Some(cell));
    }
}
