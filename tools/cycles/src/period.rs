//! The generator's states, in the order that it visits them.

use crate::Error;

/// One whole period of a generator that has two bytes of state.
///
/// One of the bytes, the *lead*, decides what the other will be after the next step. So the lead
/// bytes alone, in order, say all there is to know, and a state is a position among them.
#[derive(Debug, Clone)]
pub struct Period {
    states: Vec<[u8; 2]>,
    /// Which of a state's bytes leads.
    pub(crate) lead: usize,
    /// The other byte, by the lead byte of the state before.
    pub(crate) follower: [u8; 256],
    /// The lead byte at each position, and on past the end by [`Period::OVERLAP`].
    pub(crate) leads: Vec<u8>,
    /// Two lead bytes that never come in a row: those of the state that is left out.
    pub(crate) missing: [u8; 2],
    /// The bits that are set in every byte drawn from a state with each lead byte.
    pub(crate) drawn: [u8; 256],
    /// The positions that have each lead byte.
    pub(crate) positions: Vec<Vec<u16>>,
}

impl Period {
    pub const LEN: usize = 65_535;
    pub(crate) const OVERLAP: usize = 32;

    /// Follows `draw` from `first`. A state is two bytes, as they lie in memory.
    pub fn new(first: [u8; 2], mut draw: impl FnMut(&mut [u8; 2]) -> u8) -> Result<Self, Error> {
        let mut state: [u8; 2] = first;
        let (mut states, bytes): (Vec<[u8; 2]>, Vec<u8>) =
            (0..=Self::LEN).map(|_| (state, draw(&mut state))).unzip();
        if states[1..].iter().position(|&state| state == first) != Some(Self::LEN - 1) {
            return Err(Error::Generator);
        }
        let follower_of = |lead: usize| {
            let mut follower = [0; 256];
            let pairs =
                || states.windows(2).map(|two| (usize::from(two[0][lead]), two[1][1 - lead]));
            pairs().for_each(|(before, after)| follower[before] = after);
            pairs().all(|(before, after)| follower[before] == after).then_some((lead, follower))
        };
        let (lead, follower) = follower_of(1).or_else(|| follower_of(0)).ok_or(Error::Generator)?;
        states.pop();
        let leads: Vec<u8> =
            states.iter().chain(&states[..Self::OVERLAP]).map(|state| state[lead]).collect();
        let (mut positions, mut drawn) = (vec![Vec::new(); 256], [u8::MAX; 256]);
        for (position, &byte) in (0..u16::MAX).zip(&leads) {
            drawn[usize::from(byte)] &= bytes[usize::from(position)];
            positions[usize::from(byte)].push(position);
        }
        let pairs =
            leads.windows(2).take(Self::LEN).map(|two| u16::from_le_bytes([two[0], two[1]]));
        let mut seen = vec![false; 0x1_0000];
        pairs.for_each(|pair| seen[usize::from(pair)] = true);
        let missing = (seen.iter().position(|seen| !seen).unwrap_or(0) as u16).to_le_bytes();
        Ok(Self { states, lead, follower, leads, missing, drawn, positions })
    }

    /// Every state once.
    pub fn states(&self) -> &[[u8; 2]] {
        &self.states
    }
}
