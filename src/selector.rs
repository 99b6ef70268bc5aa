//! The verbs that every selector has.

use crate::{Source, State};

/// Any selector that needs nothing but a source, for code that should work with them all.
///
/// ```
/// use nespick::{Bag, Lru, Rng, Selector};
///
/// fn opening(selector: &mut impl Selector<Output = u8>, rng: &mut Rng) -> Vec<u8> {
///     selector.reset(rng);
///     selector.iter(rng).take(3).collect()
/// }
///
/// let mut rng = Rng::new(1);
/// assert!(opening(&mut Bag::<7>::new(), &mut rng).iter().all(|&piece| piece < 7));
/// assert!(opening(&mut Lru::<12, 1>::new(), &mut rng) == [0, 1, 2]);
/// ```
pub trait Selector: State {
    /// What a draw gives.
    type Output;

    /// Every result, taken as an index, is below this.
    const LIMIT: usize = usize::MAX;

    /// Starts afresh. It draws only if the first result would otherwise be fixed.
    fn reset(&mut self, source: &mut (impl Source + ?Sized));

    /// Gives the next result.
    fn next(&mut self, source: &mut (impl Source + ?Sized)) -> Self::Output;

    /// Gives the entry of `values` at the next result. Too few values are a compile error.
    ///
    /// ```
    /// use nespick::{NoRepeat, Rng, Selector};
    ///
    /// const TAUNTS: [&str; 3] = ["HA", "TOO SLOW", "MISSED"];
    /// let mut rng = Rng::new(1);
    /// let mut taunts = NoRepeat::<{ TAUNTS.len() }>::from_rng(&mut rng);
    /// assert_ne!(taunts.next_from(&TAUNTS, &mut rng), taunts.next_from(&TAUNTS, &mut rng));
    /// ```
    #[inline(always)]
    fn next_from<'a, T, const N: usize>(
        &mut self,
        values: &'a [T; N],
        source: &mut (impl Source + ?Sized),
    ) -> &'a T
    where
        Self::Output: Into<usize>,
    {
        const { assert!(N >= 1 && N >= Self::LIMIT, "there must be a value for each result") };
        // Never cut in fact, but the compiler cannot know that and would bring in a panic.
        &values[self.next(source).into().min(N - 1)]
    }

    /// The results, without end.
    #[inline(always)]
    fn iter(&mut self, source: &mut (impl Source + ?Sized)) -> impl Iterator<Item = Self::Output> {
        core::iter::repeat_with(move || self.next(source))
    }
}

/// Declares an enum whose variants a selector can pick, with `ALL` and `COUNT` to list them.
///
/// It derives `Debug`, `Clone`, `Copy`, `PartialEq`, `Eq` and `Hash`.
///
/// ```
/// use nespick::{Bag, Rng, Selector};
///
/// nespick::variants!(pub enum Piece { I, J, L, O, S, T, Z });
///
/// let mut rng = Rng::new(1);
/// let mut pieces = Bag::<{ Piece::COUNT }>::from_rng(&mut rng);
/// let dealt = [(); 7].map(|()| *pieces.next_from(&Piece::ALL, &mut rng));
/// assert!(dealt.contains(&Piece::T));
/// ```
#[macro_export]
macro_rules! variants {
    ($(#[$attribute:meta])* $visibility:vis enum $name:ident {
        $($(#[$variant_attribute:meta])* $variant:ident $(= $value:expr)?),+ $(,)?
    }) => {
        $(#[$attribute])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        $visibility enum $name {
            $($(#[$variant_attribute])* $variant $(= $value)?),+
        }

        impl $name {
            /// How many variants there are.
            pub const COUNT: usize = [$(Self::$variant),+].len();
            /// The variants, in the order written.
            pub const ALL: [Self; Self::COUNT] = [$(Self::$variant),+];
        }
    };
}

/// Implements [`State`] and `Default` for `[generics] Type`, which has `new` and `is_valid`.
///
/// With `=> Output, below LIMIT, reset(source)` it adds [`Selector`] and `from_rng`, by the type's own
/// `next` and `reset`. The limit may be left out, and so is `source` for a `reset` that takes none.
macro_rules! impl_selector {
    ([$($generics:tt)*] $type:ty) => {
        $crate::state::impl_state!([$($generics)*] $type = Self::new());

        impl<$($generics)*> Default for $type {
            fn default() -> Self {
                Self::new()
            }
        }
    };
    ([$($generics:tt)*] $type:ty => $output:ty, $(below $limit:expr,)? reset($($source:ident)?)) => {
        impl_selector!([$($generics)*] $type);

        impl<$($generics)*> $type {
            /// [`new`](Self::new) and then [`reset`](Self::reset), so that it is ready to use.
            #[inline]
            pub fn from_rng(source: &mut (impl $crate::Source + ?Sized)) -> Self {
                let mut selector = Self::new();
                $crate::Selector::reset(&mut selector, source);
                selector
            }
        }

        impl<$($generics)*> $crate::Selector for $type {
            type Output = $output;
            $(const LIMIT: usize = $limit;)?

            #[inline]
            fn reset(&mut self, _source: &mut (impl $crate::Source + ?Sized)) {
                $(let $source = _source;)?
                Self::reset(self, $($source)?)
            }

            #[inline(always)]
            fn next(&mut self, source: &mut (impl $crate::Source + ?Sized)) -> $output {
                Self::next(self, source)
            }
        }
    };
}

pub(crate) use impl_selector;
