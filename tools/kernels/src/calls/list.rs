//! What the kinds that keep a list share.

use nespick::rule;

use crate::Call;
use crate::call::{Argument, state, table};
use crate::entries::compose::set_byte;
use crate::entries::list::{list_clear, list_copy_into, list_count_into};

/// What a selector picks among.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Items {
    /// The values below this number.
    Count(u8),
    /// These values, in opening order. There are at most 255.
    List(Vec<u8>),
}

impl Items {
    /// How many entries there are.
    pub fn len(&self) -> u8 {
        match self {
            Self::Count(count) => *count,
            Self::List(values) => values.len().try_into().expect("a list has at most 255 items"),
        }
    }

    /// Whether there are none, as a list that grows may start.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The entries, in opening order.
    pub fn values(&self) -> Vec<u8> {
        match self {
            Self::Count(count) => (0..*count).collect(),
            Self::List(values) => values.clone(),
        }
    }

    /// Puts them at the start of the state.
    pub(crate) fn refill(&self) -> Call {
        let items: Argument = state(0u8, self.len());
        match self {
            Self::Count(_) => list_count_into(items),
            Self::List(values) => {
                let reversed: Vec<u8> = values.iter().rev().copied().collect();
                list_copy_into(
                    items,
                    table("opening", "The opening list, last item first.", &reversed),
                )
            }
        }
    }

    /// Puts them in a list of `capacity` slots and a count.
    pub(crate) fn refill_growing(&self, capacity: u8) -> Call {
        let len: u8 = self.len();
        assert!(len <= capacity, "the opening list is longer than the capacity");
        if self.is_empty() {
            return list_clear(state(0u8, usize::from(capacity) + 1));
        }
        let cleared: Call = list_clear(state(len, capacity - len));
        cleared.then(self.refill()).then(set_byte(state(capacity, 1u8), len))
    }

    pub(crate) fn counts(&self) -> bool {
        matches!(self, Self::Count(_))
    }

    pub(crate) fn openers(&self, not_first: &[u8]) -> Argument {
        let mut openers = [0; 255];
        let allowed: usize = rule::list::find_openers(&self.values(), not_first, &mut openers);
        assert_ne!(allowed, 0, "every item is barred from coming first");
        table("openers", "The positions of the items that may come first.", &openers[..allowed])
    }
}
