name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    strategy:
      matrix:
        include:
          - { platform: windows, runner: ubuntu-latest }
          - { platform: linux, runner: ubuntu-latest }
          - { platform: macos, runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      # On Linux the project fetches its own SDK.
      - if: matrix.platform == 'macos'
        uses: actions/setup-dotnet@v5
        with:
          dotnet-version: 6.0.x
      - run: python -m pip install .
      - run: wheatstook package --platform ${{ matrix.platform }} --out dist
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.platform }}
          path: dist/*.zip

  publish:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./*.zip --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
