# Builds the `nespick` command as one file for each desktop. A tag such as v0.2.0 also puts the
# files in a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.file }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          # Linux and Windows link the C library in, so that the file needs nothing installed.
          - file: nespick-linux-x86_64
            runner: ubuntu-24.04
            target: x86_64-unknown-linux-musl
          - file: nespick-windows-x86_64.exe
            runner: windows-2022
            target: x86_64-pc-windows-msvc
            rustflags: -Ctarget-feature=+crt-static
            suffix: .exe
          - file: nespick-macos-arm64
            runner: macos-15
            target: aarch64-apple-darwin
          - file: nespick-macos-x86_64
            runner: macos-15
            target: x86_64-apple-darwin
            cross: true
    defaults:
      run:
        shell: bash
    env:
      FILE: ${{ matrix.file }}
      TARGET: ${{ matrix.target }}
      SUFFIX: ${{ matrix.suffix }}
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install && rustup target add "$TARGET"
      - name: Build
        run: |
          cargo build --locked --release -p nespick-cli --bin nespick --target "$TARGET"
          cp "target/$TARGET/release/nespick$SUFFIX" "$FILE"
      - name: Export and explain with nothing on the PATH
        if: ${{ !matrix.cross }}
        run: |
          PATH='' "./$FILE" export examples/specs/seven-bag.toml --out build/pick
          PATH='' "./$FILE" explain examples/specs/seven-bag.toml
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.file }}
          path: ${{ matrix.file }}
          if-no-files-found: error

  draft:
    name: Draft the release
    if: ${{ github.ref_type == 'tag' }}
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" files/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
