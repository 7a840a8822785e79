# A tag such as v0.1.0 makes an archive for each system and one of the offline edition, and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  archive:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu that is not being retired, since the program needs its builder's glibc or a later one.
        os: [ubuntu-24.04, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: scripts/release
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: target/dist/*

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: scripts/build-site
        env:
          VITE_PARLOUR_DOWNLOADS: ${{ github.server_url }}/${{ github.repository }}/releases
      - run: cd target/site && zip -qr ../parlour-site.zip .
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: target/parlour-site.zip

  publish:
    if: github.ref_type == 'tag'
    needs: [archive, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: |
          sha256sum parlour-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes parlour-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
