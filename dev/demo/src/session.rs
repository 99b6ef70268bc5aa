//! One sitting at the console. Every frame of it is held to the hardware's rules.

use anyhow::{Context, Result, bail, ensure};
use nespick_harness::{Audit, Buttons, Console, Idle, Screen, Setup};

use super::{Follower, Page, Run, Status, Trace};

/// Far longer than any page change or round.
const PATIENCE_FRAMES: u32 = 600;
const NAME_TABLE: usize = 0x2000;

/// The cartridge in a console that is switched on.
pub struct Session {
    pub console: Console,
    pub follower: Follower,
    /// As of the end of the last frame.
    pub trace: Trace,
    /// Of the last frame.
    pub audit: Audit,
    trace_address: usize,
}

impl Session {
    /// Switches on and waits for the title.
    pub fn boot(rom: &[u8], setup: Setup) -> Result<Self> {
        let mut console = Console::new(rom, setup)?;
        let mut found: Option<usize> = None;
        for _ in 0..PATIENCE_FRAMES {
            check(&console.audit_frame(None, Idle::Run)?)?;
            found = Trace::find(console.ram());
            if found.is_some() {
                break;
            }
        }
        let trace_address: usize =
            found.context("this is not nespick's demo cartridge: it left no trace in RAM")?;
        let trace = Trace::parse(&console.ram()[trace_address..])?;
        let (follower, audit) = (Follower::default(), Audit::default());
        let mut session = Self { console, follower, trace, audit, trace_address };
        session.wait_until("the title", |session| session.trace.status == Status::Running)?;
        Ok(session)
    }

    /// Where the trace is in RAM.
    pub fn trace_address(&self) -> u16 {
        self.trace_address as u16
    }

    /// Runs a frame. A panic, a late write, an unofficial opcode or a dropped frame is an error.
    pub fn frame(&mut self) -> Result<()> {
        self.run_frame(Idle::Skip)
    }

    /// Runs a frame in full, and gives its picture.
    pub fn photograph(&mut self) -> Result<Screen> {
        self.run_frame(Idle::Run)?;
        Ok(self.console.screen())
    }

    fn run_frame(&mut self, idle: Idle) -> Result<()> {
        let before: Trace = self.trace;
        self.audit = self.console.audit_frame(before.timed, idle)?;
        self.trace = Trace::parse(&self.console.ram()[self.trace_address..])?;
        self.follower.follow(&self.trace)?;
        check(&self.audit).with_context(|| format!("on the page {:?}", before.page))?;
        let may_drop = |trace: &Trace| {
            trace.status == Status::Changing
                || (trace.page, trace.status) == (Page::Go, Status::Moving)
        };
        ensure!(
            self.audit.sent_sprites || may_drop(&before) || may_drop(&self.trace),
            "the page {:?} dropped a frame",
            before.page
        );
        Ok(())
    }

    /// Runs `count` frames.
    pub fn frames(&mut self, count: u32) -> Result<()> {
        (0..count).try_for_each(|_| self.frame())
    }

    /// Runs frames until `done`.
    pub fn wait_until(&mut self, what: &str, done: impl Fn(&Self) -> bool) -> Result<()> {
        for _ in 0..PATIENCE_FRAMES {
            if done(self) {
                return Ok(());
            }
            self.frame()?;
        }
        bail!("{what} did not come in {PATIENCE_FRAMES} frames; the trace is {:?}", self.trace)
    }

    /// Holds `buttons` until the cartridge has read them, then lets go until it has seen that too.
    pub fn press(&mut self, buttons: Buttons) -> Result<()> {
        for held in [buttons, Buttons::NONE] {
            self.console.hold(held);
            self.frame()?;
            // The pad is read in every frame that is not dropped, and in every one of a dissolve.
            self.wait_until("a look at the pad", |session| {
                session.audit.sent_sprites || session.audit.video_bytes > 0
            })?;
        }
        Ok(())
    }

    /// Presses a button that starts a page afresh, and waits for that.
    pub fn restart_with(&mut self, button: Buttons) -> Result<()> {
        let runs: usize = self.follower.runs.len();
        self.press(button)?;
        self.wait_until("a fresh page", |session| session.follower.runs.len() > runs)
    }

    /// Presses Start or Select until `page` is running.
    pub fn turn_to(&mut self, page: Page) -> Result<()> {
        ensure!(page != Page::Title || self.trace.page == page, "the title does not come back");
        while self.trace.page != page {
            let on_title: bool = self.trace.page == Page::Title;
            self.restart_with(if on_title { Buttons::START } else { Buttons::SELECT })?;
        }
        Ok(())
    }

    /// Presses left or right until the page has this setting.
    pub fn choose(&mut self, setting: u8) -> Result<()> {
        while self.trace.setting != setting {
            let lower: bool = setting < self.trace.setting;
            self.restart_with(if lower { Buttons::LEFT } else { Buttons::RIGHT })?;
        }
        Ok(())
    }

    /// Goes to the top speed, which then holds for every page.
    pub fn hurry(&mut self) -> Result<()> {
        self.press(Buttons::UP)?;
        self.press(Buttons::UP)
    }

    /// Presses A, which pauses or plays one round, and waits until the picture is still.
    pub fn step(&mut self) -> Result<()> {
        self.press(Buttons::A)?;
        self.settle()
    }

    /// Waits until the page is paused and has drawn everything.
    pub fn settle(&mut self) -> Result<()> {
        self.wait_until("a pause", |session| session.trace.status == Status::Paused)?;
        self.frame()?;
        self.wait_until("a still picture", |session| session.audit.video_bytes == 0)
    }

    /// What the page has picked since it last started.
    pub fn run(&self) -> &Run {
        self.follower.runs.last().expect("booting waits for the title's run")
    }

    /// The 30 rows of 32 tiles. Text is ASCII.
    pub fn tiles(&self) -> Vec<Vec<u8>> {
        let memory: Vec<u8> = self.console.video_memory();
        memory[NAME_TABLE..].chunks(32).take(30).map(<[u8]>::to_vec).collect()
    }

    /// The text at a place, without the spaces around it.
    pub fn text(&self, column: usize, row: usize, width: usize) -> String {
        String::from_utf8_lossy(&self.tiles()[row][column..][..width]).trim().to_owned()
    }
}

fn check(audit: &Audit) -> Result<()> {
    if let Some(write) = audit.late_write {
        bail!("${:04X} wrote to ${:04X} while the picture was drawn", write.pc, write.address);
    }
    if let Some(address) = audit.unofficial_at {
        bail!("an unofficial opcode ran at ${address:04X}");
    }
    Ok(())
}
