//! What each byte of RAM is, to the routine.

use rustc_hash::FxHashMap;

use crate::{ByteSet, Image, Place, Routine, Unknown};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Rom,
    /// A temporary, the stack or the generator.
    Other,
    List(ByteSet),
    /// A byte that steers, and the word that it is half of, if any.
    Scalar(ByteSet, Option<usize>),
}

/// A number in two bytes, as cases in which any of the low bytes goes with any of the high ones.
pub struct Word {
    pub places: [Place; 2],
    pub cases: Vec<[ByteSet; 2]>,
}

impl Word {
    fn new(places: [Place; 2], values: &[u16]) -> Self {
        let mut lows = [ByteSet::default(); 256];
        values.iter().for_each(|&value| lows[usize::from(value >> 8)].insert(value as u8));
        let mut highs: FxHashMap<ByteSet, ByteSet> = FxHashMap::default();
        for (high, lows) in (0..=255).zip(lows).filter(|(_, lows)| !lows.is_empty()) {
            highs.entry(lows).or_default().insert(high);
        }
        Self { places, cases: highs.into_iter().map(<[ByteSet; 2]>::from).collect() }
    }
}

pub struct Layout {
    /// For each address as far as the last unknown, its place in `roles`.
    numbers: Vec<u16>,
    roles: Vec<Role>,
    pub words: Vec<Word>,
    /// The addresses of the scalars, in order.
    pub scalars: Vec<u16>,
    /// Whether X is an input that may choose between copies of the state.
    pub has_instances: bool,
    pub indexes_only_lists: bool,
    pub loses_only_lists: bool,
    /// Whether some list holds one value throughout, so that it matters which list is read.
    pub has_known_list: bool,
}

impl Layout {
    pub fn new(routine: &Routine) -> Self {
        let mut layout = Self {
            numbers: Vec::new(),
            roles: vec![Role::Other],
            words: Vec::new(),
            scalars: Vec::new(),
            has_instances: false,
            indexes_only_lists: routine.indexes_only_lists,
            loses_only_lists: routine.loses_only_lists,
            has_known_list: false,
        };
        for unknown in &routine.unknowns {
            match unknown {
                Unknown::List(range, values) => {
                    layout.has_known_list |= values.len() == 1;
                    layout.mark(range.clone(), Role::List(*values));
                }
                &Unknown::Byte(Place::Memory(address), values) => {
                    layout.mark([address], Role::Scalar(values, None));
                }
                Unknown::Byte(place, _) => layout.has_instances |= *place == Place::X,
                Unknown::Word(places, values) => {
                    let word = Word::new(*places, values);
                    for (half, &place) in places.iter().enumerate() {
                        let Place::Memory(address) = place else { continue };
                        let halves = word.cases.iter().map(|case| case[half]);
                        let values = halves.fold(ByteSet::default(), |all, one| all.union(&one));
                        layout.mark([address], Role::Scalar(values, Some(layout.words.len())));
                    }
                    layout.words.push(word);
                }
            }
        }
        let is_scalar = |address: &u16| matches!(layout.role(*address), Role::Scalar(..));
        layout.scalars = (0..layout.numbers.len() as u16).filter(is_scalar).collect();
        layout
    }

    fn mark(&mut self, addresses: impl IntoIterator<Item = u16>, role: Role) {
        for address in addresses.into_iter().filter(|&address| address < Image::ROM_START) {
            let address = usize::from(address);
            self.numbers.resize(self.numbers.len().max(address + 1), 0);
            self.numbers[address] = self.roles.len() as u16;
        }
        self.roles.push(role);
    }

    pub fn role(&self, address: u16) -> &Role {
        match self.numbers.get(usize::from(address)) {
            Some(&number) => &self.roles[usize::from(number)],
            None if address >= Image::ROM_START => &Role::Rom,
            None => &Role::Other,
        }
    }
}
