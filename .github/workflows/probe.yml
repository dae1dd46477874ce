name: Probe

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  probe:
    name: Probe on ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04-arm, macos-15, windows-11-arm, windows-2025]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions-rust-lang/setup-rust-toolchain@v1
        with:
          toolchain: stable
          rustflags: ""
      - run: >-
          cargo run --locked --release -p fmath-cli --
          probe --device ${{ matrix.runner }} --out ${{ matrix.runner }}.json
      # A device that departs from golden fails the step above, and its report is the one needed.
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: ${{ matrix.runner }}.json
          if-no-files-found: error

  diff:
    name: Diff the reports
    needs: probe
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions-rust-lang/setup-rust-toolchain@v1
        with:
          toolchain: stable
          rustflags: ""
      - uses: actions/download-artifact@v8
        with:
          path: reports
          merge-multiple: true
      - run: cargo run --locked --release -p fmath-cli -- diff golden/reports/*.json reports/*.json
