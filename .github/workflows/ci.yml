name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  ci:
    strategy:
      fail-fast: false
      matrix:
        command: [.ci/run, make sanitize, make tsan]
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 30
    steps:
      # Without git, the checkout would be a plain download, and the linters ask git for their files.
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: ${{ matrix.command }}

  # The core and the C library, by each platform's own compiler, must give the pinned paths.
  platforms:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2022, macos-14]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: cmake -S tests/platform -B build -DCMAKE_BUILD_TYPE=Release
      - run: cmake --build build --config Release --parallel 4
      - run: ctest --test-dir build --build-config Release --output-on-failure
