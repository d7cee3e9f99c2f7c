name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      matrix:
        python: ["3.11", "3.15"]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: python run.py lint
      - run: python run.py test

  wheels:
    name: Nothing needs a compiler
    runs-on: ${{ matrix.system }}
    timeout-minutes: 10
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest, ubuntu-latest]
        python: ["3.11", "3.12", "3.13", "3.14", "3.15"]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: "pip download --only-binary :all: --no-deps --requirement constraints.txt"

  executable:
    runs-on: ${{ matrix.system }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        # A Linux build needs a C library as new as its builder's, so an older one builds it.
        system: [windows-latest, macos-latest, ubuntu-24.04]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python run.py exe
      - run: python run.py smoke
      # An artifact loses its permission to run, which a tar file keeps.
      - if: runner.os != 'Windows'
        run: tar -czf tabletop.tar.gz -C dist ${{ runner.os == 'macOS' && 'Tabletop.app' || 'tabletop' }}
      - uses: actions/upload-artifact@v7
        with:
          name: tabletop-${{ runner.os }}
          path: ${{ runner.os == 'Windows' && 'dist/tabletop.exe' || 'tabletop.tar.gz' }}
          if-no-files-found: error
