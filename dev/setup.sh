#!/bin/sh
# Makes sure that each named program is there. Where apt can be used it installs what is missing;
# elsewhere it says what to install. `nespick` fetches rust-src itself.
set -eu
PATH=$PATH:/usr/games

has() {
    command -v "$1" >/dev/null 2>&1
}

if ! has cargo; then
    echo "Rust is missing. Install it from https://rustup.rs and run this again." >&2
    exit 1
fi

packages=
for program in "$@"; do
    has "$program" && continue
    case $program in
        ca65) packages="$packages cc65" ;;
        cc) packages="$packages build-essential" ;;
        llvm-as) packages="$packages llvm" ;;
        node) packages="$packages nodejs" ;;
        xvfb-run) packages="$packages xvfb" ;;
        *) packages="$packages $program" ;;
    esac
done
[ -n "$packages" ] || exit 0

if has apt-get && [ "$(id -u)" = 0 ]; then
    as_root=env
elif has apt-get && has sudo; then
    as_root="sudo env"
else
    cat >&2 <<END
These packages are missing:$packages
  Debian or Ubuntu, as root:  apt-get install$packages
  macOS:                      brew install cc65 gnu-go fceux node
  Elsewhere, your package manager has them under much the same names.
Building the ROM takes only cc65. Node is for the playground, the others for the tests, and Xvfb is for Linux.
END
    exit 1
fi

echo "Installing with apt-get:$packages"
$as_root apt-get update -qq
# shellcheck disable=SC2086 # Each package is a word of its own.
$as_root DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages
