#!/bin/sh
# Checks the library and the cartridge on Rust 1.85, which is that of the fork rust-mos.
set -eu
cd "$(dirname "$0")/.."

version=1.85.1
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/nespick/rust-$version

if command -v micromamba >/dev/null; then
    [ -x "$prefix/bin/cargo" ] || micromamba create --quiet --yes --prefix "$prefix" \
        --override-channels --channel conda-forge "rust=$version"
    PATH=$prefix/bin:$PATH
    unset RUSTC RUSTUP_TOOLCHAIN
else
    rustup toolchain install "$version" --no-self-update --profile minimal
    export RUSTUP_TOOLCHAIN=$version
fi
rustc --version | grep "^rustc $version"
cargo check --locked --manifest-path rom/Cargo.toml --target-dir target/oldest
