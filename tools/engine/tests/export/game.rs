//! A game that calls every routine of an export, and what the host library says it should see.

use nespick_engine::export::{self, File, Syntax};
use nespick_engine::measure::Costs;
use nespick_engine::unit::{Array, Output, Routine, Unit, Verb, Width};
use nespick_engine::{Spec, compile};
use nespick_harness::{Console, Registers, Setup, nrom_image};
use nespick_lower::{Assembly, Image, Placement};

/// The game writes each result here.
pub const PORT: u16 = 0x5000;
/// Where the game's own routine lies. The export lies at $8000.
pub const ENTRY: u16 = 0xC000;
pub const ZERO_PAGE: u8 = 0x20;
pub const RAM: u16 = 0x0200;
/// What the start of each of the game's arrays holds.
pub const CONTENTS: [u8; 12] = [0, 7, 0, 0, 200, 1, 0, 4, 9, 0, 3, 8];

const ROUNDS: usize = 10;

pub struct Game {
    pub spec: Spec,
    pub units: Vec<Unit>,
    pub assembly: Assembly,
    pub steps: Vec<Step>,
    /// Each array's name and address.
    pub arrays: Vec<(String, u16)>,
}

/// One call.
pub struct Step {
    pub symbol: String,
    pub input: Option<(Width, u16)>,
    pub instance: Option<u8>,
    pub output: Option<Output>,
    /// What the host library gives.
    pub result: u16,
}

/// The memory of the host's run.
struct Host {
    generator: Vec<u8>,
    states: Vec<Vec<u8>>,
    arrays: Vec<(String, Vec<u8>)>,
}

impl Game {
    /// `settings` go at the top of the spec. The array `alive` lies at `alive`.
    pub fn new(settings: &str, alive: u16) -> Self {
        let text = format!("{settings}\n{}", include_str!("every_kind.toml"));
        let spec = Spec::parse(&text).unwrap();
        let arrays = vec![("alive".into(), alive), ("deck".into(), 0x0600)];
        let (units, assembly) = (spec.units(), compile(&spec).unwrap());
        let mut game = Self { spec, units, assembly, steps: Vec::new(), arrays };
        game.steps = game.play();
        game
    }

    fn play(&self) -> Vec<Step> {
        let array = |name: &String| (name.clone(), [&CONTENTS[..], &[0; 244]].concat());
        let mut host = Host {
            generator: vec![0; self.spec.generator.fields.len()],
            states: self.units.iter().map(|unit| vec![0; unit.all_state_bytes()]).collect(),
            arrays: self.arrays.iter().map(|(name, _)| array(name)).collect(),
        };
        let mut random = fastrand::Rng::with_seed(1);
        let mut steps: Vec<Step> = Vec::new();
        for round in 0..=ROUNDS {
            for (index, unit) in self.units.iter().enumerate() {
                let is_due = |routine: &&Routine| {
                    matches!(routine.verb, Verb::Seed | Verb::Init) == (round == 0)
                        && self.spec.exports(unit, routine.verb)
                };
                for routine in unit.routines.iter().filter(is_due) {
                    let instances: Vec<Option<u8>> = match unit.instances {
                        None => vec![None],
                        Some(count) if round == 0 => (0..count).map(Some).collect(),
                        Some(_) if round == ROUNDS / 2 => vec![Some(200)],
                        Some(count) => vec![Some(random.u8(..count))],
                    };
                    for instance in instances {
                        let input = routine.input.as_ref();
                        let input = input.map(|it| (it.width, random.u16(it.usual.clone())));
                        let value: u16 = input.map_or(0, |(_, value)| value);
                        steps.push(Step {
                            symbol: unit.symbol(&self.spec.prefix, routine.verb.name()),
                            input,
                            instance,
                            output: routine.output.clone(),
                            result: host.call(&self.units, index, routine, value, instance),
                        });
                    }
                }
            }
        }
        steps
    }

    pub fn files(&self, syntax: Syntax) -> Vec<File> {
        export::files(&self.spec, &self.assembly, &Costs::default(), syntax).unwrap()
    }

