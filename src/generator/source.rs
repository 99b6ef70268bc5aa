//! Where selectors get their bytes.

/// A supply of evenly spread bytes: an [`Rng`](crate::Rng), or any closure that returns one.
/// A `&mut dyn Source` does wherever one is asked for.
///
/// Selectors redraw a byte that they cannot use, so a source stuck on one value can keep them
/// waiting for ever. Zero is the exception: every selector accepts it.
///
/// ```
/// let mut script = [7, 4].into_iter();
/// let mut source = || script.next().unwrap();
/// assert_eq!(nespick::below::<6>(&mut source), 4); // 7 is too large, so it draws again
/// ```
pub trait Source {
    /// Draws one byte.
    fn next_byte(&mut self) -> u8;

    /// Called before a redraw that a stuck `fair16` would cause for ever. Only an export needs it,
    /// since assembly can load any state.
    #[doc(hidden)]
    #[inline(always)]
    fn unstick(&mut self) {}
}

impl<F: FnMut() -> u8> Source for F {
    #[inline(always)]
    fn next_byte(&mut self) -> u8 {
        self()
    }
}
