//! The implementations that a script can be played on: the library, and 6502 code.

use std::ops::Range;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use nespick::Source;
use nespick_cycles::Cpu;
use nespick_engine::Spec;
use nespick_engine::spec::{AnyRng, Generator};
use nespick_engine::unit::{Routine, Unit, Verb, Width};
use nespick_harness::{Console, Registers};
use nespick_lower::{Image, Preserve};

use crate::bench::CYCLE_LIMIT;
use crate::script::{Part, Side};

/// One unit on this machine.
pub struct Host {
    generator: &'static Generator,
    /// Whether the unit is the generator itself.
    is_generator: bool,
    unit: Unit,
    rng: AnyRng,
    state: Vec<u8>,
    array: Vec<u8>,
}

impl Host {
    pub fn new(spec: &Spec, unit: &Unit) -> Self {
        Self {
            generator: spec.shared_generator(),
            is_generator: unit.routine(Verb::Seed).is_some(),
            unit: unit.clone(),
            rng: AnyRng::new(spec.shared_generator(), 0),
            state: vec![0; unit.all_state_bytes()],
            array: vec![0; unit.array_bytes()],
        }
    }
}

impl Side for Host {
    fn call(&mut self, routine: &Routine, instance: u8, input: u16) -> Result<u16> {
        let state = (&mut self.state[..], instance);
        match routine.verb {
            Verb::Seed => self.rng = AnyRng::new(self.generator, input),
            Verb::Stir => self.rng.stir(input as u8),
            _ if self.is_generator => return Ok(self.rng.next_byte().into()),
            _ => return Ok(self.unit.run(routine, state, &mut self.array, input, &mut self.rng)),
        }
        Ok(0)
    }

    fn memory(&mut self, part: Part) -> &mut [u8] {
        match part {
            Part::State if !self.is_generator => &mut self.state,
            Part::Generator | Part::State => self.rng.state_mut(),
            Part::Array => &mut self.array,
        }
    }
}

/// A 6502 with a program in it.
pub trait Processor {
    /// Calls the routine at `address`.
    fn run(&mut self, address: u16, registers: Registers) -> Result<Registers>;

    /// Memory from address 0.
    fn ram(&mut self) -> &mut [u8];
}

impl Processor for Console {
    fn run(&mut self, address: u16, registers: Registers) -> Result<Registers> {
        Ok(self.call(address, registers, CYCLE_LIMIT)?.registers)
    }

    fn ram(&mut self) -> &mut [u8] {
        self.ram_mut()
    }
}

impl Processor for Cpu {
    fn run(&mut self, address: u16, registers: Registers) -> Result<Registers> {
        Ok(self.call(address, registers, CYCLE_LIMIT)?.0)
    }

    fn ram(&mut self) -> &mut [u8] {
        self.ram()
    }
}

/// The engine's own 6502, which is several times as quick as a console, with `image` in it.
pub fn quick_cpu(image: &Image) -> Cpu {
    Cpu::new(&nespick_cycles::Image::new(0, &image.memory))
}

/// One unit on a 6502. Calls get junk in the registers that carry nothing, and fail if they change
/// one that the spec preserves, or leave flags that do not describe their byte.
pub struct Compiled<'a, P> {
    processor: &'a mut P,
    routines: Vec<(Verb, u16)>,
    has_instances: bool,
    preserve: Preserve,
    /// Where each [`Part`] is.
    pub parts: [Range<usize>; 3],
    junk: Rng,
}

impl<'a, P: Processor> Compiled<'a, P> {
    /// `image` is what `processor` holds.
    pub fn new(processor: &'a mut P, image: &Image, spec: &Spec, unit: &Unit) -> Result<Self> {
        let own = |ending: &str| unit.symbol(&spec.prefix, ending);
        let place = |symbol: &str, bytes: usize| -> Result<Range<usize>> {
            let start: usize = if bytes == 0 { 0 } else { image.address(symbol)?.into() };
            Ok(start..start + bytes)
        };
        let array: String = unit.array_symbol(&spec.prefix).unwrap_or_default();
        let entry = |routine: &Routine| {
            Some((routine.verb, image.address(&own(routine.verb.name())).ok()?))
        };
        Ok(Self {
            processor,
            routines: unit.routines.iter().filter_map(entry).collect(),
            has_instances: unit.instances.is_some(),
            preserve: spec.preserve,
            parts: [
                place(&format!("{}rng_state", spec.prefix), spec.shared_generator().fields.len())?,
                place(&own("state"), unit.all_state_bytes())?,
                place(&array, unit.array_bytes())?,
            ],
            junk: Rng::with_seed(1),
        })
    }
}

impl<P: Processor> Side for Compiled<'_, P> {
    fn call(&mut self, routine: &Routine, instance: u8, input: u16) -> Result<u16> {
        let entry = self.routines.iter().find(|(verb, _)| *verb == routine.verb);
        let &(_, address) = entry.context("the routine is missing")?;
        let [a, x, y, flags] = self.junk.u32(..).to_le_bytes();
        let (mut given, [low, high]) = (Registers { a, x, y, flags }, input.to_le_bytes());
        match routine.input.as_ref().map(|input| input.width) {
            Some(Width::Byte) => given.a = low,
            Some(Width::Word) => (given.a, given.x) = (low, high),
            None => {}
        }
        if self.has_instances {
            given.x = instance;
        }
        let left: Registers = self.processor.run(address, given)?;
        let width: Option<Width> = routine.output.as_ref().map(|output| output.width);
        let keeps_x: bool = self.preserve.x && width != Some(Width::Word);
        ensure!(!keeps_x || left.x == given.x, "it changes X");
        ensure!(!self.preserve.y || left.y == given.y, "it changes Y");
        let flags: u8 = (left.a & 0x80) | u8::from(left.a == 0) << 1;
        ensure!(
            width != Some(Width::Byte) || left.flags & 0x82 == flags,
            "Z and N are not those of A"
        );
        Ok(match width {
            Some(Width::Byte) => left.a.into(),
            Some(Width::Word) => left.word(),
            None => 0,
        })
    }

    fn memory(&mut self, part: Part) -> &mut [u8] {
        &mut self.processor.ram()[self.parts[part as usize].clone()]
    }
}
