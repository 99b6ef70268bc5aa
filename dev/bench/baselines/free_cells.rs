// The pool on a board of `SIDE` by `SIDE`, and a plain scan that does the same job. A table stands
// in for the game's filter, so that little but the pool's own work is counted.

const AREA: usize = SIDE * SIDE;

#[no_mangle]
static mut pick_board: [u8; AREA] = [0; AREA];
#[no_mangle]
static mut pick_rejected: [u8; AREA] = [0; AREA];
#[no_mangle]
static mut pick_state: nespick::FreeCells<SIDE, SIDE, AREA> = nespick::FreeCells::new();
static mut FOUND: [u8; AREA] = [0; AREA];

#[no_mangle]
unsafe extern "C" fn pick_init() {
    pick_state.start(&pick_board, &mut rng_state);
}

#[no_mangle]
unsafe extern "C" fn pick_next() -> u8 {
    pick_state.generate(&pick_board, |cell| pick_rejected[usize::from(cell)] == 0).unwrap_or(255)
}

#[no_mangle]
unsafe extern "C" fn pick_filled(cell: u8) {
    pick_state.filled(cell);
}

#[no_mangle]
unsafe extern "C" fn pick_freed(cell: u8) {
    pick_state.freed(cell, &mut rng_state);
}

#[no_mangle]
unsafe extern "C" fn scan_next() -> u8 {
    let (mut cell, mut count): (u8, u8) = (AREA as u8, 0);
    while cell != 0 {
        cell -= 1;
        if pick_board[usize::from(cell)] == 0 && pick_rejected[usize::from(cell)] == 0 {
            *FOUND.get_unchecked_mut(usize::from(count)) = cell;
            count += 1;
        }
    }
    match count.checked_sub(1) {
        Some(last) => *FOUND.get_unchecked(usize::from(nespick::up_to(&mut rng_state, last))),
        None => 255,
    }
}
