name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, since a program runs only where the C library is as new as where it was built.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal --component clippy,rustfmt
      - uses: Swatinem/rust-cache@v2
      - name: Every check and test
        if: runner.os == 'Linux'
        run: scripts/test
      - name: Lints, and the tests that need no virtual desktop
        if: runner.os != 'Linux'
        run: |
          cargo clippy --locked --all-targets -- -D warnings
          cargo test --locked
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: popcade-${{ runner.os }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.zip
          if-no-files-found: error
