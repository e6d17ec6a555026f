name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # The .deb, the tarball, the npm package and the Python source distribution.
  packages:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git make pipx
      - uses: actions/checkout@v4
      - run: make package
      - run: pipx run build --sdist --outdir build
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: |
            build/taut*.deb
            build/taut*.tar.gz
            build/taut*.tgz

  libraries:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 8.0.x
      - run: make test-libraries
      - run: scripts/package-csharp
      - uses: actions/upload-artifact@v4
        with:
          name: libraries
          path: |
            build-libraries
            build-csharp/*.nupkg
            build-csharp/org.taut.pathfinding

  wheels:
    strategy:
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, windows-2022, macos-14]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: pipx run cibuildwheel
      - uses: actions/upload-artifact@v4
        with:
          name: wheels-${{ matrix.os }}
          path: wheelhouse
