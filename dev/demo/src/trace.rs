//! Reads the record that `rom/src/trace.rs` keeps in RAM.

use anyhow::{Context, Result, ensure};

const SIGNATURE: &[u8] = b"PICK";
const KEPT_PICKS: usize = 16;

/// The cartridge's pages, in order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Title,
    Targets,
    Pills,
    Runner,
    Pieces,
    Loot,
    Go,
    Cycles,
}

impl Page {
    pub const ALL: [Self; 8] = {
        use Page::*;
        [Title, Targets, Pills, Runner, Pieces, Loot, Go, Cycles]
    };
}

/// What the cartridge is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Changing,
    Running,
    Paused,
    Panicked,
    /// In the middle of a move of Go.
    Moving,
}

/// The record at one moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Trace {
    pub status: Status,
    pub page: Page,
    pub setting: u8,
    pub seed: u16,
    /// The address of the routine that the cartridge is timing.
    pub timed: Option<u16>,
    count: u8,
    picks: [u8; KEPT_PICKS],
}

impl Trace {
    /// Its size in RAM.
    pub const BYTES: usize = 12 + KEPT_PICKS;

    /// Where it starts in `ram`, once the cartridge has written it.
    pub fn find(ram: &[u8]) -> Option<usize> {
        ram.windows(Self::BYTES).position(|bytes| bytes.starts_with(SIGNATURE))
    }

    /// Reads the record at the start of `bytes`.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        use Status::*;
        let Some(&[status, page, setting, seed_low, seed_high, low, high, count, ref picks @ ..]) =
            bytes.get(..Self::BYTES).and_then(|bytes| bytes.strip_prefix(SIGNATURE))
        else {
            anyhow::bail!("the cartridge's trace has lost its signature");
        };
        let statuses: [Status; 5] = [Changing, Running, Paused, Panicked, Moving];
        Ok(Self {
            status: *statuses.get(usize::from(status)).context("the trace has no such status")?,
            page: *Page::ALL.get(usize::from(page)).context("the trace has no such page")?,
            setting,
            seed: u16::from_le_bytes([seed_low, seed_high]),
            timed: Some(u16::from_le_bytes([low, high])).filter(|&address| address != 0),
            count,
            picks: picks.try_into()?,
        })
    }
}

/// All that a page picked from one start.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Run {
    pub page: Page,
    pub setting: u8,
    pub seed: u16,
    pub picks: Vec<u8>,
}

/// Pieces together every pick from a look at the trace in each frame.
#[derive(Debug, Default)]
pub struct Follower {
    /// Oldest first.
    pub runs: Vec<Run>,
}

impl Follower {
    /// Takes in the picks since the last look.
    pub fn follow(&mut self, trace: &Trace) -> Result<()> {
        let Trace { status, page, setting, seed, .. } = *trace;
        ensure!(status != Status::Panicked, "the cartridge panicked on the page {page:?}");
        if status == Status::Changing {
            return Ok(());
        }
        if self.runs.last().is_none_or(|run| (run.page, run.seed) != (page, seed)) {
            self.runs.push(Run { page, setting, seed, picks: Vec::new() });
        }
        let picks: &mut Vec<u8> = &mut self.runs.last_mut().context("a run was just added")?.picks;
        let fresh: usize = trace.count.wrapping_sub(picks.len() as u8).into();
        ensure!(fresh < KEPT_PICKS, "{fresh} picks in one frame overran the trace");
        for _ in 0..fresh {
            picks.push(trace.picks[picks.len() % KEPT_PICKS]);
        }
        Ok(())
    }
}
