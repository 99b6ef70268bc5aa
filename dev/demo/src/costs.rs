//! Reads the page of cycles, and times the same calls in the emulator.

use anyhow::{Context, Result};
use nespick_harness::Buttons;

use super::{Page, Session};

const ROWS: [usize; 14] = [6, 7, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22];

/// One row of the page.
#[derive(Debug, Clone, PartialEq)]
pub struct Cost {
    pub name: String,
    /// The mean that the cartridge measured by itself.
    pub shown: u32,
    /// The emulator's count of each call.
    pub calls: Vec<u32>,
}

impl Cost {
    /// The mean of the emulator's counts.
    pub fn mean(&self) -> f64 {
        f64::from(self.calls.iter().sum::<u32>()) / self.calls.len() as f64
    }
}

/// Turns to the page and steps through its rows, in the fast profile (0) or the small one (1).
/// The page is left paused.
pub fn measure_costs(session: &mut Session, profile: u8) -> Result<Vec<Cost>> {
    session.turn_to(Page::Cycles)?;
    session.step()?;
    // Changing the setting goes back to the first row.
    session.choose(1 - profile)?;
    session.choose(profile)?;
    session.settle()?;

    let mut costs: Vec<Cost> = Vec::new();
    for row in ROWS {
        let mut calls: Vec<u32> = Vec::new();
        session.press(Buttons::A)?;
        session.wait_until("a timing", |session| session.trace.timed.is_some())?;
        while session.trace.timed.is_some() {
            session.frame()?;
            calls.append(&mut session.audit.calls);
        }
        session.settle()?;
        let name: String = session.text(2, row, 12);
        let shown = session.text(16, row, 3).parse().with_context(|| format!("{name}'s figure"))?;
        costs.push(Cost { name, shown, calls });
    }
    Ok(costs)
}
