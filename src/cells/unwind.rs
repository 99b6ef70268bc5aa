//! Keeps a state valid when the game's own code panics in the middle of a change to it.

/// Gives the result of `change`, and runs `repair` if that unwinds. Where panics abort, as on the
/// console, `repair` takes no code.
#[inline(always)]
pub(crate) fn repairing<S, R>(
    state: &mut S,
    change: impl FnOnce(&mut S) -> R,
    repair: impl FnMut(&mut S),
) -> R {
    let guard = Guard { state, repair };
    let result = change(guard.state);
    core::mem::forget(guard);
    result
}

struct Guard<'a, S, F: FnMut(&mut S)> {
    state: &'a mut S,
    repair: F,
}

impl<S, F: FnMut(&mut S)> Drop for Guard<'_, S, F> {
    fn drop(&mut self) {
        (self.repair)(self.state);
    }
}
