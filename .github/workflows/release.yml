# Builds the native plug-in for every platform, and packs the Unity and NuGet packages with them.
# A tag also gets a draft release.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  plugin:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest image, because a library needs the glibc that it was built with.
          - { runtime: linux-x64, os: ubuntu-22.04, targets: x86_64-unknown-linux-gnu, file: libgridway_ffi.so }
          - { runtime: win-x64, os: windows-latest, targets: x86_64-pc-windows-msvc, file: gridway_ffi.dll }
          - { runtime: osx, os: macos-latest, targets: aarch64-apple-darwin x86_64-apple-darwin, file: libgridway_ffi.dylib }
          - { runtime: ios-arm64, os: macos-latest, targets: aarch64-apple-ios, file: libgridway_ffi.a }
          - { runtime: android-arm64, os: ubuntu-latest, targets: aarch64-linux-android, file: libgridway_ffi.so, clang: aarch64-linux-android }
          - { runtime: android-arm, os: ubuntu-latest, targets: armv7-linux-androideabi, file: libgridway_ffi.so, clang: armv7a-linux-androideabi }
          - { runtime: android-x64, os: ubuntu-latest, targets: x86_64-linux-android, file: libgridway_ffi.so, clang: x86_64-linux-android }
    runs-on: ${{ matrix.os }}
    env:
      RUNTIME: ${{ matrix.runtime }}
      TARGETS: ${{ matrix.targets }}
      FILE: ${{ matrix.file }}
      CLANG: ${{ matrix.clang }}
    steps:
      - uses: actions/checkout@v7
      - name: Build
        run: |
          case $RUNTIME in
            # Players need not have the Visual C++ runtime.
            win-*) export RUSTFLAGS='-C target-feature=+crt-static' ;;
            # Newer devices have pages of 16 KiB.
            android-*)
              linker=$ANDROID_NDK_LATEST_HOME/toolchains/llvm/prebuilt/linux-x86_64/bin/${CLANG}22-clang
              export RUSTFLAGS="-C linker=$linker -C link-arg=-Wl,-z,max-page-size=16384" ;;
          esac
          if [ "$RUNTIME" = ios-arm64 ]; then kind=staticlib; else kind=cdylib; fi
          rustup toolchain install stable --profile minimal --no-self-update
          for target in $TARGETS; do
            rustup target add --toolchain stable "$target"
            cargo +stable rustc --locked --release -p gridway-ffi --target "$target" --crate-type "$kind"
          done
          mkdir plugin
          if [ "$RUNTIME" = osx ]; then
            lipo -create target/*/release/"$FILE" -output "plugin/$FILE"
            codesign --force --sign - "plugin/$FILE"
          else
            cp "target/$TARGETS/release/$FILE" plugin
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runtime }}
          path: plugin
          if-no-files-found: error

  pack:
    needs: plugin
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-dotnet@v6
        with:
          dotnet-version: 8.0.x
      - uses: actions/download-artifact@v8
        with:
          path: plugins
      - name: Pack
        run: |
          rustup update stable
          GRIDWAY_PLUGINS=plugins cargo xtask dist unity nuget --strict
          mkdir packages
          cp dist/nuget/*.nupkg packages
          # The package manager takes a tarball of one folder named `package`.
          tar czf packages/gridway-unity.tgz -C dist --transform 's/^unity/package/' unity
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: packages
      - if: github.ref_type == 'tag'
        run: gh release create "$GITHUB_REF_NAME" packages/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
