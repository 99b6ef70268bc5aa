// The 6502's half of the prelude. The runner watches writes to three unused addresses.

const OUTPUT: *mut u8 = 0x5000 as *mut u8;
const FINISHED: *mut u8 = 0x5001 as *mut u8;
const PANICKED: *mut u8 = 0x5002 as *mut u8;
/// The far end of the stack, which the runner sets.
const INPUT: *const u8 = 0x0100 as *const u8;

/// Adds a byte to the program's output, without a call.
#[inline(always)]
pub fn emit(byte: u8) {
    // SAFETY: nothing is mapped at this address.
    unsafe { OUTPUT.write_volatile(byte) }
}

/// A byte of the runner's input.
fn input(index: usize) -> u8 {
    // SAFETY: this part of RAM holds no Rust object.
    unsafe { INPUT.add(index).read_volatile() }
}

fn finish() -> ! {
    loop {
        // SAFETY: nothing is mapped at this address.
        unsafe { FINISHED.write_volatile(0) }
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        // SAFETY: nothing is mapped at this address.
        unsafe { PANICKED.write_volatile(0) }
    }
}
