//! The library's own types, behind the interface of an exported selector.

use anyhow::Result;
use nespick_bench::script::{Part, Side};
use nespick_engine::Spec;
use nespick_engine::spec::AnyRng;
use nespick_engine::unit::{Routine, Verb};

/// Calls a selector's method for a verb, and then saves it. The slices are the array and the state.
pub type Methods = Box<dyn FnMut(Verb, u16, &mut AnyRng, &mut [u8], &mut [u8]) -> u16>;

/// A selector described twice: as a spec has it, and as a Rust game would.
pub struct Case {
    /// Its keys in a spec.
    pub keys: &'static str,
    pub methods: fn() -> Methods,
    /// A module with the selector's type, its `NEW`, `call` for one verb, and `all` for all that it has.
    pub rust: &'static str,
}

macro_rules! case {
    ($keys:expr, $type:ty = $new:expr, |$it:ident, $rng:ident| $($verb:ident => $call:expr),+) => {
        case!($keys, $type = $new, |$it, $rng, input, array: [u8; 0]| $($verb => $call),+)
    };
    (
        $keys:expr, $type:ty = $new:expr,
        |$it:ident, $rng:ident, $input:ident, $array:ident: $array_type:ty|
        $($verb:ident => $call:expr),+
    ) => {
        $crate::twin::Case {
            keys: $keys,
            methods: || {
                let mut selector: $type = $new;
                #[allow(unused_variables)]
                Box::new(move |verb, $input, $rng, array, state| {
                    let ($it, $array): (_, &mut $array_type) = (&mut selector, array.try_into().unwrap());
                    let result = match verb {
                        $(nespick_engine::unit::Verb::$verb => $crate::registers::Registers::of($call),)+
                        _ => panic!("{} has no twin for {verb:?}", $keys),
                    };
                    nespick::State::save(&selector, state).unwrap();
                    result
                })
            },
            rust: stringify! {
                pub type Selector = $type;
                pub type Array = $array_type;
                pub const NEW: Selector = $new;
                pub fn call($it: &mut Selector, $rng: &mut impl Source, $array: &mut Array, verb: Verb, $input: u16) -> u16 {
                    match verb {
                        $(Verb::$verb => Registers::of($call),)+
                        _ => 0,
                    }
                }
                pub fn all($it: &mut Selector, $rng: &mut impl Source, $array: &mut Array, bytes: &mut [u8], $input: u16) {
                    $(if black_box(false) { black_box($call); })+
                    if black_box(false) {
                        black_box(($it.save(bytes).is_ok(), $it.restore(bytes).is_ok()));
                    }
                }
            },
        }
    };
}

pub struct Twin {
    methods: Methods,
    rng: AnyRng,
    state: Vec<u8>,
    array: Vec<u8>,
    /// How much of the state is compared.
    pub shown_bytes: usize,
}

impl Twin {
    /// `case` is the spec's first selector.
    pub fn new(spec: &Spec, case: &Case) -> Self {
        let unit = &spec.selectors[0].unit;
        let [state, array] = [unit.state_bytes(), unit.array_bytes()].map(|bytes| vec![0; bytes]);
        Self {
            methods: (case.methods)(),
            rng: AnyRng::new(spec.generator, 0),
            shown_bytes: state.len(),
            state,
            array,
        }
    }
}

impl Side for Twin {
    fn call(&mut self, routine: &Routine, _: u8, input: u16) -> Result<u16> {
        Ok((self.methods)(routine.verb, input, &mut self.rng, &mut self.array, &mut self.state))
    }

    fn memory(&mut self, part: Part) -> &mut [u8] {
        match part {
            Part::Generator => self.rng.state_mut(),
            Part::State => &mut self.state[..self.shown_bytes],
            Part::Array => &mut self.array,
        }
    }
}
