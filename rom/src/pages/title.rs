//! The title: six dice from [`shuffle`], and the wait that becomes the seed.

use nespick::shuffle;

use crate::nes::frame;
use crate::nes::pad::{self, Button};
use crate::random::Rng;
use crate::trace::{self, Status};
use crate::{art, dissolve, screen};

const DICE: [u8; 6] = [art::DIE_1, art::DIE_2, art::DIE_3, art::DIE_4, art::DIE_5, art::DIE_6];
const FRAMES_PER_SHUFFLE: u16 = 64;
const FRAMES_OF_PROMPT: u16 = 48;

/// Gives the number of frames that passed. The console has no clock, but no player presses Start
/// on the same frame twice.
#[inline(never)]
pub fn wait_for_start() -> u16 {
    frame::begin();
    dissolve::cover(&art::TITLE_SCREEN);
    screen::paint(&art::TITLE_SCREEN);
    dissolve::reveal();
    trace::status(Status::Running);

    Rng::seed(0);
    let mut faces: [u8; 6] = [0, 1, 2, 3, 4, 5];
    let mut waited: u16 = 0;
    while !pad::take_presses().has(Button::Start) {
        match waited % FRAMES_PER_SHUFFLE {
            0 => {
                shuffle(&mut Rng, &mut faces);
                for (place, &face) in (0u8..).zip(&faces) {
                    trace::pick(face);
                    screen::put_square(5 + place * 4, 16, DICE[usize::from(face)]);
                }
                screen::put(10, 20, b"PRESS  START");
            }
            FRAMES_OF_PROMPT => screen::fill(10, 20, 12, 1, screen::BLANK),
            _ => {}
        }
        frame::present();
        waited = waited.wrapping_add(1);
    }
    waited
}
