//! nespick's demo cartridge: each selector beside plain randomness.
//!
//! [`pages`] has the demonstrations and [`player`] runs them. [`nes`] is the hardware.
#![no_std]
#![no_main]

mod art;
mod dissolve;
mod global;
mod nes;
mod pages;
mod player;
mod random;
mod screen;
mod tally;
mod text;
mod trace;

use player::Player;

#[no_mangle]
extern "C" fn main() -> ! {
    trace::begin();
    let mut player = Player::new(pages::title::wait_for_start());
    loop {
        player.play::<pages::Targets>();
        player.play::<pages::Pills>();
        player.play::<pages::Runner>();
        player.play::<pages::Pieces>();
        player.play::<pages::Loot>();
        player.play::<pages::Go>();
        player.play::<pages::Cycles>();
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        trace::status(trace::Status::Panicked);
    }
}
