//! Random specs, with sizes at the edges: the export against the library on the host.

use std::collections::BTreeMap;
use std::env;
use std::ops::{Range, RangeInclusive};

use anyhow::{Result, ensure};
use fastrand::Rng;
use nespick_bench::setting::{self, FORMS};
use nespick_bench::sides::{self, Compiled, Host};
use nespick_bench::{encode, script};
use nespick_engine::kinds::KINDS;
use nespick_engine::measure::measure;
use nespick_engine::unit::Verb;
use nespick_engine::{Spec, compile};
use nespick_harness::{RAM_BYTES, parallel};
use nespick_lower::Memory;

/// `NESPICK_SPECS` asks for another number.
const SPECS: u64 = 200;
/// One in so many must also get its costs, which takes longer than the rest.
const MEASURED: u64 = 2;
const CALLS: usize = 150;
const STACK: Range<usize> = 0x1C0..0x200;
const JUNK: u8 = 0xD7;

struct Dice(Rng);

impl Dice {
    fn one_in(&mut self, odds: u8) -> bool {
        self.0.u8(..odds) == 0
    }

    /// Most often small, at an end of `range`, or beside a power of two.
    fn size(&mut self, range: RangeInclusive<u32>) -> u32 {
        let (least, most) = (*range.start(), *range.end());
        let size = match self.0.u8(..8) {
            0 => least + self.0.u32(..2),
            1 => most.saturating_sub(self.0.u32(..2)),
            2..=3 => (1 << self.0.u32(..=(most + 1).ilog2())) + self.0.u32(..3) - 1,
            4..=6 => self.0.u32(..16),
            _ => self.0.u32(range),
        };
        size.clamp(least, most)
    }

    /// A key that is there one time in `odds`.
    fn maybe(&mut self, odds: u8, key: &str, value: impl FnOnce(&mut Self) -> String) -> String {
        if self.one_in(odds) { format!(", {key} = {}", value(self)) } else { String::new() }
    }

    fn maybe_size(&mut self, odds: u8, key: &str, range: RangeInclusive<u32>) -> String {
        self.maybe(odds, key, |dice| dice.size(range).to_string())
    }

    fn flag(&mut self, key: &str) -> String {
        self.maybe(3, key, |_| "true".into())
    }

    fn bytes(&mut self, len: u32) -> Vec<u32> {
        (0..len).map(|_| self.size(0..=255)).collect()
    }

    fn percent(&mut self) -> f64 {
        match self.0.u8(..4) {
            0 => f64::from(self.size(10..=9999)) / 100.0,
            1 => f64::from(self.size(1..=255)) / 2.56,
            _ => self.size(1..=99).into(),
        }
    }

    /// The key `items`, and their values.
    fn items(&mut self, least: u32) -> (String, Vec<u32>) {
        let len = self.size(least..=255);
        if len > 0 && self.0.bool() {
            return (format!("items = {len}"), (0..len).collect());
        }
        let values = self.bytes(len);
        (format!("items = {values:?}"), values)
    }

    fn not_first(&mut self, values: &[u32]) -> String {
        self.maybe(3, "not_first", |dice| {
            let barred = values.iter().filter(|&&value| value != values[0] && dice.one_in(3));
            format!("{:?}", barred.collect::<Vec<_>>())
        })
    }

    fn weights(&mut self, len: u32, most: u32) -> Vec<u32> {
        let mut weights: Vec<u32> = (0..len).map(|_| self.size(0..=most)).collect();
        weights[self.0.usize(..len as usize)] = self.size(1..=most);
        weights
    }

    fn weighted(&mut self) -> String {
        let len = self.size(1..=256);
        if self.one_in(5) {
            let values = self.maybe(3, "values", |dice| format!("{:?}", dice.bytes(len)));
            let count = if values.is_empty() && self.0.bool() {
                String::new()
            } else {
                format!(", count = {len}")
            };
            return format!("array = 'entries'{count}{values}");
        }
        let most = if self.0.bool() { 256 / len } else { self.size(1..=60_000 / len) };
        let tables = if self.one_in(3) { self.size(1..=(600 / len).min(255)) } else { 0 };
        let odds = if tables > 0 {
            format!(
                "tables = {:?}",
                (0..tables).map(|_| self.weights(len, most)).collect::<Vec<_>>()
            )
        } else {
            format!("weights = {:?}", self.weights(len, most))
        };
        let values = |dice: &mut Self| match dice.one_in(4) {
            true => {
                format!("{:?}", Vec::from_iter((0..len).map(|index| format!("OBJ_{}", index % 9))))
            }
            false if tables > 0 && dice.0.bool() => {
                format!("{:?}", Vec::from_iter((0..tables).map(|_| dice.bytes(len))))
            }
            false => format!("{:?}", dice.bytes(len)),
        };
        odds + &self.maybe(3, "values", values) + &self.flag("steady")
    }

