use nespick::{Balancer, rule};

use super::Draw;

kernels! {
    fn balancer_set(state: &mut [u8; 3], threshold: u8, step: u8, highest: u8) {
        *state = [threshold, step, highest];
    }

    fn balancer_alternate(balancer: &mut Balancer, mut source: Draw) {
        balancer.reset(1, &mut source)
    }

    fn balancer_reset(balancer: &mut Balancer, cap: u8, mut source: Draw) {
        balancer.reset(cap, &mut source)
    }

    fn balancer_next(balancer: &mut Balancer, mut source: Draw) -> u8 {
        balancer.next(&mut source).into()
    }

    fn fixed_balancer_next(threshold: &mut u8, step: u8, highest: u8, mut source: Draw) -> u8 {
        rule::balancer::next_fixed(threshold, step, highest, &mut source).into()
    }
}
