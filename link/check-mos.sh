#!/bin/sh
# Checks what can be checked of the llvm-mos route without llvm-mos: the library and the cartridge
# compile on Rust 1.85, for a 16-bit target, with that route's cfg and cargo settings.
set -eu
cd "$(dirname "$0")/.."

version=1.85.1
work=$PWD/target/check-mos
conda=${NESPICK_OLD_RUST:-$work/rust-$version}

fail() {
    echo "check-mos: $*" >&2
    exit 1
}

if [ ! -x "$conda/bin/cargo" ] && command -v micromamba >/dev/null; then
    echo "Installing Rust $version from conda-forge into $conda"
    micromamba create --quiet --yes --prefix "$conda" --override-channels --channel conda-forge \
        "rust=$version" "rust-src=$version"
fi
if [ -x "$conda/bin/cargo" ]; then
    PATH=$conda/bin:$PATH
    unset RUSTC RUSTUP_TOOLCHAIN
elif command -v rustup >/dev/null; then
    echo "Installing Rust $version with rustup, unless it is there"
    rustup toolchain install "$version" --no-self-update --profile minimal --component rust-src
    export RUSTUP_TOOLCHAIN=$version
else
    fail "Rust $version is needed. Install rustup (https://rustup.rs) or micromamba."
fi
case $(rustc --version) in
    "rustc $version"*) ;;
    *) fail "expected Rust $version, but found $(rustc --version)" ;;
esac

# Going as far as IR also runs the checks on sizes, which `cargo check` leaves out.
ir=$work/rom.ll
RUSTC_BOOTSTRAP=1 cargo rustc --config .cargo/mos.toml --manifest-path rom/Cargo.toml \
    --locked --release --target msp430-none-elf --target-dir "$work" \
    -- --cfg 'target_arch="mos"' -Dwarnings -Aexplicit_builtin_cfgs_in_flags \
    -Clinker=true "--emit=llvm-ir=$ir"

for name in main on_nmi; do
    grep "^define .*@$name(" "$ir" | grep -qv internal || fail "the cartridge must export $name"
done
! grep -q '^define .*@nmi(' "$ir" || fail "nmi belongs to link/mos.c on this route"
! grep -q 'section "\.zp' "$ir" || fail "the SDK does not initialise the section .zp"
grep -q 'section "\.chr_rom"' "$ir" || fail "the tiles are missing from the section .chr_rom"
echo "The library and the cartridge compile on Rust $version with the llvm-mos route's cfg."
