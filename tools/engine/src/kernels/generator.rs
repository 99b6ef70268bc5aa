use nespick::Source;
use nespick::rule::{fair16, fair32};

use super::{Draw, Own};

kernels! {
    fn fair16_fast(state: &mut [u8; 2], table: &[u8; 256]) -> u8 {
        fair16::fast(state, table)
    }

    fn fair16_small(state: &mut [u8; 2]) -> u8 {
        fair16::small(state)
    }

    fn fair16_unstick(state: &mut [u8; 2]) {
        fair16::unstick(state)
    }

    /// A seed, but for its stir of 0.
    fn fair16_fold(mut own: Own<2>, seed: u16) {
        *own.state() = seed.to_be_bytes();
        let byte: u8 = own.next_byte();
        own.state()[1] ^= byte;
    }

    fn fair16_fork(state: &mut [u8; 2], mut source: Draw) {
        fair16::fork(state, &mut source)
    }

    fn fair16_stir(mut own: Own<2>, byte: u8) {
        fair16::leave_stuck(own.state());
        fair16::skip(&mut own, byte);
    }

    fn fair32_next(state: &mut [u8; 5]) -> u8 {
        fair32::next(state)
    }

    fn fair32_fork(state: &mut [u8; 5], mut source: Draw) {
        fair32::fork(state, &mut source)
    }

    fn fair32_seed(mut own: Own<5>, seed: u16) {
        *own.state() = fair32::spread(seed);
        let mut draws: u8 = fair32::SEED_DRAWS;
        while draws != 0 {
            own.next_byte();
            draws -= 1;
        }
    }

    fn fair32_stir(mut own: Own<5>, byte: u8) {
        fair32::add_in(own.state(), byte);
        own.next_byte();
    }
}
