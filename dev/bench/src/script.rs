//! Plays one random game's calls on two implementations of a selector, and compares everything.

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use nespick_engine::unit::{Routine, Unit, Verb};

/// One thing that a game does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// Puts the generator in the state that these bytes start with, as other draws might have.
    Generator([u8; 8]),
    /// Changes one entry of the board or array.
    Poke { index: usize, value: u8 },
    /// The instance is 0 where there is only one.
    Call { verb: Verb, instance: u8, input: u16 },
}

/// The memory that a selector's routines share with the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Generator,
    /// That of every instance.
    State,
    Array,
}

/// One implementation of one unit.
pub trait Side {
    /// Gives the routine's result, or 0 if it has none.
    fn call(&mut self, routine: &Routine, instance: u8, input: u16) -> Result<u16>;

    fn memory(&mut self, part: Part) -> &mut [u8];
}

/// Fills the array, seeds the generator and starts every instance.
pub fn opening(unit: &Unit, dice: &mut Rng) -> Vec<Step> {
    let eighths_filled: u8 = [0, 0, 1, 4, 7, 8][dice.usize(..6)];
    let poke = |index: usize| {
        let value: u8 = if dice.u8(..8) < eighths_filled { dice.u8(1..) } else { 0 };
        Step::Poke { index, value }
    };
    let mut steps: Vec<Step> = (0..unit.array_bytes()).map(poke).collect();
    steps.push(Step::any_generator(dice));
    if unit.routine(Verb::Init).is_some() {
        let init = |instance: u8| Step::Call { verb: Verb::Init, instance, input: 0 };
        steps.extend((0..unit.instances.unwrap_or(1)).map(init));
    }
    steps
}

/// An [`opening`], and then `calls` calls of any routine. With `wild`, a few inputs are ones that
/// no game has reason to pass.
pub fn game(unit: &Unit, calls: usize, wild: bool, dice: &mut Rng) -> Vec<Step> {
    let mut steps: Vec<Step> = opening(unit, dice);
    for _ in 0..calls {
        let any: &Routine = &unit.routines[dice.usize(..unit.routines.len())];
        // Starting afresh too often would keep the selector from its later states.
        let is_kept: bool = dice.u8(..if any.verb == Verb::Init { 16 } else { 2 }) == 0;
        let routine: &Routine = if is_kept { any } else { unit.routine(Verb::Next).unwrap_or(any) };
        let input: u16 = match &routine.input {
            Some(_) if wild && dice.u8(..8) == 0 => dice.u16(..),
            Some(input) => dice.u16(input.usual.clone()),
            None => 0,
        };
        let cell: Option<usize> = Some(input.into()).filter(|&cell| cell < unit.array_bytes());
        steps.extend(match routine.verb {
            Verb::Filled => cell.map(|index| Step::Poke { index, value: dice.u8(1..) }),
            Verb::Freed => cell.map(|index| Step::Poke { index, value: 0 }),
            _ if unit.array_bytes() > 0 && dice.bool() => {
                let value: u8 = if dice.bool() { dice.u8(..) } else { 0 };
                Some(Step::Poke { index: dice.usize(..unit.array_bytes()), value })
            }
            _ => (dice.u8(..8) == 0).then(|| Step::any_generator(dice)),
        });
        let instance: u8 = dice.u8(..unit.instances.unwrap_or(1));
        steps.push(Step::Call { verb: routine.verb, instance, input });
    }
    steps
}

impl Step {
    /// Puts the generator in a state that starts with these two bytes.
    pub fn numbered(state: u16) -> Self {
        let rest: u64 = Rng::with_seed(state.into()).u64(..) << 16;
        Self::Generator((rest | u64::from(state)).to_le_bytes())
    }

    fn any_generator(dice: &mut Rng) -> Self {
        Self::Generator(dice.u64(..).to_le_bytes())
    }

    /// Does this on `side`, and gives the result of a call.
    pub fn play(self, unit: &Unit, side: &mut impl Side) -> Result<Option<u16>> {
        match self {
            Self::Generator(state) => {
                let bytes: &mut [u8] = side.memory(Part::Generator);
                bytes.copy_from_slice(&state[..bytes.len()]);
            }
            Self::Poke { index, value } => side.memory(Part::Array)[index] = value,
            Self::Call { verb, instance, input } => {
                let routine: &Routine = unit.routine(verb).context("there is no such routine")?;
                return side.call(routine, instance, input).map(Some);
            }
        }
        Ok(None)
    }
}

/// Checks that `found` has the results and memory of `expected` after every call.
pub fn compare(
    unit: &Unit,
    steps: impl IntoIterator<Item = Step>,
    expected: &mut impl Side,
    found: &mut impl Side,
) -> Result<()> {
    found.memory(Part::State).copy_from_slice(expected.memory(Part::State));
    for (index, step) in steps.into_iter().enumerate() {
        let mut check = || -> Result<()> {
            let (right, given) = (step.play(unit, expected)?, step.play(unit, found)?);
            ensure!(given == right, "it gives {given:?} in place of {right:?}");
            for part in [Part::Generator, Part::State, Part::Array] {
                let (right, left) = (expected.memory(part), found.memory(part));
                ensure!(
                    given.is_none() || left == right,
                    "it leaves {part:?} as {left:?} in place of {right:?}"
                );
            }
            Ok(())
        };
        check().with_context(|| format!("in {}, at step {index}, {step:?}", unit.title))?;
    }
    Ok(())
}