    fn range(&mut self) -> String {
        let count = if self.one_in(3) { self.size(1..=65_536) } else { self.size(1..=256) };
        let min = i64::from(self.size(0..=65_536 - count.max(2)));
        let min = if self.0.bool() && count <= 32_768 { -min.min(32_768) } else { min };
        let bounds = match self.0.bool() {
            true => format!("count = {count}"),
            false => format!("min = {min}, max = {}", min + i64::from(count) - 1),
        };
        bounds + &self.flag("steady") + &self.maybe_size(2, "avoid", 1..=255)
    }

    fn keys(&mut self, kind: &str) -> String {
        let grows = self.one_in(3);
        match kind {
            "range" => self.range(),
            "lru" if grows => {
                let (items, values) = self.items(0);
                let capacity = self.size(values.len().max(1) as u32..=255);
                format!("{items}, capacity = {capacity}, window = {}", self.size(1..=capacity))
            }
            "lru" | "ring-lru" => {
                let (items, values) = self.items(1);
                format!("{items}, window = {}", self.size(1..=values.len() as u32))
            }
            "no-repeat" => {
                let repeats = self.maybe(2, "repeat_percent", |dice| dice.percent().to_string());
                format!("count = {}{repeats}", self.size(2..=256))
            }
            "balancer" => format!("max_run = {}", self.size(1..=255)),
            "free-cells" => {
                let width = self.size(1..=300);
                format!("width = {width}, height = {}", self.size(1..=300 / width))
            }
            "bag" if grows => {
                let (items, values) = self.items(0);
                let capacity = self.size(values.len().max(2) as u32..=255);
                format!("{items}, capacity = {capacity}{}", self.flag("no_repeat"))
            }
            "bag" => {
                let (items, values) = self.items(1);
                let no_repeat =
                    if values.len() > 1 { self.flag("no_repeat") } else { String::new() };
                items
                    + &no_repeat
                    + &self.not_first(&values)
                    + &self.maybe_size(3, "preview", 1..=255)
            }
            "history" => {
                let [count, depth, rolls] = [2, 1, 1].map(|least| self.size(least..=255));
                let not_first = self.not_first(&(0..count).collect::<Vec<_>>());
                format!("count = {count}, depth = {depth}, rolls = {rolls}{not_first}")
            }
            "weighted" => self.weighted(),
            "pity" if grows => {
                let (base, from, ramp) = (self.percent(), self.size(1..=1000), self.percent());
                let cap = self.maybe_size(2, "cap", 1..=1100);
                format!("base = {base}, ramp_from = {from}, ramp = {ramp}{cap}")
            }
            "pity" => {
                format!("percent = {}{}", self.percent(), self.maybe_size(2, "cap", 1..=65_535))
            }
            "sweep" => format!("count = {}", self.size(1..=65_535)),
            "below" => String::new(),
            "chance" if grows => format!("one_in = {}", self.size(2..=65_536)),
            "chance" if self.one_in(3) => {
                let percent = |dice: &mut Self| {
                    [0.0, 100.0, dice.percent(), dice.percent()][dice.0.usize(..4)]
                };
                format!(
                    "percent = {:?}",
                    Vec::from_iter((0..self.size(1..=256)).map(|_| percent(self)))
                )
            }
            "chance" => format!("percent = {}", self.percent()),
            "choose" if grows => format!("test = 'fits'{}", self.maybe_size(2, "count", 1..=255)),
            "choose" => {
                let wanted = |dice: &mut Self| {
                    ["'zero'".into(), dice.size(0..=255).to_string()][dice.0.usize(..2)].clone()
                };
                let zero = self.maybe(2, "where", wanted) + &self.maybe_size(2, "stride", 1..=20);
                let (count, mask) =
                    (self.maybe_size(2, "count", 1..=255), self.maybe_size(2, "mask", 1..=255));
                format!("array = 'entries'{count}{mask}{zero}")
            }
            "shuffle" => format!("array = 'entries'{}", self.maybe_size(2, "count", 1..=256)),
            _ => panic!("give random keys to the kind {kind}"),
        }
    }

