// What the benchmark's Rust shares. It is compiled after definitions of `Generator` and the sizes.

#[no_mangle]
#[link_section = ".zp"]
static mut rng_state: Generator = unsafe { core::mem::zeroed() };

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
