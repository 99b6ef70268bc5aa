name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  stock:
    name: Stock Rust and cc65
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: nespick-stock
          path: build/nespick.*

  llvm-mos:
    name: rust-mos and the llvm-mos SDK
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    env:
      # The two must be built on the same LLVM, because the SDK links rustc's bitcode.
      SDK: https://github.com/llvm-mos/llvm-mos-sdk/releases/download/v23.0.1/llvm-mos-linux.tar.xz
      RUST_MOS: https://github.com/kassane/rust-mos-examples/releases/download/v0.0.0/rust-mos-x86_64-linux-glibc.tar.xz
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install
      - name: Install the SDK and rust-mos
        shell: bash
        run: |
          curl --fail --silent --show-error --location "$SDK" | tar -xJ -C "$RUNNER_TEMP"
          curl --fail --silent --show-error --location "$RUST_MOS" | tar -xJ -C "$RUNNER_TEMP"
          echo "$RUNNER_TEMP/llvm-mos/bin" >> "$GITHUB_PATH"
          rustup toolchain link mos "$RUNNER_TEMP/rust-mos-x86_64-linux-glibc"
      - run: make rom TOOLCHAIN=mos
      - run: make test ROM=build/nespick-mos.nes
      - uses: actions/upload-artifact@v4
        with:
          name: nespick-mos
          path: build/nespick-mos.nes
