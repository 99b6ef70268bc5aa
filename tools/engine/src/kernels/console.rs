//! The kernels as rustc compiles them into `generic.ll`. `host.rs` is this file's other half.

use core::mem::MaybeUninit;

/// Makes each function a symbol of the IR.
macro_rules! kernels {
    ($($(#[$doc:meta])* fn $name:ident $parameters:tt $(-> $result:ty)? $body:block)*) => {$(
        #[no_mangle]
        pub fn $name $parameters $(-> $result)? $body
    )*};
}

/// The generator's routines. It is passed as two pointers, in this order.
#[repr(C)]
pub struct Draw {
    next: fn() -> u8,
    unstick: fn(),
}

impl nespick::Source for Draw {
    #[inline(always)]
    fn next_byte(&mut self) -> u8 {
        (self.next)()
    }

    #[inline(always)]
    fn unstick(&mut self) {
        (self.unstick)()
    }
}

/// The generator as its own routines see it. It is passed as two pointers, in this order.
#[repr(C)]
pub struct Own<const BYTES: usize> {
    state: *mut [u8; BYTES],
    next: fn() -> u8,
}

impl<const BYTES: usize> Own<BYTES> {
    #[inline(always)]
    pub fn state(&mut self) -> &mut [u8; BYTES] {
        // SAFETY: only `next` reaches it otherwise, and cannot while this is borrowed.
        unsafe { &mut *self.state }
    }
}

impl<const BYTES: usize> nespick::Source for Own<BYTES> {
    #[inline(always)]
    fn next_byte(&mut self) -> u8 {
        (self.next)()
    }
}

/// The game's routine.
#[repr(transparent)]
pub struct Test(fn(u8) -> u8);

impl Test {
    #[inline(always)]
    pub fn ask(&self, index: u8) -> u8 {
        (self.0)(index)
    }
}

#[no_mangle]
pub fn get_word(field: &[u8; 2]) -> u16 {
    u16::from_le_bytes(*field)
}

#[no_mangle]
pub fn set_word(field: &mut [u8; 2], value: u16) {
    *field = value.to_le_bytes();
}

#[no_mangle]
pub fn call_with(routine: fn(u8), input: u8) {
    routine(input)
}

#[no_mangle]
pub fn call_routine(routine: fn() -> u8) -> u8 {
    routine()
}

/// The instance goes in X, and nothing in A.
#[no_mangle]
pub fn call_for_instance(routine: fn(MaybeUninit<u8>, u8) -> u8, instance: u8) -> u8 {
    routine(MaybeUninit::uninit(), instance)
}

/// Runs a routine on the state at `offset`, so that the offset is worked out once for all fields.
#[no_mangle]
pub fn with_offset(routine: fn(u16, u8) -> u16, offset: u16, input: u8) -> u16 {
    routine(offset, input)
}

/// # Safety
/// The result is within the same variable.
#[no_mangle]
pub unsafe fn advance(field: *mut u8, offset: u16) -> *mut u8 {
    field.add(offset.into())
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
