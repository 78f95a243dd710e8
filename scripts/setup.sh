# shellcheck shell=bash
# What the scripts share. Each function installs or builds only what is missing,
# and prints to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
preset=${CONV_PRESET:-default}
build=$root/build
[ "$preset" = default ] || build+=-$preset

if [ "$preset" = sanitize ]; then
  # LLVM's headers poison memory that its uninstrumented libraries then reuse,
  # and lld replaces a thread's signal stack with one that ASan cannot free.
  export ASAN_OPTIONS=allow_user_poisoning=0:use_sigaltstack=0:${ASAN_OPTIONS:-}
  export UBSAN_OPTIONS=print_stacktrace=1:${UBSAN_OPTIONS:-}
fi

# install_packages <Debian package>...
install_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "note: this is not Debian; assuming that it has the likes of $*" >&2
    return
  fi
  local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  for package in "$@"; do
    [ "$(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
      missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
  echo "Installing ${missing[*]}" >&2
  "${apt[@]}" update >&2 </dev/null
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# An older CMake would only complain about the format of the presets.
configure() {
  local version
  version=$(cmake --version 2>/dev/null | grep -om1 '[0-9][0-9.]*' || true)
  if ! printf '4.4\n%s\n' "$version" | sort -CV; then
    echo "error: convc needs CMake 4.4 or later, but the PATH has ${version:-none}" >&2
    exit 1
  fi
  cmake -S "$root" --preset "$preset" --fresh >&2
}

# build_targets <CMake target>...
build_targets() {
  install_packages ninja-build lld-22 liblld-22-dev llvm-22-dev llvm-22-tools \
    libmlir-22-dev mlir-22-tools zlib1g-dev libzstd-dev libgtest-dev python3
  [ "$preset" != sanitize ] || install_packages clang-22 libclang-rt-22-dev
  [ -f "$build/build.ninja" ] || configure
  cmake --build "$build" --target "$@" >&2
}

# Exports CONV_VENV, a Python environment with the tests' packages and ptxas. One
# that the caller names is used as it is.
provide_python() {
  if [ -n "${CONV_VENV:-}" ]; then
    CONV_VENV=$(realpath -e "$CONV_VENV")
    export CONV_VENV
    return
  fi
  export CONV_VENV=$root/build/venv
  local required=$root/test/requirements.txt installed=$CONV_VENV/requirements.txt
  local pip=("$CONV_VENV/bin/python" -m pip install -q --disable-pip-version-check)
  if ! cmp -s "$required" "$installed"; then
    install_packages python3 python3-dev python3-venv ca-certificates
    echo "Installing the tests' Python packages into $CONV_VENV" >&2
    python3 -m venv "$CONV_VENV"
    "${pip[@]}" --no-compile -r "$required" >&2
    cp "$required" "$installed"
  fi
  if ! PATH=$PATH:$CONV_VENV/bin command -v ptxas >/dev/null; then
    "${pip[@]}" --no-deps --target "$CONV_VENV/nvcc" nvidia-cuda-nvcc==13.0.88 >&2
    ln -sf ../nvcc/nvidia/cu13/bin/ptxas "$CONV_VENV/bin/ptxas"
  fi
}
