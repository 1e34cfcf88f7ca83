name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  app:
    strategy:
      fail-fast: false
      matrix:
        # A .deb depends on its builder's libraries, so Linux builds on the older release.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven

      # CI=false skips the tests that need reference data from outside the repository.
      # Ubuntu has Chromium only as a snap, and the runner has Chrome and its driver already.
      - name: Check, test and package
        if: runner.os == 'Linux'
        run: >-
          sudo env "PATH=$PATH" "JAVA_HOME=$JAVA_HOME" CI=false CACHESCOPE_BROWSER=google-chrome
          .ci/run
      - name: Test and package
        if: runner.os != 'Linux'
        run: CI=false mvn --batch-mode --no-transfer-progress verify -Plong,app

      # An artifact loses the permission to run its files, and a tar keeps it.
      - name: Gather
        run: |
          mkdir dist
          cp target/cachescope.jar dist/
          find target/app -maxdepth 1 -name '*.deb' -exec cp {} dist/ \;
          tar -czf dist/cachescope.tar.gz --exclude '*.deb' -C target/app .
      - uses: actions/upload-artifact@v6
        with:
          name: cachescope-${{ runner.os }}-${{ runner.arch }}
          path: dist
          if-no-files-found: error
