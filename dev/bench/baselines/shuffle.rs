// A shuffle of `ITEMS` bytes.

#[no_mangle]
#[link_section = ".zp"]
static mut pick_state: [u8; ITEMS] = [0; ITEMS];

#[no_mangle]
unsafe extern "C" fn pick_next() {
    nespick::shuffle(&mut rng_state, &mut pick_state);
}
