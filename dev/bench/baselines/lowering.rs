// Game-like code for timing the lowering. `step` is instantiated many times, and either called or
// inlined into one long `main`.

static mut ACTORS: [(u8, u16); 16] = [(0, 0); 16];

#[inline(always)]
unsafe fn step<const K: u8>() {
    let pad: u8 = (0x4016 as *const u8).read_volatile();
    let mut total: u16 = K.into();
    for index in 0..pad & 15 {
        let (kind, x): &mut (u8, u16) = &mut ACTORS[usize::from(index)];
        match (*kind ^ K) & 3 {
            0 => *x = x.wrapping_add(u16::from(pad) + u16::from(K)),
            1 if *x > total => *kind = kind.wrapping_sub(K | 1),
            _ => total = total.rotate_left(1) ^ *x,
        }
    }
    (0x2007 as *mut u8).write_volatile(total as u8 ^ (total >> 8) as u8);
}

#[inline(never)]
unsafe fn called<const K: u8>() {
    step::<K>();
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
