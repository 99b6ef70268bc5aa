//! The state of a console as it is switched on.

use crate::RAM_BYTES;

/// What RAM holds at power-on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PowerOnRam {
    /// The same byte everywhere.
    Filled(u8),
    /// Noise that depends only on this seed.
    Noise(u32),
}

impl PowerOnRam {
    pub(crate) fn bytes(self) -> [u8; RAM_BYTES] {
        match self {
            Self::Filled(byte) => [byte; RAM_BYTES],
            Self::Noise(seed) => {
                let mut noise = fastrand::Rng::with_seed(seed.into());
                std::array::from_fn(|_| noise.u8(..))
            }
        }
    }
}

/// The television standard.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Region {
    /// 60 frames a second.
    Ntsc,
    /// 50 frames a second.
    Pal,
    /// 50 frames a second, with the short vertical blank of NTSC.
    Dendy,
}

/// Settings for [`Console::new`](crate::Console::new).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Setup {
    /// What RAM holds at first.
    pub ram: PowerOnRam,
    /// The television standard.
    pub region: Region,
    /// Whether the picture and sound chips run. Without them there are no frames, but more speed.
    pub video: bool,
}

impl Setup {
    /// For calling routines: zeroed RAM and no video.
    pub const CPU_ONLY: Self =
        Self { ram: PowerOnRam::Filled(0), region: Region::Ntsc, video: false };
}

impl Default for Setup {
    /// For running a cartridge: NTSC, with noise in RAM.
    fn default() -> Self {
        Self { ram: PowerOnRam::Noise(1), region: Region::Ntsc, video: true }
    }
}
