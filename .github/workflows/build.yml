name: Build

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
        include:
          # The Linux build runs only where glibc is at least as new as on the machine that made it.
          - { os: ubuntu-22.04, python: .venv/bin/python }
          - { os: windows-latest, python: .venv/Scripts/python }
          - { os: macos-latest, python: .venv/bin/python }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: bash .ci/system-packages
      - name: Check the tag against the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import hangman_gui; print(hangman_gui.__version__)')"
      - run: python run.py test
      - run: python run.py build
      - name: Play the built program
        run: ${{ matrix.python }} -m pytest tests/packaging
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: dist/release/

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
