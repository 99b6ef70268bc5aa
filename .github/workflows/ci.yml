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
      - uses: actions/checkout@v7
      - run: rustup toolchain install
      - run: .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: nespick-stock
          path: build/nespick.*

  llvm-mos:
    name: The llvm-mos SDK
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    env:
      SDK: https://github.com/llvm-mos/llvm-mos-sdk/releases/download/v23.0.1/llvm-mos-linux.tar.xz
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install
      - name: Install the SDK
        shell: bash
        run: |
          curl --fail --silent --show-error --location "$SDK" | tar -xJ -C "$RUNNER_TEMP"
          echo "$RUNNER_TEMP/llvm-mos/bin" >> "$GITHUB_PATH"
      - run: make rom TOOLCHAIN=mos
      - run: make test ROM=build/nespick-mos.nes
      - run: cargo test --locked --workspace llvm_mos
      - uses: actions/upload-artifact@v7
        with:
          name: nespick-mos
          path: build/nespick-mos.nes
