//! Runs the `nespick` command as its users do.

/// Makes two tests of each function, which takes the command that builds `game`.
macro_rules! on_both_routes {
    ($($test:ident),* $(,)?) => {
        mod stock {
            $(#[test]
            fn $test() {
                super::$test(crate::build::BUILD)
            })*
        }
        mod llvm_mos {
            $(#[test]
            #[cfg_attr(not(llvm_mos), ignore = "the llvm-mos SDK is not on the PATH")]
            fn $test() {
                super::$test(crate::build::BUILD_WITH_MOS)
            })*
        }
    };
}

mod build;
mod cartridge;
mod examples;
mod export;
mod guides;
mod llvm_mos;
mod packaging;
mod rust_games;
mod toolchain;
mod user;
