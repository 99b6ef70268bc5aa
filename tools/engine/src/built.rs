//! A spec's code with its costs, held to the limits that the spec sets.

use anyhow::Result;
use nespick_lower::{Assembly, Routine};

use crate::measure::{Cost, Costs, measure};
use crate::spec::{FAIR16, Mistake, Profile, Selector, Spec};
use crate::unit::Verb;
use crate::{compile, export};

/// All that an export says, before it is put into any assembler's words.
#[derive(Debug, Clone)]
pub struct Built {
    /// The code and data.
    pub assembly: Assembly,
    /// The cycles of each exported routine.
    pub costs: Costs,
}

impl Built {
    /// Compiles and measures. Passing a `max_cycles` is a [`Mistake`].
    pub fn new(spec: &Spec) -> Result<Self> {
        let assembly: Assembly = compile(spec)?;
        let costs: Costs = measure(spec, &assembly)?;
        for selector in &spec.selectors {
            check_cycles(spec, selector, &costs)?;
        }
        Ok(Self { assembly, costs })
    }

    /// A table of the routines' costs, and the memory that they take together.
    pub fn summary(&self, spec: &Spec) -> String {
        let width: usize =
            self.assembly.routines.iter().map(|it| it.name.len()).fold(7, usize::max);
        let mut table = format!("{:width$}  bytes  mean cycles  at worst  may change\n", "routine");
        let mut notes = String::new();
        for unit in spec.units() {
            for routine in &unit.routines {
                let name: String = unit.symbol(&spec.prefix, routine.verb.name());
                let found = self.assembly.routine(&name).zip(self.costs.get(&name));
                let Some((Routine { bytes, .. }, Cost { mean, bound, assumes, .. })) = found else {
                    continue;
                };
                let clobbers: &str = spec.clobbers(routine);
                table += &format!("{name:width$}  {bytes:5}  {mean:11.0}  {bound:8}  {clobbers}\n");
                notes.extend(assumes.iter().map(|sentence| format!("{name}: {sentence}\n")));
            }
        }
        let (generator, usage) = (spec.generator_title(), export::describe_all(&self.assembly));
        format!("{table}\n{notes}They use {generator}.\nThey take {usage}.")
    }
}

/// Holds `NAME_next` to the selector's `max_cycles`.
pub fn check_cycles(spec: &Spec, selector: &Selector, costs: &Costs) -> Result<(), Mistake> {
    let symbol: String = selector.unit.symbol(&spec.prefix, Verb::Next.name());
    let (Some(limit), Some(&Cost { bound, redraw, .. })) =
        (selector.max_cycles, costs.get(&symbol))
    else {
        return Ok(());
    };
    let key = format!("selectors.{}.max_cycles", selector.unit.name);
    if redraw != 0 {
        let message = format!(
            "{key}: `{symbol}` redraws, and nothing ends that on the game's generator; remove this \
             key, or give the selector a stream"
        );
        return Err(Mistake { line: selector.line, message });
    }
    if bound <= limit {
        return Ok(());
    }
    let savings: Vec<String> = savings(spec, selector);
    let advice: String = match savings.is_empty() {
        true => "no key would lower that, so raise max_cycles".into(),
        false => format!("to lower that, {}", savings.join("; or ")),
    };
    let message = format!("{key}: `{symbol}` can take {bound} cycles, not {limit}; {advice}");
    Err(Mistake { line: selector.line, message })
}

/// The kind's own advice, and then each setting that helps when it is tried.
fn savings(spec: &Spec, selector: &Selector) -> Vec<String> {
    type Change = fn(&mut Spec);
    const CHANGES: [(&str, Change); 7] = [
        ("omit its reset", |spec| {
            spec.omit.push(spec.selectors[0].unit.symbol("", Verb::Reset.name()))
        }),
        ("set generator = \"fair16\"", |spec| spec.generator = &FAIR16),
        ("set profile = \"fast\"", |spec| spec.profile = Profile::Fast),
        ("set inline = true", |spec| spec.inline = true),
        ("set align_tables = true", |spec| spec.align_tables = true),
        ("set zeropage = true", |spec| spec.selectors[0].unit.zeropage = true),
        ("set preserve = []", |spec| spec.preserve = Default::default()),
    ];
    let symbol: String = selector.unit.symbol(&spec.prefix, Verb::Next.name());
    let bound_after = |change: Change| -> Option<u32> {
        let mut alone = Spec { selectors: vec![selector.clone()], ..spec.clone() };
        change(&mut alone);
        alone.fit_selectors();
        alone.selectors[0]
            .unit
            .routines
            .retain(|it| matches!(it.verb, Verb::Init | Verb::Next | Verb::Reset));
        Some(measure(&alone, &compile(&alone).ok()?).ok()?.get(&symbol)?.bound)
    };
    let now: u32 = bound_after(|_| ()).unwrap_or(0);
    let helpful = CHANGES.into_iter().filter_map(|(advice, change)| {
        bound_after(change).filter(|&it| it < now).map(|it| format!("{advice}, which gives {it}"))
    });
    selector.kind.savings().into_iter().chain(helpful).collect()
}
