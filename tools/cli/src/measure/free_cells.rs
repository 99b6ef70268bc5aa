//! The trials for a pool of free cells. Means are for a board that is filled pick by pick.

use super::draws::{self, BYTES, Front, STATES};
use super::plan::{Caveat, Plan, Trial, one_of_each};

const OPEN_BOUND: &str =
    "That is for 255 tries, and adds up the worst of each step, so no call reaches it.";

pub fn plans(width: u8, height: u8) -> Vec<Plan> {
    let pool = Pool { width, area: width * height };
    vec![pool.init(), pool.next(), pool.filled(), pool.freed(), pool.open()]
}

#[derive(Clone, Copy)]
struct Pool {
    width: u8,
    area: u8,
}

impl Pool {
    /// The state's bytes: the list, a flag for each listed cell, the list's length and the count.
    fn state(self, list: impl IntoIterator<Item = u8>, empties: u8) -> Vec<u8> {
        let area = usize::from(self.area);
        let (mut bytes, mut len): (Vec<u8>, u8) = (vec![0; 2 * area], 0);
        for cell in list {
            (bytes[usize::from(len)], bytes[area + usize::from(cell)]) = (cell, 1);
            len += 1;
        }
        bytes.extend([len, empties]);
        bytes
    }

    /// Every cell listed in order, on a board where these are filled.
    fn with_filled(self, is_filled: impl Fn(u8) -> bool) -> Trial {
        let board: Vec<u8> = (0..self.area).map(|cell| is_filled(cell).into()).collect();
        let empties = board.iter().filter(|&&cell| cell == 0).count() as u8;
        Trial { board, ..Trial::from_state(self.state(0..self.area, empties)) }
    }

    /// An empty board is slowest, as any other makes only the first few of the same draws.
    fn init(self) -> Plan {
        let masks: Vec<u8> = (0..self.area).map(draws::mask_for).collect();
        let bytes: &[u8] = &BYTES;
        // Work is bytes drawn, and draws that do and do not equal their limit.
        let mut slowest: Front<3, u16> = Front::new();
        // Whole periods at a time, so that the loop has no branch to mispredict.
        let mut ends: Vec<(u32, u32)> = (0..STATES.len() as u32).map(|start| (start, 0)).collect();
        let mut accepted_from: Vec<u32> = vec![0; STATES.len() + 4096];
        for (max, &mask) in (0..self.area).zip(&masks) {
            let mut accepted: u32 = 0;
            for (position, slot) in accepted_from.iter_mut().enumerate().rev() {
                accepted = if bytes[position] & mask <= max { position as u32 } else { accepted };
                *slot = accepted;
            }
            for (end, ties) in &mut ends {
                let accepted: u32 = accepted_from[*end as usize];
                *ties += u32::from(bytes[accepted as usize] & mask == max);
                *end = accepted + 1;
            }
        }
        for ((start, &generator), (end, ties)) in (0..).zip(STATES.iter()).zip(ends) {
            let drawn: u32 = end - start;
            slowest.offer([drawn, drawn + ties, drawn + u32::from(self.area) - ties], generator);
        }
        let on_empty = |generator: u16| Trial { generator, ..self.with_filled(|_| false) };
        let slowest = slowest.into_calls().map(|generator| on_empty(generator).times(0));
        let full: Trial = self.with_filled(|_| true).times(0);
        Plan::new("init", slowest.chain(draws::spread(32).map(on_empty)).chain([full]))
    }

    /// It is slowest when it drops every listed cell, or all but one.
    fn next(self) -> Plan {
        let rare: [Trial; 4] = [
            self.with_filled(|_| true),
            self.with_filled(|cell| cell != 0),
            self.with_filled(|_| false),
            Trial::from_state(self.state([], 0)),
        ];
        let usual: Trial = self.with_filled(|cell| cell == self.area - 1);
        Plan::new("next", rare.map(|trial| trial.times(0)).into_iter().chain([usual]))
    }

    fn filled(self) -> Plan {
        let trial = |empties: u8, cell: u8| {
            Trial::from_state(self.state(0..self.area, empties)).with_input(cell)
        };
        Plan::new("filled", [trial(1, 0), trial(0, 0).times(0), trial(1, 255).times(0)])
    }

    fn freed(self) -> Plan {
        let insertions = (0..self.area).flat_map(|len| {
            draws::by_rejections(len).into_iter().map(move |draw| {
                let key = (draw.rejections, draw.value == 0, draw.value == len);
                (key, Trial::from(draw).with_state(self.state(0..len, len)).with_input(len))
            })
        });
        let listed = [(0, 0u8), (self.area, 0), (0, 255)].map(|(empties, cell)| {
            Trial::from_state(self.state(0..self.area, empties)).with_input(cell).times(0)
        });
        Plan::new("freed", one_of_each(insertions).into_iter().chain(listed))
    }

    /// A call drops or tests each listed cell, spends its tries, and draws at most once.
    fn open(self) -> Plan {
        let spend = |empties: u8, tries: u8| Trial {
            board: vec![1; self.area.into()],
            ..Trial::from_state(self.state([], empties)).with_input(tries)
        };
        let last_tries = draws::by_rejections(self.area - 1).into_iter().flat_map(|draw| {
            [1, self.area - 1]
                .map(|empties| Trial { generator: draw.generator, ..spend(empties, 1) })
        });
        let groups: Vec<Vec<Trial>> = vec![self.walks(), vec![spend(0, 255)], last_tries.collect()];
        let usual = (0..self.area).step_by(usize::from(self.area).div_ceil(16)).map(|filled| {
            self.with_filled(|cell| (u32::from(cell) * 257 % u32::from(self.area)) < filled.into())
                .with_input(1u8)
        });
        let quickest: Trial = spend(0, 0).times(0);
        Plan {
            caveat: Caveat::SumOfParts { groups, sentence: OPEN_BOUND },
            ..Plan::new("open", usual.chain([quickest]))
        }
    }

    /// Walks of a full list in which every entry is the same: stale, on an edge, or inside with one
    /// neighbour filled. No real list repeats a cell, but the routine cannot tell.
    fn walks(self) -> Vec<Trial> {
        let walk = |cell: u8, filled: u8| Trial {
            state: self.state(vec![cell; self.area.into()], self.area),
            ..self.with_filled(|other| other == filled).with_input(255u8)
        };
        let mut walks: Vec<Trial> = vec![walk(0, 0), walk(0, 255)];
        if self.width >= 3 && self.area / self.width >= 3 {
            let block = (0..3).flat_map(|row| (0..3).map(move |column| row * self.width + column));
            walks.extend(block.map(|filled| walk(self.width + 1, filled)));
        }
        walks
    }
}