    /// The export, by our own encoder.
    pub fn image(&self) -> Image {
        let outside = self.arrays.iter().cloned().collect();
        let placement =
            Placement { zeropage: ZERO_PAGE, ram: RAM, outside, ..Placement::default() };
        self.assembly.encode(&placement).unwrap()
    }

    /// The game's routine, which all three assemblers read alike. Last, it writes each constant.
    pub fn in_assembly(&self) -> String {
        let mut code: Vec<String> = Vec::new();
        for (name, _) in &self.arrays {
            for (index, byte) in CONTENTS.iter().enumerate() {
                code.extend([format!("lda #{byte}"), format!("sta {name}+{index}")]);
            }
        }
        for step in &self.steps {
            let Registers { a, x, .. } = step.registers(Registers::default());
            code.extend([format!("lda #{a}"), format!("ldx #{x}"), format!("jsr {}", step.symbol)]);
            code.extend(
                ["sta", "stx"][..step.bytes().len()].iter().map(|it| format!("{it} {PORT}")),
            );
        }
        for (symbol, _) in self.constants() {
            code.extend([format!("lda #{symbol}"), format!("sta {PORT}")]);
        }
        code.iter().map(|line| format!("  {line}\n")).collect::<String>() + "  rts\n"
    }

    /// What that routine should write.
    pub fn expected(&self) -> Vec<u8> {
        let constants = self.constants().into_iter().map(|(_, value)| value);
        self.steps.iter().flat_map(Step::bytes).chain(constants).collect()
    }

    /// Some of the export's constants, and their values.
    pub fn constants(&self) -> Vec<(String, u8)> {
        let some = [("piece_I", 0), ("piece_Z", 6), ("loot_key", 2), ("pill_state_size", 8)];
        some.map(|(name, value)| (format!("{}{name}", self.spec.prefix), value)).into()
    }
}

impl Host {
    fn call(
        &mut self,
        units: &[Unit],
        index: usize,
        routine: &Routine,
        input: u16,
        instance: Option<u8>,
    ) -> u16 {
        let no_draws = &mut || unreachable!("the generator does not draw from another");
        if index == 0 {
            return routine.call.run(&mut self.generator, &mut [], input, no_draws);
        }
        let (unit, next) = (&units[index], &units[0].routine(Verb::Next).unwrap().call);
        let instance: u8 = instance.zip(unit.instances).map_or(0, |(it, count)| it.min(count - 1));
        let start: usize = usize::from(instance) * unit.state_bytes();
        let state: &mut [u8] = &mut self.states[index][start..][..unit.state_bytes()];
        let array: &mut [u8] = match &unit.array {
            Some(Array::Outside { symbol, .. }) => {
                &mut self.arrays.iter_mut().find(|(name, _)| name == symbol).unwrap().1
            }
            _ => &mut vec![0; unit.array_bytes()],
        };
        let source = &mut || next.run(&mut self.generator, &mut [], 0, no_draws) as u8;
        routine.call.run(state, array, input, source)
    }
}

impl Step {
    /// `others`, with the call's arguments put in.
    pub fn registers(&self, others: Registers) -> Registers {
        let [a, x] = match self.input {
            None => [others.a, others.x],
            Some((Width::Byte, value)) => [value as u8, others.x],
            Some((Width::Word, value)) => value.to_le_bytes(),
        };
        Registers { a, x: self.instance.unwrap_or(x), ..others }
    }

    /// What it should leave in A, and then X.
    pub fn bytes(&self) -> Vec<u8> {
        let count = self.output.as_ref().map_or(0, |it| 1 + usize::from(it.width == Width::Word));
        self.result.to_le_bytes()[..count].into()
    }
}

pub fn console(rom: &[u8]) -> Console {
    Console::new(&nrom_image(rom), Setup::CPU_ONLY).unwrap()
}

/// Calls the game's routine in 32 KB of `rom`, and gives what it writes.
pub fn run(rom: &[u8], entry: u16) -> Vec<u8> {
    let mut console = console(rom);
    console.watch_writes(PORT..=PORT);
    console.call(entry, Registers::default(), 5_000_000).unwrap();
    console.take_writes().iter().map(|write| write.value).collect()
}
