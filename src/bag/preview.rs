//! A bag that shows several deals ahead.

use crate::rule::preview;
use crate::selector::impl_selector;
use crate::{list, Bag, Counting, Empty, List, Source};

/// A [`Bag`] whose next `PREVIEW` deals can be seen, across a refill too.
///
/// The other parameters are the bag's. With a generator to itself, it deals what the bag would.
///
/// ```
/// let mut rng = nespick::Rng::new(1);
/// let mut pieces = nespick::PreviewBag::<7, 4>::new();
/// pieces.reset(&mut rng);
///
/// let shown = *pieces.preview();
/// assert_eq!([(); 4].map(|()| pieces.next(&mut rng)), shown);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub struct PreviewBag<
    const N: usize,
    const PREVIEW: usize,
    L: List = Counting,
    const NO_REPEAT: bool = false,
    NotFirst: List = Empty,
> {
    bag: Bag<N, L, NO_REPEAT, NotFirst>,
    queue: [u8; PREVIEW],
}

impl<const N: usize, const PREVIEW: usize, L: List, const NO_REPEAT: bool, NotFirst: List>
    PreviewBag<N, PREVIEW, L, NO_REPEAT, NotFirst>
{
    /// A full bag. `N` and `PREVIEW` are 1 to 255.
    ///
    /// Its first deals are not shuffled; [`reset`](Self::reset) draws them instead.
    pub const fn new() -> Self {
        const {
            assert!(PREVIEW >= 1 && PREVIEW <= 255, "a preview must show 1 to 255 deals");
            let mut new = Self { bag: Bag::new(), queue: [0; PREVIEW] };
            let mut slot: usize = 0;
            while slot < PREVIEW {
                new.queue[slot] = new.bag.deal_unshuffled();
                slot += 1;
            }
            new
        }
    }

    /// Puts every item back, and draws the first deals.
    #[inline]
    pub fn reset(&mut self, source: &mut (impl Source + ?Sized)) {
        self.bag.reset(source);
        preview::fill(&mut self.queue, || self.bag.next(source));
    }

    /// The deal that is `ahead` after the next, or `None` if that is beyond the preview.
    #[inline(always)]
    pub fn peek(&self, ahead: u8) -> Option<u8> {
        self.queue.get(usize::from(ahead)).copied()
    }

    /// The next deals, soonest first.
    #[inline(always)]
    pub const fn preview(&self) -> &[u8; PREVIEW] {
        &self.queue
    }

    /// How many deals this round has left, from `N` down to 1. Those in the preview count.
    #[inline(always)]
    pub const fn left(&self) -> u8 {
        self.bag.left_before(const { (PREVIEW % N) as u8 })
    }

    /// Deals an item, and brings one more into view.
    #[inline(always)]
    pub fn next(&mut self, source: &mut (impl Source + ?Sized)) -> u8 {
        preview::push(&mut self.queue, self.bag.next(source))
    }

    fn is_valid(&self) -> bool {
        self.bag.is_valid()
            && self.queue.iter().all(|&deal| list::count(self.bag.items(), deal) != 0)
    }
}

impl_selector!(
    [const N: usize, const PREVIEW: usize, L: List, const NO_REPEAT: bool, NotFirst: List]
    PreviewBag<N, PREVIEW, L, NO_REPEAT, NotFirst> => u8, below list::limit::<N, L>(), reset(source)
);
