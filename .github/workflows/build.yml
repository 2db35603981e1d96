# Builds, tests and packages Tare on all three systems. A tag such as v1.2.0 also makes a release.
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
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  TARE_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
  CCACHE_DIR: ${{ github.workspace }}/.dev/ccache
  CCACHE_MAXSIZE: 500M

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, runner: ubuntu-24.04, dev: ./dev }
          - { system: macos, runner: macos-15, dev: ./dev }
          # Its Visual Studio is the one that conda-forge builds with.
          - { system: windows, runner: windows-2022, dev: ./dev.cmd }
    env:
      DEV: ${{ matrix.dev }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/cache@v6
        with:
          path: .dev/ccache
          key: ccache-${{ matrix.system }}-${{ github.sha }}
          restore-keys: ccache-${{ matrix.system }}-
      - name: Lint and test
        if: matrix.system == 'linux'
        run: .ci/run
      - name: Test
        if: matrix.system != 'linux'
        run: $DEV test
      - name: Take the signing credentials
        if: github.ref_type == 'tag'
        run: packaging/credentials.sh
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_ID_PASSWORD: ${{ secrets.APPLE_ID_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          WINDOWS_SIGNING_ACCOUNT: ${{ secrets.WINDOWS_SIGNING_ACCOUNT }}
          AZURE_TENANT_ID: ${{ secrets.AZURE_TENANT_ID }}
          AZURE_CLIENT_ID: ${{ secrets.AZURE_CLIENT_ID }}
          AZURE_CLIENT_SECRET: ${{ secrets.AZURE_CLIENT_SECRET }}
      - name: Package
        run: $DEV package
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: build/packages/
          compression-level: 0
          if-no-files-found: error

  # No runner has a GPU, so this is only built. It is several gigabytes, hence not for every push.
  cuda:
    name: ${{ matrix.system }} with CUDA
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 240
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, runner: ubuntu-24.04, dev: ./dev }
          - { system: windows, runner: windows-2022, dev: ./dev.cmd }
    env:
      DEV: ${{ matrix.dev }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Make room
        if: matrix.system == 'linux'
        run: sudo rm -rf /usr/local/lib/android /usr/share/dotnet /usr/local/.ghcup
      - name: Take the signing credentials
        if: github.ref_type == 'tag'
        run: packaging/credentials.sh
        env:
          WINDOWS_SIGNING_ACCOUNT: ${{ secrets.WINDOWS_SIGNING_ACCOUNT }}
          AZURE_TENANT_ID: ${{ secrets.AZURE_TENANT_ID }}
          AZURE_CLIENT_ID: ${{ secrets.AZURE_CLIENT_ID }}
          AZURE_CLIENT_SECRET: ${{ secrets.AZURE_CLIENT_SECRET }}
      - name: Package
        run: $DEV package cuda
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}-cuda
          path: build/packages/
          compression-level: 0
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [build, cuda]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Check that the tag names the version
        run: test -f "tare_${GITHUB_REF_NAME#v}_amd64.deb"
      - name: Cut what is too large for a release into parts
        run: find . -type f -size +2000M -exec split --bytes 2000M --numeric-suffixes=1 {} {}.part \; -delete
      - name: Release
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