    /// Its text, which the engine may refuse.
    fn spec(&mut self, kind: &str) -> String {
        let preserve = ["", "", "preserve = ['x']", "preserve = ['y']", "preserve = ['x', 'y']"];
        // Leaving one of these out changes the code of another routine.
        let omitted = match kind {
            "balancer" if self.0.bool() => ", 's0_reset'",
            "bag" if self.one_in(6) => ", 's0_next'",
            _ => "",
        };
        let changes = ["[]", "['x']", "['y']", "['x', 'y']"][self.0.usize(..4)];
        let generator = match self.one_in(5) {
            true => format!(
                "generator = {{ call = 'rand', changes = {changes} }}\nomit = [{}]\n",
                omitted.trim_start_matches(',')
            ),
            false => format!(
                "{}omit = ['rng_seed', 'rng_stir'{omitted}]\n",
                FORMS[self.0.usize(..FORMS.len())].keys()
            ),
        };
        let settings = format!(
            "{generator}{}{}\ninline = {}\nalign_tables = {}",
            if self.one_in(4) { "scratch = 'temp'\n" } else { "" },
            preserve[self.0.usize(..preserve.len())],
            !self.one_in(4),
            self.0.bool(),
        );
        let selector = |dice: &mut Self, kind: &str| {
            let keys = format!("kind = '{kind}', {}", dice.keys(kind));
            let options = dice.flag("zeropage")
                + &dice.maybe_size(3, "instances", 1..=255)
                + &dice
                    .maybe(4, "stream", |dice| ["'own'", "'mirrored'"][dice.0.usize(..2)].into());
            keys.trim_end_matches([',', ' ']).to_string() + &options
        };
        let mut selectors = vec![selector(self, kind)];
        // Neighbours share tables and temporaries.
        if self.one_in(8) {
            let other = KINDS[self.0.usize(..KINDS.len())].name;
            selectors.push(selector(self, other));
        }
        setting::spec_text(&settings, &selectors)
    }
}

/// Plays every selector, and checks that each writes only its own memory.
fn check(spec: &Spec, is_measured: bool, dice: &mut Rng) -> Result<bool> {
    let (image, assembly) = match compile(spec).and_then(|it| Ok((encode(spec, &it)?, it))) {
        Err(error) if error.to_string().starts_with("the routines need") => return Ok(false),
        both => both?,
    };
    if is_measured {
        measure(spec, &assembly)?;
    }
    let mut cpu = sides::quick_cpu(&image);
    for whole in spec.selectors.iter().map(|selector| &selector.unit) {
        let unit = &mut whole.clone();
        unit.routines.retain(|routine| spec.exports(whole, routine.verb));
        cpu.ram()[..RAM_BYTES * 2].fill(JUNK);
        let mut compiled = Compiled::new(&mut cpu, &image, spec, unit)?;
        let is_slow =
            unit.routine(Verb::Next).is_some() && unit.state_bytes() + unit.array_bytes() > 100;
        let steps = script::game(unit, if is_slow { CALLS / 3 } else { CALLS }, true, dice);
        script::compare(unit, steps, &mut Host::new(spec, unit), &mut compiled)?;

        let private = assembly.data.iter().filter(|it| !it.exported && it.memory != Memory::Rom);
        let temporaries = private.map(|datum| {
            let start = usize::from(image.symbols[&datum.name]);
            start..start + datum.bytes
        });
        let scratch = assembly.scratch().map(|(name, bytes)| {
            let start = usize::from(image.symbols[name]);
            start..start + bytes
        });
        for own in compiled.parts.into_iter().chain(temporaries).chain(scratch).chain([STACK]) {
            cpu.ram()[own].fill(JUNK);
        }
        let stray = cpu.ram()[..RAM_BYTES * 2].iter().position(|&byte| byte != JUNK);
        ensure!(stray.is_none(), "{} wrote to {stray:04X?}", unit.title);
    }
    Ok(true)
}

#[test]
fn exports_match_the_host() {
    let count = env::var("NESPICK_SPECS").map_or(SPECS, |count| count.parse().unwrap());
    let seeds: Vec<u64> = (0..count).collect();
    let outcomes = parallel::map(&seeds, |&seed| {
        let (mut dice, kind) =
            (Dice(Rng::with_seed(seed)), KINDS[seed as usize % KINDS.len()].name);
        // Keys that clash, and states that do not fit the console, are drawn again.
        for _ in 0..100 {
            let text = dice.spec(kind);
            let Ok(spec) = Spec::parse(&text) else { continue };
            match check(&spec, seed % MEASURED == 0, &mut dice.0) {
                Ok(false) => {}
                Ok(true) => return Ok(text),
                Err(error) => return Err(format!("seed {seed}: {error:#}\n{text}")),
            }
        }
        Err(format!("seed {seed}: every spec of the kind {kind} was refused"))
    });
    let failures: Vec<&str> =
        outcomes.iter().filter_map(|it| Some(&**it.as_ref().err()?)).collect();
    assert!(
        failures.is_empty(),
        "{} failed:\n{}",
        failures.len(),
        failures[..failures.len().min(8)].join("\n")
    );

    // A key that was always refused would otherwise go untested.
    let mut uses: BTreeMap<(&str, &str), usize> = BTreeMap::new();
    for (text, kind) in outcomes.iter().flatten().zip(KINDS.iter().cycle()) {
        for key in kind.keys() {
            *uses.entry((kind.name, key.name)).or_default() +=
                usize::from(text.contains(&format!(" {} = ", key.name)));
        }
    }
    uses.retain(|_, count| *count == 0);
    assert!(uses.is_empty(), "no spec had {:?}", uses.keys());
}
