# Checked with actionlint. It has never run on GitHub.
name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: npm install --no-package-lock --no-audit --no-fund
      # A test skips if the runner lacks a program that it needs.
      - run: python run.py test -q
        env:
          PYTHONUTF8: "1"
      - if: runner.os == 'Linux'
        run: |
          .ci/wheels
          .venv/bin/ruff check .
          .venv/bin/ruff format --check .
          .venv/bin/mypy
          .venv/bin/lint-imports

  app:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # The Linux app needs a C library no older than its builder's.
          - { os: ubuntu-22.04, python: .venv/bin/python, program: Tableside }
          - { os: windows-latest, python: .venv/Scripts/python.exe, program: Tableside.exe }
          - { os: macos-latest, python: .venv/bin/python, program: Tableside }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python run.py app
      - run: ${{ matrix.python }} .ci/trial.py "$PWD/dist/Tableside/${{ matrix.program }}"
      # An artifact by itself would lose the program's permission to run.
      - if: runner.os != 'Windows'
        run: tar -C dist -czf dist/Tableside.tar.gz Tableside
      - uses: actions/upload-artifact@v4
        with:
          name: Tableside-${{ runner.os }}-${{ runner.arch }}
          path: ${{ runner.os == 'Windows' && 'dist/Tableside' || 'dist/Tableside.tar.gz' }}
          if-no-files-found: error

  site:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: "20"
      - run: python run.py publish dist/site
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist/site
          include-hidden-files: true
          if-no-files-found: error
