//! Runs a page: the frame around it, its controls and the beat of its rounds.

use crate::art::{self, Screen};
use crate::nes::pad::{self, Button, Presses};
use crate::nes::{frame, sprites};
use crate::random::Rng;
use crate::screen::{self, LEFT, WIDTH};
use crate::text::{print_at, Decimal};
use crate::trace::{self, Status};
use crate::{dissolve, pages};

/// The phase at which a round ends, and in which a page rests.
pub const LANDED: u8 = 32;

const TOP_SPEED: u8 = 2;
const TITLE_ROW: u8 = 2;
const RULE_ROW: u8 = 24;
const SETTINGS_ROW: u8 = 25;
const BUTTONS_ROW: u8 = 27;

/// The facts about a page.
pub struct Page {
    pub number: u8,
    pub title: &'static str,
    /// What the selector promises, in a line.
    pub promise: &'static str,
    pub screen: &'static Screen,
    /// What left and right change.
    pub parameter: &'static str,
    /// Its values, all of one width.
    pub settings: &'static [&'static str],
    pub opening_setting: u8,
    /// Phases per frame at the lowest speed.
    pub pace: u8,
}

/// A page's behaviour. Each round is a pick, an animation, and a landing that adds to the counts.
pub trait Demo {
    const PAGE: &'static Page;

    /// Starts afresh on a newly painted screen, with the generator just seeded.
    fn start(setting: u8) -> Self;
    fn pick(&mut self);
    /// Adds the sprites for a `phase` from 0 to [`LANDED`].
    fn animate(&mut self, phase: u8);
    fn land(&mut self);
}

/// What a frame asks of the page.
enum Cue {
    Pick,
    Animate,
    Land,
    Restart,
    Leave,
}

pub struct Player {
    /// For the next start. Each start takes the next number.
    seed: u16,
    setting: u8,
    speed: u8,
    phase: u8,
    paused: bool,
    /// Whether A has asked for one more round while paused.
    step: bool,
}

impl Player {
    pub fn new(seed: u16) -> Self {
        Self { seed, setting: 0, speed: 0, phase: LANDED, paused: false, step: false }
    }

    /// Returns when Select is pressed. Kept out of line so that pages share their RAM.
    #[inline(never)]
    pub fn play<D: Demo>(&mut self) {
        self.open(D::PAGE);
        let mut covered: bool = true;
        loop {
            self.prepare(D::PAGE);
            let mut demo = D::start(self.setting);
            if core::mem::take(&mut covered) {
                dissolve::reveal();
            }
            loop {
                match self.next_frame(D::PAGE) {
                    Cue::Pick => demo.pick(),
                    Cue::Animate => {}
                    Cue::Land => demo.land(),
                    Cue::Restart => break,
                    Cue::Leave => return,
                }
                sprites::clear();
                demo.animate(self.phase);
            }
        }
    }

    #[inline(never)]
    fn open(&mut self, page: &Page) {
        trace::status(Status::Changing);
        dissolve::cover(page.screen);
        self.setting = page.opening_setting;
        self.paused = false;
        for row in [TITLE_ROW, RULE_ROW] {
            screen::fill(LEFT, row, WIDTH as u8, 1, art::RULE);
        }
        print_at!(
            LEFT,
            TITLE_ROW,
            "{}/{} {} ",
            digit(page.number),
            digit(pages::COUNT),
            page.title
        );
        screen::put(LEFT, TITLE_ROW + 1, page.promise.as_bytes());
    }

    #[inline(never)]
    fn prepare(&mut self, page: &Page) {
        trace::status(Status::Changing);
        trace::page(page.number, self.setting, self.seed);
        sprites::clear();
        let setting: &str = page.settings[usize::from(self.setting)];
        print_at!(LEFT, SETTINGS_ROW, "<> {} {}", page.parameter, setting);
        print_at!(19, TITLE_ROW, " seed {}", Decimal { value: self.seed, width: 5, pad: b'0' });
        self.show_controls();
        screen::paint(page.screen);
        Rng::seed(self.seed);
        self.seed = self.seed.wrapping_add(1);
        (self.phase, self.step) = (LANDED, false);
    }

    #[inline(never)]
    fn next_frame(&mut self, page: &Page) -> Cue {
        frame::present();
        let presses: Presses = pad::take_presses();
        self.set_beat(presses);
        if presses.has(Button::Select) {
            return Cue::Leave;
        }
        if presses.has(Button::Left) && self.setting > 0 {
            self.setting -= 1;
            return Cue::Restart;
        }
        if presses.has(Button::Right) && usize::from(self.setting + 1) < page.settings.len() {
            self.setting += 1;
            return Cue::Restart;
        }

        if self.phase == LANDED && self.paused && !self.step {
            trace::status(Status::Paused);
            return Cue::Animate;
        }
        trace::status(Status::Running);
        if self.phase == LANDED {
            (self.phase, self.step) = (0, false);
            return Cue::Pick;
        }
        self.phase = LANDED.min(self.phase + (page.pace << self.speed));
        if self.phase == LANDED {
            Cue::Land
        } else {
            Cue::Animate
        }
    }

    fn set_beat(&mut self, presses: Presses) {
        if presses.has(Button::A) {
            self.step = self.paused;
            self.paused = true;
        } else if presses.has(Button::B) || presses.has(Button::Start) {
            self.paused = false;
        } else if presses.has(Button::Up) && self.speed < TOP_SPEED {
            self.speed += 1;
        } else if presses.has(Button::Down) && self.speed > 0 {
            self.speed -= 1;
        } else {
            return;
        }
        self.show_controls();
    }

    #[inline(never)]
    fn show_controls(&self) {
        print_at!(20, SETTINGS_ROW, "^~ speed {}", digit(self.speed + 1));
        screen::put(
            LEFT,
            BUTTONS_ROW,
            if self.paused { b"A step  B run" } else { b"A pause      " },
        );
        screen::put(19, BUTTONS_ROW, b"SELECT next");
    }
}

fn digit(value: u8) -> char {
    char::from(b'0' + value)
}
