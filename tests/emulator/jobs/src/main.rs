//! Does the job that the test runner asks for.

#![no_std]
#![no_main]

mod jobs;

use core::ptr::addr_of_mut;

include!("../../../../dev/programs/prelude/nes.rs");

#[link_section = ".cartridge_ram"]
static mut FULL_SIZE: jobs::FullSize = jobs::FullSize::new();
#[link_section = ".cartridge_ram"]
static mut JOBS: jobs::Jobs = jobs::Jobs::new();

#[no_mangle]
extern "C" fn main() -> ! {
    // SAFETY: nothing else names these statics.
    let (jobs, full_size) = unsafe { (&mut *addr_of_mut!(JOBS), &mut *addr_of_mut!(FULL_SIZE)) };
    jobs.run(full_size, [input(0), input(1), input(2), input(3)], &mut emit);
    finish()
}
