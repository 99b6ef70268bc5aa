use nespick::rule::generator;

kernels! {
    fn generator_scramble(state: &mut [u8; 2], seed: u16) {
        *state = generator::scramble(seed);
    }

    fn generator_mix_in(state: &mut [u8; 2], byte: u8) {
        generator::mix_in(state, byte)
    }

    fn generator_unstick(state: &mut [u8; 2]) {
        generator::unstick(state)
    }

    fn fair16_fast(state: &mut [u8; 2], table: &[u8; 256]) -> u8 {
        generator::fair16_fast(state, table)
    }

    fn fair16_small(state: &mut [u8; 2]) -> u8 {
        generator::fair16_small(state)
    }

    fn galois16_fast(state: &mut [u8; 2], low_table: &[u8; 256], high_table: &[u8; 256]) -> u8 {
        generator::galois16_fast(state, low_table, high_table)
    }

    fn galois16_small(state: &mut [u8; 2]) -> u8 {
        generator::galois16_small(state)
    }
}
