//! A game that calls every routine of an export, and what the host library says it should see.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock};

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

/// The game's constant, its generator's byte of state, and its scratch.
pub const OBJ_BOMB: u8 = 77;
pub const ROLLER: u16 = 0x07F0;
pub const SCRATCH: u16 = 0x0C;
/// Its routines come first, so that their addresses are known. Neither leaves flags that tell of A.
const ROUTINES: &str = "  jmp game_start
fits:\n  and #2\n  ldx #7\n  ldy #0\n  rts
roll8:\n  lda $07F0\n  clc\n  adc $07F0\n  clc\n  adc $07F0\n  clc\n  adc $07F0\n  clc\n  adc $07F0
  clc\n  adc #59\n  sta $07F0\n  ldy #0\n  rts
game_start:
";
/// `fits`, after that `jmp`.
pub const FITS: [u8; 7] = [0x29, 2, 0xA2, 7, 0xA0, 0, 0x60];

/// Settings that take the generator and the scratch from the game.
pub const OWN_PARTS: &str = "generator = { call = 'roll8' }\nscratch = 'temp'";

const ROUNDS: usize = 8;

pub struct Game {
    pub spec: Spec,
    pub units: Vec<Unit>,
    pub assembly: Assembly,
    pub steps: Vec<Step>,
    /// Each array's name and address.
    pub arrays: Vec<(String, u16)>,
    /// What the preview holds after all the steps.
    pub queue: Vec<u8>,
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

/// Several assemblers get the same games, and compiling is most of their time.
fn compiled(text: String, spec: &Spec) -> Assembly {
    static ALL: Mutex<BTreeMap<String, Arc<OnceLock<Assembly>>>> = Mutex::new(BTreeMap::new());
    let once = ALL.lock().unwrap().entry(text).or_default().clone();
    once.get_or_init(|| compile(spec).unwrap()).clone()
}

impl Game {
    /// `settings` go at the top of the spec. The array `alive` lies at `alive`.
    pub fn new(settings: &str, alive: u16) -> Self {
        let text = format!("{settings}\n{}", include_str!("every_kind.toml"));
        let spec = Spec::parse(&text).unwrap();
        let arrays = vec![("alive".into(), alive), ("deck".into(), 0x0600)];
        let (units, assembly) = (spec.units(), compiled(text, &spec));
        let mut game = Self { spec, units, assembly, steps: Vec::new(), arrays, queue: Vec::new() };
        (game.steps, game.queue) = game.play();
        game
    }

    fn play(&self) -> (Vec<Step>, Vec<u8>) {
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
                    let instances: Vec<Option<u8>> = match unit.instances_for(routine.verb) {
                        None => vec![None],
                        Some(count) if round == 0 => (0..count).map(Some).collect(),
                        Some(_) if round == ROUNDS / 2 => vec![Some(200)],
                        Some(count) => vec![Some(random.u8(..count))],
                    };
                    for instance in instances {
                        let input = routine.input.as_ref();
                        let input = input.map(|it| (it.width, random.u16(it.usual.clone())));
                        // The end of a long array may overlap the stack.
                        let input = input.map(|(width, it)| {
                            (width, if unit.name == "gap" { it.min(200) } else { it })
                        });
                        let value: u16 = input.map_or(0, |(_, value)| value);
                        steps.push(Step {
                            symbol: unit.symbol(&self.spec.prefix, routine.verb.name()),
                            input,
                            instance,
                            output: routine.output.clone(),
                            result: host.call(self, index, routine, value, instance),
                        });
                    }
                }
            }
        }
        let piece = self.units.iter().position(|unit| unit.name == "piece").unwrap();
        (steps, host.states[piece][8..].into())
    }

    /// Each symbol of the game's but its routines, with its value.
    pub fn symbols(&self) -> Vec<(String, u16)> {
        let others = [("OBJ_BOMB".into(), OBJ_BOMB.into()), ("temp".into(), SCRATCH)];
        self.arrays.iter().cloned().chain(others).collect()
    }

    pub fn definitions(&self, syntax: &Syntax) -> String {
        self.symbols().iter().map(|(name, value)| syntax.definition(name, value)).collect()
    }

    pub fn files(&self, syntax: &Syntax) -> Vec<File> {
        export::files(&self.spec, &self.assembly, &Costs::default(), syntax).unwrap()
    }

    /// The export, by our own encoder.
    pub fn image(&self) -> Image {
        let others = [("fits", ENTRY + 3), ("roll8", ENTRY + 10), ("deck+1", self.arrays[1].1 + 1)];
        let outside =
            self.symbols().into_iter().chain(others.map(|(name, at)| (name.into(), at))).collect();
        let placement =
            Placement { zeropage: ZERO_PAGE, ram: RAM, outside, ..Placement::default() };
        self.assembly.encode(&placement).unwrap()
    }

    /// The game's routine, which all assemblers read alike. Last, it writes each constant and the preview.
    pub fn in_assembly(&self) -> String {
        let mut code = vec!["lda #0".to_owned(), format!("sta {ROLLER}")];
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
        for index in 0..self.queue.len() {
            code.extend([
                format!("lda {}piece_queue+{index}", self.spec.prefix),
                format!("sta {PORT}"),
            ]);
        }
        format!(
            "{ROUTINES}{}  rts\n",
            String::from_iter(code.iter().map(|line| format!("  {line}\n")))
        )
    }

    /// What that routine should write.
    pub fn expected(&self) -> Vec<u8> {
        let constants = self.constants().into_iter().map(|(_, value)| value);
        self.steps.iter().flat_map(Step::bytes).chain(constants).chain(self.queue.clone()).collect()
    }

    /// Some of the export's constants, and their values.
    pub fn constants(&self) -> Vec<(String, u8)> {
        let some = [
            ("piece_I", 0),
            ("piece_Z", 6),
            ("loot_key", 2),
            ("spawn_shard_hunt", 9),
            ("pill_state_size", 8),
        ];
        some.map(|(name, value)| (format!("{}{name}", self.spec.prefix), value)).into()
    }
}

