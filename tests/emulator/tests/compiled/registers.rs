//! Results as registers hold them. This file is also compiled for the 6502.

/// A method's result, as the exported routine gives it.
pub trait Registers {
    fn of(self) -> u16;
}

macro_rules! registers {
    ($($type:ty: |$value:pat_param| $word:expr;)*) => {$(
        impl Registers for $type {
            fn of(self) -> u16 {
                let $value = self;
                $word
            }
        }
    )*};
}

registers! {
    (): |()| 0;
    bool: |flag| flag.into();
    u8: |byte| byte.into();
    i8: |byte| (byte as u8).into();
    u16: |word| word;
    i16: |word| word as u16;
    Option<u8>: |byte| byte.unwrap_or(u8::MAX).into();
    Option<u16>: |word| word.unwrap_or(u16::MAX);
    Option<usize>: |index| index.map_or(u8::MAX.into(), |index| index as u16);
}
