//! What a player would notice about a sequence of picks.

/// The most outcomes that a tally follows, and the number of picks that it remembers.
pub const CAPACITY: usize = 12;
/// In [`Tally::recent`], a pick that has not happened.
pub const NOTHING: u8 = 0xFF;

pub struct Tally {
    /// The newest is first.
    pub recent: [u8; CAPACITY],
    /// How many picks matched the one before.
    pub repeats: u16,
    /// How many alike have just come in a row.
    pub run: u8,
    /// The longest run.
    pub streak: u8,
    /// The most picks in a row that some outcome has missed.
    pub drought: u8,
    waits: [u8; CAPACITY],
}

impl Tally {
    pub const NEW: Self = Self {
        recent: [NOTHING; CAPACITY],
        repeats: 0,
        run: 0,
        streak: 0,
        drought: 0,
        waits: [0; CAPACITY],
    };

    /// Counts a pick. Droughts are measured for the values below `outcomes`.
    #[inline(never)]
    pub fn record(&mut self, pick: u8, outcomes: u8) {
        if pick == self.recent[0] {
            self.repeats = self.repeats.saturating_add(1);
        } else {
            self.run = 0;
        }
        self.run = self.run.saturating_add(1);
        self.streak = self.streak.max(self.run);

        let mut newer: u8 = pick;
        for entry in &mut self.recent {
            newer = core::mem::replace(entry, newer);
        }
        for (outcome, wait) in (0..outcomes).zip(&mut self.waits) {
            *wait = if outcome == pick { 0 } else { wait.saturating_add(1) };
            self.drought = self.drought.max(*wait);
        }
    }

    /// Whether `outcome` is among the last `picks`.
    #[inline(never)]
    pub fn came_within(&self, outcome: u8, picks: u8) -> bool {
        (0..picks).zip(&self.recent).any(|(_, &pick)| pick == outcome)
    }
}
