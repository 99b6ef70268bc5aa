//! Every cell once, without a list.

use crate::range::up_to_wide;
use crate::state::{impl_selector, Plain};
use crate::Source;

/// Taps of a right-shifting Galois LFSR of full period, for each width from 1 to 16 bits.
const TAPS: [u16; 16] = [
    0x1, 0x3, 0x6, 0xC, 0x14, 0x30, 0x60, 0xB8, 0x110, 0x237, 0x500, 0xE08, 0x1C80, 0x3802, 0x6000,
    0xD008,
];

/// Visits each of `COUNT` cells once, in scattered order, in five bytes of state.
///
/// The order is one fixed loop for each `COUNT`, and a reset draws where to enter it. After a
/// pass's last cell the same pass begins again.
///
/// ```
/// let mut rng: nespick::Lfsr = nespick::Lfsr::new(1);
/// let mut screen = [b'#'; 960];
/// let mut dissolve = nespick::Sweep::<960>::new();
/// dissolve.reset(&mut rng);
/// while !dissolve.is_done() {
///     screen[usize::from(dissolve.next())] = b' ';
/// }
/// assert_eq!(screen, [b' '; 960]);
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[repr(C)]
pub struct Sweep<const COUNT: u16> {
    /// The cell given last, low byte first.
    current: [u8; 2],
    /// The cell that ends a pass.
    last: [u8; 2],
    /// 0 until the first draw, when `current` equals `last` without a pass having ended. Then 1.
    started: u8,
}

impl<const COUNT: u16> Sweep<COUNT> {
    /// The narrowest register with `COUNT` states.
    const BITS: u32 = {
        assert!(COUNT >= 1, "a sweep must have at least one cell");
        u16::BITS - COUNT.leading_zeros()
    };
    const TOP: u16 = 1 << (Self::BITS - 1);
    const FEEDBACK: u16 = TAPS[Self::BITS as usize - 1] ^ Self::TOP;

    /// A pass that will end on cell 0. `COUNT` is 1 to 65,535.
    pub const fn new() -> Self {
        // Naming the constant runs its checks.
        let _ = Self::BITS;
        Self { current: [0; 2], last: [0; 2], started: 0 }
    }

    /// Starts a pass that will end on a random cell.
    #[inline]
    pub fn reset(&mut self, source: &mut impl Source) {
        let last: [u8; 2] = (up_to_wide(source, usize::from(COUNT - 1)) as u16).to_le_bytes();
        *self = Self { current: last, last, started: 0 };
    }

    /// The next cell. It draws nothing.
    #[inline(always)]
    #[expect(clippy::should_implement_trait, reason = "every selector's draw is called `next`")]
    pub fn next(&mut self) -> u16 {
        self.started = 1;
        // The register is kept complemented. Its stuck state is then all ones, which is no cell.
        // Only a step that sets the top bit can leave the cells.
        if Self::BITS <= 8 {
            let mut cell: u8 = self.current[0];
            loop {
                if cell & 1 == 0 {
                    cell = (cell >> 1) ^ Self::FEEDBACK as u8;
                    break;
                }
                cell = (cell >> 1) | Self::TOP as u8;
                if cell < COUNT as u8 {
                    break;
                }
            }
            self.current[0] = cell;
            return cell.into();
        }
        let mut cell = u16::from_le_bytes(self.current);
        loop {
            if cell & 1 == 0 {
                cell = (cell >> 1) ^ Self::FEEDBACK;
                break;
            }
            cell = (cell >> 1) | Self::TOP;
            if cell < COUNT {
                break;
            }
        }
        self.current = cell.to_le_bytes();
        cell
    }

    /// Whether the cell given last ended a pass.
    #[inline(always)]
    pub fn is_done(&self) -> bool {
        self.current[0] == self.last[0]
            && (Self::BITS <= 8 || self.current[1] == self.last[1])
            && self.started != 0
    }
}

// SAFETY: five bytes.
unsafe impl<const COUNT: u16> Plain for Sweep<COUNT> {
    fn is_valid(&self) -> bool {
        let (current, last) = (u16::from_le_bytes(self.current), u16::from_le_bytes(self.last));
        current < COUNT
            && last < COUNT
            && (self.started == 1 || (self.started == 0 && current == last))
    }
}

impl_selector!([const COUNT: u16] Sweep<COUNT>);
