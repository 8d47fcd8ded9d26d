# Makes the archive and the wheel for a tag, and attaches them to a draft of its release.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: write

jobs:
  archive:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - name: Install what the actions need
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates gh git

      - uses: actions/checkout@v7

      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none

      - run: tools/release/archive.sh

      - uses: actions/upload-artifact@v7
        with:
          name: oclc
          path: build/release

      - name: Draft the release
        if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes build/release/*

  # A system with no LLVM and no source of oclc's must be able to use them.
  try:
    needs: archive
    runs-on: ubuntu-latest
    strategy:
      matrix:
        debian: [12, 13]
    container: debian:${{ matrix.debian }}
    steps:
      - uses: actions/checkout@v7

      - uses: actions/download-artifact@v8
        with:
          name: oclc
          path: build/release

      - run: tools/release/try.sh build/release
