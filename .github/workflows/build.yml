name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: windows, runner: windows-latest, build: 'scripts\build.cmd', python: '.venv\Scripts\python' }
          - { name: macos-apple-silicon, runner: macos-latest, build: scripts/build, python: .venv/bin/python }
          - { name: macos-intel, runner: macos-15-intel, build: scripts/build, python: .venv/bin/python }
          # An app runs only where the C library is at least as new as the one that it was built with.
          - { name: linux, runner: ubuntu-22.04, build: scripts/build, python: .venv/bin/python }
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install the tools
        run: python scripts/install.py dev
      - name: Build
        run: ${{ matrix.build }}
      - name: Smoke test
        run: >-
          ${{ matrix.python }} -m pytest -k "not workflow"
          tests/hosting/test_built_app.py tests/hosting/test_ports.py tests/hosting/test_windows.py
        env:
          BUILT_INTO: dist
      # The archive and not the folder, since an upload forgets which files may run.
      - uses: actions/upload-artifact@v5
        with:
          name: game-night-${{ matrix.name }}
          path: dist/game-night-*
          if-no-files-found: error
          compression-level: 0
