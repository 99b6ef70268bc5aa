use core::sync::atomic::{Ordering, compiler_fence};
use nespick::rule::fine_pity::{self, Fine, Ramp};

use nespick::{Source, rule};

use super::Draw;

/// Keeps each draw apart from the work around it, which would otherwise have to wait in registers.
#[inline(always)]
fn afresh(source: &mut impl Source) -> impl Source + '_ {
    || {
        compiler_fence(Ordering::SeqCst);
        source.next_byte()
    }
}

kernels! {
    fn pity_init(chance: &mut [u8; 2]) {
        rule::pity::reset(chance)
    }

    fn pity_next(chance: &mut [u8; 2], step: u16, last: u16, mut source: Draw) -> u8 {
        rule::pity::next(chance, step, last, &mut afresh(&mut source)).into()
    }

    fn fine_pity_init(chance: &mut [u8; 3]) {
        fine_pity::reset_fine(chance)
    }

    fn fine_pity_next(
        chance: &mut [u8; 3], step: u16, step_fraction: u8, last: u16, last_fraction: u8, mut source: Draw,
    ) -> u8 {
        let joined = |whole: u16, fraction: u8| u32::from(whole) << 8 | u32::from(fraction);
        let fine = Fine { step: joined(step, step_fraction), last: joined(last, last_fraction) };
        fine_pity::next_fine(chance, fine, &mut afresh(&mut source)).into()
    }

    fn ramp_pity_init(state: &mut [[u8; 2]; 2]) {
        fine_pity::reset_ramp(state)
    }

    fn ramp_pity_next(state: &mut [[u8; 2]; 2], base: u16, flat: u16, step: u16, last: u16, mut source: Draw) -> u8 {
        fine_pity::next_ramp(state, Ramp { base, flat, step, last }, &mut source).into()
    }
}
