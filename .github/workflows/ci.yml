name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/spirel-tools/*
            !~/.cache/spirel-tools/downloads
          key: tools-${{ runner.os }}-${{ hashFiles('xtask/src/tools.rs') }}
      - run: .ci/run

  oldest-rust:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: Check with the rust-version of Cargo.toml
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal
          cargo "+$version" check --workspace --all-targets --locked

  packages:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: cargo package --workspace --locked
      - run: pipx run build
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: |
            target/package/*.crate
            dist/
