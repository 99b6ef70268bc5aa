#!/bin/sh
# Runs a command with a Rust that can compile for another system, and installs one if need be.
#
#     dev/with-target.sh wasm32-unknown-unknown cargo build --target wasm32-unknown-unknown
set -eu

fail() {
    echo "with-target: $*" >&2
    exit 1
}

[ $# -ge 2 ] || fail "give a Rust target, and then a command"
target=$1
shift

has_target() {
    [ -d "$(rustc --print target-libdir --target "$target")" ]
}

# conda-forge lacks some targets' libraries for the version in rust-toolchain.toml.
version=1.96.0
conda=${XDG_CACHE_HOME:-$HOME/.cache}/nespick/rust-$version-$target

if has_target; then
    :
elif command -v micromamba >/dev/null; then
    if [ ! -d "$conda/lib/rustlib/$target" ]; then
        echo "Installing Rust $version for $target from conda-forge into $conda" >&2
        micromamba create --quiet --yes --prefix "$conda" --override-channels \
            --channel conda-forge "rust=$version" "rust-std-$target=$version" >&2
    fi
    PATH=$conda/bin:$PATH
    unset RUSTC RUSTUP_TOOLCHAIN
elif command -v rustup >/dev/null; then
    rustup target add "$target" >&2
else
    fail "Rust's library for $target is needed. Install rustup (https://rustup.rs) or micromamba."
fi
has_target || fail "$(rustc --version) still has no library for $target"
exec "$@"
