//! Every cell once, without a list.

pub mod rule;

use crate::rule::sweep::{self, Order, Pass};
use crate::selector::impl_selector;
use crate::{Selector, Source};

/// Visits each of `COUNT` cells once, in scattered order, in five bytes of state.
///
/// The order is one fixed loop for each `COUNT`, and a reset draws where to enter it. After a
/// pass's last cell the same pass begins again.
///
/// ```
/// let mut rng = nespick::Rng::new(1);
/// let mut screen = [b'#'; 960];
/// let mut dissolve = nespick::Sweep::<960>::new();
/// dissolve.reset(&mut rng);
/// while !dissolve.is_done() {
///     screen[usize::from(dissolve.next())] = b' ';
/// }
/// assert_eq!(screen, [b' '; 960]);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub struct Sweep<const COUNT: u16> {
    pass: Pass,
}

impl<const COUNT: u16> Sweep<COUNT> {
    const ORDER: Order = Order::new(COUNT);

    /// A pass that will end on cell 0. `COUNT` is 1 to 65,535.
    pub const fn new() -> Self {
        // Naming the constant runs its checks.
        let _ = Self::ORDER;
        Self { pass: Pass { current: [0; 2], last: [0; 2], started: 0 } }
    }

    /// A pass that will end on a random cell.
    #[inline]
    pub fn from_rng(source: &mut (impl Source + ?Sized)) -> Self {
        let mut sweep = Self::new();
        sweep.reset(source);
        sweep
    }

    /// Starts a pass that will end on a random cell.
    #[inline]
    pub fn reset(&mut self, source: &mut (impl Source + ?Sized)) {
        sweep::reset(&mut self.pass, COUNT, source);
    }

    /// The next cell. It draws nothing.
    #[inline(always)]
    #[expect(clippy::should_implement_trait, reason = "every selector's draw is called `next`")]
    pub fn next(&mut self) -> u16 {
        sweep::next(&mut self.pass, Self::ORDER)
    }

    /// Whether the cell given last ended a pass.
    #[inline(always)]
    pub fn is_done(&self) -> bool {
        sweep::is_done(&self.pass, COUNT)
    }

    /// The cells that are left of this pass, which are none if it [`is_done`](Self::is_done).
    #[inline]
    pub fn rest(&mut self) -> impl Iterator<Item = u16> + '_ {
        core::iter::from_fn(|| (!self.is_done()).then(|| self.next()))
    }

    fn is_valid(&self) -> bool {
        let Pass { current, last, started } = self.pass;
        let (current, last) = (u16::from_le_bytes(current), u16::from_le_bytes(last));
        current < COUNT && last < COUNT && (started == 1 || (started == 0 && current == last))
    }
}

impl<const COUNT: u16> Selector for Sweep<COUNT> {
    type Output = u16;
    const LIMIT: usize = COUNT as usize;

    #[inline]
    fn reset(&mut self, source: &mut (impl Source + ?Sized)) {
        Self::reset(self, source)
    }

    #[inline(always)]
    fn next(&mut self, _: &mut (impl Source + ?Sized)) -> u16 {
        Self::next(self)
    }
}

impl_selector!([const COUNT: u16] Sweep<COUNT>);
