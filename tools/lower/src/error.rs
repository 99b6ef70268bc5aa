//! The one error type.

/// Why a program cannot be lowered.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(crate) String);

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// Says which function or static the trouble is in, by its path in the Rust source.
    pub(crate) fn within(self, symbol: &str) -> Self {
        Self(format!("cannot compile `{}`: {}", source_name(symbol), self.0))
    }
}

/// The path in the source of the function or static with this symbol.
pub fn source_name(symbol: &str) -> String {
    format!("{:#}", rustc_demangle::demangle(symbol))
}

macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::Error(format!($($message)*)))
    };
}
pub(crate) use refuse;
