# shellcheck shell=bash
# Checks of the bindings. The tests use the packed folders, copied out of the checkout.

repo=$PWD
lockstep=$repo/crates/gridway/tests/engine/lockstep.txt
strict=(-Wall -Wextra -Wpedantic -Werror)

# The threads of a batch last as long as the process, so their memory counts as possibly lost.
memcheck() {
  valgrind --quiet --error-exitcode=1 --leak-check=full \
    --{show,errors-for}-leak-kinds=definite,indirect "$@"
}

# block LANGUAGE PAGE [N]: the fenced blocks of that language in a page of docs/, or the Nth.
block() {
  awk -v fence='```'"$1" -v wanted="${3:-0}" \
    '/^```/ { inside = $0 == fence && (++seen == wanted || !wanted); next } inside' "$repo/docs/$2"
}

# in_new_folder FUNCTION: runs it beside a copy of dist/, and clears up.
in_new_folder() (
  folder=$(mktemp -d)
  trap 'rm -rf "$folder"' EXIT
  cp -r dist/{c,nuget,unity} "$folder"
  cd "$folder" || exit
  "$1"
)

lint_c() {
  install_checkers
  cargo xtask generate --check
  git ls-files -z '*.c' '*.h' '*.cpp' '*.hpp' ':!*/gridway.h' ':!*/enums.hpp' |
    xargs -0 clang-format --dry-run -Werror
  local include=(-Ibindings/c/include -Ibindings/cpp/include)
  git ls-files -z '*.c' | xargs -0 -P2 -I{} clang-tidy --quiet {} -- -std=c99 "${include[@]}"
  git ls-files -z '*.cpp' | xargs -0 -P2 -I{} clang-tidy --quiet {} -- -std=c++17 "${include[@]}"
}

test_c() {
  install_checkers
  in_new_folder test_c_folder
}

test_c_folder() {
  cmake -S c/examples -B build -DCMAKE_PREFIX_PATH="$PWD/c" \
    -DCMAKE_C_FLAGS="${strict[*]}" -DCMAKE_CXX_FLAGS="${strict[*]}" >/dev/null
  cmake --build build --parallel 2 >/dev/null
  memcheck build/shisen >/dev/null
  memcheck build/tactics >/dev/null
  # Each page starts with an example, and what it prints.
  block c c.md 1 | diff - c/examples/path.c
  memcheck build/path | diff - <(block text c.md 1)
  block cpp cpp.md 1 | diff - c/examples/building.cpp
  memcheck build/building | diff - <(block text cpp.md 1)

  local flags test
  read -ra flags < <(PKG_CONFIG_PATH=c/lib/pkgconfig pkg-config --cflags --libs gridway)
  flags+=("${strict[@]}" -pthread "-Wl,-rpath,$PWD/c/lib")
  for test in layout limits lockstep misuse threads; do
    cc -std=c99 "$repo/bindings/c/tests/$test.c" -o "$test" "${flags[@]}"
  done
  c++ -std=c++17 "$repo/bindings/cpp/tests/classes.cpp" -o classes "${flags[@]}"
  c++ -std=c++20 -fno-exceptions -fno-rtti -Wconversion -Wshadow -fsyntax-only \
    c/examples/building.cpp "${flags[@]}"
  memcheck ./lockstep <"$lockstep"
  memcheck ./misuse
  memcheck ./limits
  ./layout
  memcheck ./classes "$repo/maps"
  # Not under valgrind, which would run one thread at a time.
  ./threads
}

# The analyzers run in every build, and their warnings are errors.
lint_csharp() {
  install_dotnet
  dotnet format whitespace bindings --folder --verify-no-changes
}

test_csharp() {
  install_dotnet
  install_checkers
  in_new_folder test_csharp_folder
  bash bench/bindings.sh
}

test_csharp_folder() {
  # A new project installs the package, from no cache, and runs the manual's programs.
  dotnet new console --output app --no-restore --no-update-check >/dev/null
  cp "$repo/bindings/csharp/nuget.config" app
  block csharp unity.md >app/Program.cs
  dotnet nuget add source "$PWD/nuget" --configfile app/nuget.config >/dev/null
  NUGET_PACKAGES=$PWD/packages dotnet add app package Gridway >/dev/null
  NUGET_PACKAGES=$PWD/packages dotnet run --project app | diff - <(block text unity.md)

  block cs unity.md >Manual.cs
  dotnet build "$repo/bindings/csharp/Tests" --verbosity quiet --output tests -p:Manual="$PWD/Manual.cs"
  cp unity/Plugins/linux-x64/libgridway_ffi.so tests
  dotnet tests/Tests.dll "$repo"
  mono tests/Tests.dll "$repo"

  # Unity ignores a file without a .meta, and two with one GUID.
  find unity -mindepth 1 ! -name '*.meta' ! -name 'Samples~' -printf '%p.meta\n' | sort |
    diff - <(find unity -name '*.meta' | sort)
  grep -rh '^guid' unity | sort | uniq -d | diff - /dev/null
}

# The engine's own lockstep test, on another processor.
test_arm() {
  install_checkers
  CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
    CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER='qemu-aarch64 -L /usr/aarch64-linux-gnu' \
    with_target aarch64-unknown-linux-gnu 1.94.0 \
    cargo test --ignore-rust-version -p gridway --test engine --target aarch64-unknown-linux-gnu \
    -- --exact lockstep::the_script_gives_the_pinned_hash | grep 'test result: ok. 1 passed'
}