impl Host {
    fn call(
        &mut self,
        game: &Game,
        index: usize,
        routine: &Routine,
        input: u16,
        instance: Option<u8>,
    ) -> u16 {
        let (unit, no_draws) =
            (&game.units[index], &mut || unreachable!("the generator does not draw from another"));
        if unit.name == "rng" {
            return routine.call.run(&mut self.generator, &mut [], input, no_draws);
        }
        let array: &mut [u8] = match &unit.array {
            Some(Array::Outside { symbol, .. }) => {
                let (symbol, offset) = symbol.split_once('+').unwrap_or((symbol, "0"));
                &mut self.arrays.iter_mut().find(|(name, _)| name == symbol).unwrap().1
                    [offset.parse().unwrap()..]
            }
            Some(Array::Answers { .. }) => &mut Vec::from_iter((0..=255).map(|index| index & 2)),
            _ => &mut vec![0; unit.array_bytes()],
        };
        let (state, next) = (&mut self.generator, &game.units[0].routine(Verb::Next).unwrap().call);
        let source = &mut || match game.spec.game_generator {
            None => next.run(state, &mut [], 0, no_draws) as u8,
            Some(_) => (state[0] = state[0].wrapping_mul(5).wrapping_add(59), state[0]).1,
        };
        let result = unit.run(
            routine,
            (&mut self.states[index], instance.unwrap_or(0)),
            array,
            input,
            source,
        );
        let is_bomb = routine.output.is_some()
            && unit.game_constants.iter().any(|it| result == u16::from(it.1));
        if is_bomb { OBJ_BOMB.into() } else { result }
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

/// Runs a whole cartridge for two seconds, and gives what it writes.
pub fn run_cartridge(image: &[u8]) -> Vec<u8> {
    let mut console = Console::new(image, Setup::default()).unwrap();
    console.watch_writes(PORT..=PORT);
    console.run_frames(120).unwrap();
    console.take_writes().iter().map(|write| write.value).collect()
}

/// Between them these have every generator's code and tables, and an array at address 0.
pub fn games() -> [Game; 4] {
    [
        Game::new("generator = 'fair16'\nalign_tables = true\npreserve = ['x', 'y']", 0x0500),
        Game::new(
            "generator = 'fair16'\nprofile = 'small'\ninline = false\nomit = ['rng_next']",
            0,
        ),
        Game::new("generator = 'fair32'\nprefix = 'p2_'", 0x0500),
        Game::new(OWN_PARTS, 0x0500),
    ]
}

impl Game {
    /// Compares only where the export has something, as assemblers fill gaps differently.
    pub fn assert_our_bytes(&self, rom: &[u8]) {
        let (assembly, image) = (&self.assembly, self.image());
        let routines = assembly.routines.iter().map(|routine| (&routine.name, routine.bytes));
        let tables = assembly.data.iter().filter(|datum| datum.contents.is_some());
        for (name, bytes) in routines.chain(tables.map(|table| (&table.name, table.bytes))) {
            let start = usize::from(image.symbols[name]);
            assert_eq!(rom[start - 0x8000..][..bytes], image.memory[start..][..bytes], "{name}");
        }
    }
}
