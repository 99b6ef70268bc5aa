// What a test program may use besides `core`. The platform's half supplies `emit`.

/// Gives `value` back without letting the optimiser know it.
#[inline(always)]
pub fn hide<T: Copy>(value: T) -> T {
    // SAFETY: a reference is valid to read.
    unsafe { core::ptr::read_volatile(&value) }
}

/// Adds a value to the program's output. `usize` counts as 16 bits on both platforms.
#[inline(never)]
#[cfg_attr(not(target_os = "none"), track_caller)]
pub fn put<T: Output>(value: T) {
    value.emit();
}

pub trait Output: Copy {
    #[cfg_attr(not(target_os = "none"), track_caller)]
    fn emit(self);
}

macro_rules! output {
    ($($from:ty => $to:ty),*) => {$(
        impl Output for $from {
            fn emit(self) {
                for byte in (self as $to).to_le_bytes() {
                    emit(byte);
                }
            }
        }
    )*};
}
output!(u8 => u8, i8 => u8, bool => u8, core::cmp::Ordering => u8);
output!(u16 => u16, i16 => u16, usize => u16, isize => u16);
output!(u32 => u32, i32 => u32, char => u32, u64 => u64, i64 => u64);

impl<T: Output> Output for Option<T> {
    fn emit(self) {
        emit(self.is_some() as u8);
        if let Some(value) = self {
            value.emit();
        }
    }
}

impl<A: Output, B: Output> Output for (A, B) {
    fn emit(self) {
        self.0.emit();
        self.1.emit();
    }
}

impl<T: Output> Output for &[T] {
    fn emit(self) {
        for &value in self {
            value.emit();
        }
    }
}

/// Runs `body` for each of the types, known there as `T`, on values at which carries and signs turn.
macro_rules! for_edges {
    ([$($type:ty),*], |$a:ident| $body:block) => {$({
        type T = $type;
        #[inline(never)]
        fn case($a: T) $body
        for a in &edges!() {
            case(crate::hide(*a));
        }
    })*};
    ([$($type:ty),*], |$a:ident, $b:ident| $body:block) => {$({
        type T = $type;
        #[inline(never)]
        fn case($a: T, $b: T) $body
        for a in &edges!() {
            for b in &edges!() {
                case(crate::hide(*a), crate::hide(*b));
            }
        }
    })*};
}

macro_rules! edges {
    () => {
        const {
            let (mixed, other): (u64, u64) = (0x9E37_79B9_7F4A_7C15, 0x4528_21E6_38D0_93C7);
            let half: T = 1 << (T::BITS / 2);
            let top: T = 1 << (T::BITS - 1);
            [0, 1, 2, 7, half - 1, half, !top, top, top + 1, !1, !0, mixed as T, other as T]
        }
    };
}
