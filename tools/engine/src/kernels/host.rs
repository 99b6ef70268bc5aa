//! Runs kernels on the host. `console.rs` is this file's other half.

use nespick::Source;

use crate::call::{Argument, Call, Frame, Width};

/// Makes each function a constructor of a `Call`, with an `Argument` for each parameter.
macro_rules! kernels {
    ($(
        $(#[$doc:meta])*
        fn $name:ident($($($word:ident)+: $type:ty),* $(,)?) $(-> $result:ty)? $body:block
    )*) => {$(
        kernels!(@ [$(#[$doc])*] $name [$([$($word)+] $type)*] [$($result)?] $body []);
    )*};
    // Each of these three takes one parameter off the list, to tell `mut` from a name.
    (@ $docs:tt $name:ident [[mut $next:ident] $type:tt $($rest:tt)*] $result:tt $body:tt [$($done:tt)*]) => {
        kernels!(@ $docs $name [$($rest)*] $result $body [$($done)* [mut] $next $type]);
    };
    (@ $docs:tt $name:ident [[$next:ident] $type:tt $($rest:tt)*] $result:tt $body:tt [$($done:tt)*]) => {
        kernels!(@ $docs $name [$($rest)*] $result $body [$($done)* [] $next $type]);
    };
    (@ [$($doc:tt)*] $name:ident [] [$($result:ty)?] $body:tt [$([$($mut:tt)?] $parameter:ident $type:tt)*]) => {
        $($doc)*
        #[allow(clippy::too_many_arguments, unused_imports, unused_parens)]
        pub fn $name($($parameter: impl Into<$crate::call::Argument>),*) -> $crate::call::Call {
            use $crate::{call::Kernel, kernels::host::{Outcome, Parameter}};
            fn body($($($mut)? $parameter: $type),*) $(-> $result)? $body
            static KERNEL: Kernel = Kernel {
                name: stringify!($name),
                slices: &[$(<$type as Parameter>::IS_SLICE),*],
                output: <($($result)?) as Outcome>::WIDTH,
                run: |_frame| body($(<$type as Parameter>::take(_frame)),*).word(),
            };
            $crate::call::Call { kernel: &KERNEL, arguments: vec![$($parameter.into()),*], stream: None }
        }
    };
}

/// A type that a kernel can take.
pub(crate) trait Parameter<'a> {
    const IS_SLICE: bool = false;

    fn take(frame: &mut Frame<'a>) -> Self;
}

impl Parameter<'_> for u16 {
    fn take(frame: &mut Frame) -> Self {
        frame.number()
    }
}

impl Parameter<'_> for u8 {
    fn take(frame: &mut Frame) -> Self {
        frame.number() as u8
    }
}

impl Parameter<'_> for bool {
    fn take(frame: &mut Frame) -> Self {
        frame.number() & 1 != 0
    }
}

impl<'a> Parameter<'a> for &'a mut [u8] {
    const IS_SLICE: bool = true;

    fn take(frame: &mut Frame<'a>) -> Self {
        frame.memory()
    }
}

impl<'a> Parameter<'a> for &'a [u8] {
    const IS_SLICE: bool = true;

    fn take(frame: &mut Frame<'a>) -> Self {
        let Argument::Table(table) = &frame.arguments[frame.taken] else { return frame.memory() };
        frame.taken += 1;
        &table.bytes
    }
}

impl<'a, const N: usize> Parameter<'a> for &'a [u8; N] {
    fn take(frame: &mut Frame<'a>) -> Self {
        <&[u8]>::take(frame).try_into().expect("the argument is of another size")
    }
}

impl<'a, T: Bytes> Parameter<'a> for &'a mut T {
    fn take(frame: &mut Frame<'a>) -> Self {
        let bytes: &mut [u8] = frame.memory();
        assert_eq!(bytes.len(), size_of::<T>(), "the field is of another size");
        // SAFETY: the size is right, and `Bytes` promises the rest.
        unsafe { &mut *bytes.as_mut_ptr().cast() }
    }
}

/// A part of a state that a kernel can take by reference.
///
/// # Safety
/// It is made of single bytes, each of which may have any value.
unsafe trait Bytes {}

// SAFETY: a byte.
unsafe impl Bytes for u8 {}
// SAFETY: an array of them.
unsafe impl<T: Bytes, const N: usize> Bytes for [T; N] {}
// SAFETY: three bytes, `repr(C)`.
unsafe impl Bytes for nespick::Balancer {}
// SAFETY: three bytes, `repr(C)`.
unsafe impl Bytes for nespick::rule::growing_bag::Round {}
// SAFETY: five bytes, `repr(C)`.
unsafe impl Bytes for nespick::rule::sweep::Pass {}

/// The generator.
pub(crate) struct Draw<'a>(&'a mut dyn Source);

impl Source for Draw<'_> {
    #[inline]
    fn next_byte(&mut self) -> u8 {
        self.0.next_byte()
    }

    fn unstick(&mut self) {
        self.0.unstick()
    }
}

impl<'a> Parameter<'a> for Draw<'a> {
    fn take(frame: &mut Frame<'a>) -> Self {
        frame.taken += 1;
        Self(frame.source.take().expect("a kernel takes the generator once"))
    }
}

/// The game's routine. Here its answers are in the array.
pub(crate) struct Test<'a>(&'a [u8]);

impl Test<'_> {
    pub fn ask(&self, index: u8) -> u8 {
        self.0[usize::from(index)]
    }
}

impl<'a> Parameter<'a> for Test<'a> {
    fn take(frame: &mut Frame<'a>) -> Self {
        Self(frame.memory())
    }
}

/// The generator as its own routines see it.
pub(crate) struct Own<'a, const BYTES: usize> {
    state: &'a mut [u8; BYTES],
    next: &'a Call,
}

impl<const BYTES: usize> Own<'_, BYTES> {
    pub fn state(&mut self) -> &mut [u8; BYTES] {
        self.state
    }
}

impl<const BYTES: usize> Source for Own<'_, BYTES> {
    fn next_byte(&mut self) -> u8 {
        self.next.run(self.state, &mut [], 0, &mut || 0) as u8
    }
}

impl<'a, const BYTES: usize> Parameter<'a> for Own<'a, BYTES> {
    fn take(frame: &mut Frame<'a>) -> Self {
        let Argument::Own(next) = &frame.arguments[frame.taken] else { panic!("no generator") };
        frame.taken += 1;
        Self { state: std::mem::take(&mut frame.state).try_into().expect("its whole state"), next }
    }
}

/// A type that a kernel can give.
pub(crate) trait Outcome {
    const WIDTH: Option<Width>;

    fn word(self) -> u16;
}

impl Outcome for () {
    const WIDTH: Option<Width> = None;

    fn word(self) -> u16 {
        0
    }
}

impl Outcome for u8 {
    const WIDTH: Option<Width> = Some(Width::Byte);

    fn word(self) -> u16 {
        self.into()
    }
}

impl Outcome for u16 {
    const WIDTH: Option<Width> = Some(Width::Word);

    fn word(self) -> u16 {
        self
    }
}
