name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-latest
    # The app runs on the glibc that built it or a later one, so it is built on an old one.
    container:
      image: debian:12
      options: --init
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git python3
      - uses: actions/checkout@v4
      - run: bash .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: desktop-search-linux
          path: |
            dist/*.tar.gz
            dist/*.deb
          if-no-files-found: error

  newer-pythons:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        python: ["3.12", "3.13"]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: python packaging/bootstrap.py test

  windows-and-macos:
    runs-on: ${{ matrix.system }}-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        system: [windows, macos]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python packaging/bootstrap.py test
      - run: python packaging/bootstrap.py build
        if: ${{ !cancelled() }}
      - uses: actions/upload-artifact@v4
        with:
          name: desktop-search-${{ matrix.system }}
          path: dist/*.zip
          if-no-files-found: error
