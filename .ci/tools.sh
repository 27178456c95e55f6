# shellcheck shell=bash
# Installs what the checks need, outside the checkout. Each function does nothing the second time.

tools=${GRIDWAY_TOOLS:-$HOME/.cache/gridway-tools}

debian() {
  local installed
  installed=$(dpkg-query -Wf '${db:Status-Status}\n' "$@" 2>/dev/null | grep -cx installed) || true
  if [ "$installed" -lt $# ]; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
  fi
}

# once FOLDER INSTALLER PACKAGE...: fills $tools/FOLDER, unless it holds these packages already.
once() {
  local folder=$tools/$1 installer=$2
  shift 2
  if [ "$(cat "$folder/installed" 2>/dev/null)" != "$*" ]; then
    rm -rf "$folder"
    "$installer" "$folder" "$@"
    echo "$*" >"$folder/installed"
  fi
}

from_conda_forge() { micromamba create -qy -c conda-forge -p "$@"; }
from_pypi() { python3 -m venv "$1" && "$1/bin/pip" install -q --disable-pip-version-check "${@:2}"; }

# What the C# packages need. They are for Unity too, so the tests use the older .NET.
install_dotnet() {
  once dotnet from_conda_forge dotnet-sdk=8
  export DOTNET_ROOT=$tools/dotnet/lib/dotnet DOTNET_NOLOGO=1 DOTNET_CLI_TELEMETRY_OPTOUT=1
  # Leave no build server running, and do without ICU, which a new machine may lack.
  export MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
  PATH=$DOTNET_ROOT:$PATH
}

# What the linters and the tests of the packed folders need.
install_checkers() {
  debian clang-format clang-tidy cmake g++ make pkg-config valgrind mono-devel shellcheck \
    gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
  once actionlint from_conda_forge actionlint
  once python from_pypi ruff mypy numpy
  PATH=$PATH:$tools/actionlint/bin:$tools/python/bin
}

# with_target TARGET VERSION COMMAND...: runs the command with a Rust that builds for the target.
# A machine that cannot add targets gets conda-forge's newest Rust with that target, which is older
# than `rust-version`. So the crates that are built this way must also compile with VERSION.
with_target() {
  local target=$1 version=$2
  shift 2
  if [ -d "$(rustc --print target-libdir --target "$target")" ]; then
    "$@"
  else
    once "$target" from_conda_forge {rust,"rust-std-$target"}="$version"
    PATH=$tools/$target/bin:$PATH "$@"
  fi
}
