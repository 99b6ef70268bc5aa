//! One selector, compiled, measured and ready to call.

use std::ops::Range;

use nespick_cycles::{Cpu, Registers, Timing};
use nespick_engine::kinds::Machine;
use nespick_engine::measure::{self, Cost, Costs, Linked};
use nespick_engine::unit::{Array, Unit, Verb, Width};
use nespick_engine::{Spec, compile};

/// Each profile of `fair16`, and with it every other setting that changes the code.
pub const SETTINGS: [&str; 4] = [
    "generator = 'fair16'\nalign_tables = true\npreserve = []",
    "generator = 'fair16'\nprofile = 'small'\ninline = false",
    "generator = 'fair16'\npreserve = ['x', 'y']",
    "generator = 'fair16'\nprofile = 'small'",
];
pub const FAIR32: &str = "generator = 'fair32'";

/// Every state that `fair16` goes round.
pub fn every_state() -> impl Iterator<Item = u16> {
    (0..=u16::MAX).filter(|state| state.to_le_bytes() != nespick::rule::fair16::STUCK)
}

/// `keys` are those of one selector, with `; ` between them.
pub fn spec(settings: &str, keys: &str) -> Spec {
    let keys = keys.replace("; ", "\n");
    let text = format!("{settings}\nsegments.bss = 'WORK'\n[selectors.s]\n{keys}");
    Spec::parse(&text).unwrap_or_else(|mistake| panic!("{text}\n{mistake}"))
}

pub struct Rig {
    pub title: String,
    pub spec: Spec,
    pub cpu: Cpu,
    pub dice: fastrand::Rng,
    /// What calls put in X, if the selector has instances.
    pub instance: u8,
    linked: Linked,
    costs: Costs,
}

impl Rig {
    pub fn new(settings: &str, keys: &str) -> Self {
        let (title, spec) = (format!("{keys}; {settings}"), spec(settings, keys));
        let linked = Linked::new(&spec, &compile(&spec).unwrap()).unwrap();
        let costs = measure::measure_on(&spec, &linked);
        let costs = costs.unwrap_or_else(|error| panic!("{title}: {error:#}"));
        let (cpu, dice) = (Cpu::new(&linked.image), fastrand::Rng::with_seed(7));
        Self { title, spec, cpu, dice, instance: 0, linked, costs }
    }

    pub fn unit(&self) -> &Unit {
        &self.spec.selectors[0].unit
    }

    pub fn cost(&self, symbol: &str) -> &Cost {
        self.costs.get(symbol).unwrap()
    }

    pub fn address(&self, symbol: &str) -> u16 {
        self.linked.symbols[symbol]
    }

    fn bytes(&self, symbol: &str, len: usize) -> Range<usize> {
        let start = usize::from(self.address(symbol));
        start..start + len
    }

    pub fn state(&mut self) -> &mut [u8] {
        let state = self.bytes("s_state", self.unit().all_state_bytes());
        &mut self.cpu.ram()[state]
    }

    /// The generator's state is the first thing in the zero page. This sets its first two bytes.
    pub fn run(&mut self, entry: u16, generator: u16, registers: Registers) -> (Registers, Timing) {
        self.cpu.ram()[..2].copy_from_slice(&generator.to_le_bytes());
        self.cpu.call(entry, registers, 5_000_000).unwrap()
    }

    /// Calls a routine from a random state of the generator, and checks it against its cost.
    pub fn checked_call(&mut self, verb: Verb, input: u16) -> (Registers, Timing) {
        assert_eq!(self.address("rng_state"), 0);
        let symbol = format!("s_{}", verb.name());
        let [a, x, y, flags] = self.dice.u32(..).to_le_bytes();
        let mut registers = Registers { a, x, y, flags };
        match self.unit().routine(verb).unwrap().input.as_ref().map(|input| input.width) {
            Some(Width::Word) => [registers.a, registers.x] = input.to_le_bytes(),
            Some(Width::Byte) => registers.a = input as u8,
            None => {}
        }
        registers.x = self.unit().instances.map_or(registers.x, |_| self.instance);
        let generator = self.dice.u16(0x100..);
        let (result, timing) = self.run(self.address(&symbol), generator, registers);
        let cost = self.cost(&symbol);
        assert!(
            (cost.min..=cost.worst).contains(&timing.cycles) && timing.bound <= cost.bound,
            "{symbol} of {}: {timing:?} against {cost:?}",
            self.title
        );
        (result, timing)
    }

    pub fn start(&mut self) {
        self.spec.selectors[0].kind.clone().start(self);
    }

    pub fn draw(&mut self) {
        self.spec.selectors[0].kind.clone().draw(self);
    }
}

impl Machine for Rig {
    fn call(&mut self, verb: Verb, input: u16) -> u16 {
        let (result, _) = self.checked_call(verb, input);
        match self.unit().routine(verb).unwrap().output.as_ref().map(|output| output.width) {
            Some(Width::Word) => result.word(),
            _ => result.a.into(),
        }
    }

    fn array(&mut self) -> &mut [u8] {
        let array = match &self.unit().array {
            Some(Array::Board { bytes }) => self.bytes("s_board", *bytes),
            Some(Array::Outside { symbol, bytes }) => self.bytes(symbol, *bytes),
            Some(Array::Answers { bytes, .. }) => 0x7000..0x7000 + bytes,
            None => 0..0,
        };
        &mut self.cpu.ram()[array]
    }
}
