name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the version
        run: grep -x "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup update stable
      - run: scripts/build
      - name: Pack the site and the npm package
        run: |
          mkdir release
          (cd dist && zip -qr "../release/sudoku-site-$GITHUB_REF_NAME.zip" .)
          npm pack ./dist --pack-destination release
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: release

  command:
    strategy:
      matrix:
        include:
          # Linked statically, so that it runs on any distribution.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      SUFFIX: ${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update && rustup target add "$TARGET"
      - run: cargo build --locked --release -p sudoku-cli --target "$TARGET"
      - name: Pack it with its licences
        run: |
          name=sudoku-$GITHUB_REF_NAME-$TARGET
          mkdir release "$name"
          cp "target/$TARGET/release/sudoku$SUFFIX" LICENSE docs/command.md "$name"
          cp crates/sudoku-paper/fonts/LICENSE "$name/LICENSE-Roboto"
          tar -czf "release/$name.tar.gz" "$name"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: release

  publish:
    needs: [web, command]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
