name: Lint, test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  lint:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: Swatinem/rust-cache@v2
      - run: scripts/lint

  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, rust: least }
          - { os: ubuntu-24.04, rust: stable }
          - { os: windows-latest, rust: stable }
          - { os: macos-latest, rust: stable }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        env:
          RUST: ${{ matrix.rust }}
        run: |
          [ "$RUST" != least ] || RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$RUST" --profile minimal --no-self-update
          rustup default "$RUST"
      - uses: Swatinem/rust-cache@v2
      - run: scripts/test

  package:
    needs: [lint, test]
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program runs only where the C library is as new as where it was built, so Linux builds in an old one.
          - { os: ubuntu-24.04, container: "ubuntu:22.04", target: x86_64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: universal-apple-darwin }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - name: Install what the container lacks
        if: matrix.container
        run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates curl git
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: ${{ runner.os == 'macOS' && 'aarch64-apple-darwin,x86_64-apple-darwin' || '' }}
      - uses: Swatinem/rust-cache@v2
      - run: scripts/package ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: popcade-${{ runner.os }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.zip
          if-no-files-found: error
