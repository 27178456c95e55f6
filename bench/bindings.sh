#!/usr/bin/env bash
# Builds the programs of the `bindings` suite into target/bindings. Run `cargo xtask dist c` first.
set -euo pipefail
cd "$(dirname "$0")/.."
out=$PWD/target/bindings
(cd bindings/csharp && dotnet build Timing --verbosity quiet --output "$out")
cp dist/c/lib/libgridway.so "$out/libgridway_ffi.so"
c++ -std=c++17 -O2 -Idist/c/include bindings/cpp/timing/timing.cpp dist/c/lib/libgridway.a \
  -lpthread -ldl -lm -o "$out/timing"
