#!/usr/bin/env bash
# Sets up, builds, runs, tests and packages Rinkside on Debian 12, given GCC 16 and CMake 4.4.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
build=$root/build

usage() {
  cat >&2 <<TEXT
Usage: packaging/dev.sh COMMAND

  run [FILE...]   open the window, on the built-in sample if no file is named
  test            run the tests, with no display
  build           build only, leaving build/bin/rinkside
  package         build a .deb in build/, and validate what is in it
  lint            check formatting, and run the linters
  sanitize KIND   run the window's tests under the address or the thread sanitizer
  conda [ARG...]  run the tests with conda-forge's current Qt and compiler, in build-conda/
  arm64           cross-build the engine, and check its kernels under qemu
  fuzz [SECONDS]  fuzz the importer and the project reader
  benchmark ...   time every feature
  screenshots     take the manual's screenshots again
TEXT
  exit 2
}

as_root=()
[ "$(id -u)" = 0 ] || as_root=(sudo)

need() {
  local missing=() package
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing ${missing[*]}"
  "${as_root[@]}" apt-get update
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
}

need_libraries() {
  if command -v dpkg-query >/dev/null; then
    need libc6-dev ninja-build ccache pkgconf qt6-base-dev qt6-svg-dev qt6-tools-dev \
      qt6-tools-dev-tools qt6-l10n-tools qt6-5compat-dev qt6-qpa-plugins qt6-translations-l10n libqt6opengl6-dev \
      libgl-dev libquazip1-qt6-dev libbz2-dev libeigen3-dev libboost-math-dev libhwy-dev libcsv-dev libicu-dev \
      zlib1g-dev fonts-inter fonts-dejavu-core
  fi
}

configure() {
  need_libraries
  # Precompiled headers defeat ccache unless it is told to trust them.
  export CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_BASEDIR=$root
  if [ ! -f "$build/build.ninja" ] || (($#)); then cmake -S "$root" -B "$build" -G Ninja "$@"; fi
}

# Only for those who work on the code: a newer compiler's warning must not stop a user's build.
strict=-DCMAKE_COMPILE_WARNING_AS_ERROR=ON

run_tests() {
  compile all
  ctest --test-dir "$build" --output-on-failure --parallel "$(nproc)" "$@"
}

# conda-forge has no libcsv, so Debian's is put beside the rest.
configure_conda() {
  build=$root/build-conda
  local tools=$build/tools
  need_libraries
  [ -d "$tools" ] || micromamba create -y -q -p "$tools" -c conda-forge \
    gxx_linux-64 qt6-main quazip libhwy eigen libboost-devel icu zlib bzip2 pkg-config
  cp -p /usr/include/csv.h "$tools/include"
  cp -p /usr/lib/*/libcsv.a "$tools/lib"
  configure "$strict" -DCMAKE_PREFIX_PATH="$tools" -DCMAKE_BUILD_RPATH="$tools/lib" \
    -DCMAKE_C_COMPILER="$tools/bin/x86_64-conda-linux-gnu-gcc" -DCMAKE_CXX_COMPILER="$tools/bin/x86_64-conda-linux-gnu-g++"
}

compile() {
  configure
  cmake --build "$build" --target "$@"
}

# shellcheck source=packaging/clang.sh
. "$root/packaging/clang.sh"

# The first argument names the build, and the second its sanitizers.
configure_sanitized() {
  build=$root/build-$1
  configure "$strict" -DCMAKE_BUILD_TYPE=Sanitized -DRINKSIDE_SANITIZE="$2" "${@:3}"
}

# Debian's cross compiler is too old, so conda-forge's builds against Debian's arm64 libraries.
configure_arm64() {
  build=$root/build-arm64
  local tools=$build/tools
  "${as_root[@]}" dpkg --add-architecture arm64
  need qemu-user libhwy-dev:arm64 libc6-dev:arm64
  [ -d "$tools" ] || micromamba create -y -q -p "$tools" -c conda-forge 'gxx_impl_linux-aarch64>=15'
  # Boost is only headers here, so this machine's own will do.
  configure "$strict" -DRINKSIDE_ENGINE_ONLY=ON -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
    -DCMAKE_C_COMPILER="$tools/bin/aarch64-conda-linux-gnu-gcc" -DCMAKE_CXX_COMPILER="$tools/bin/aarch64-conda-linux-gnu-g++" \
    -DCMAKE_CXX_FLAGS="--sysroot=/ -isystem /usr/include/aarch64-linux-gnu -B/usr/lib/aarch64-linux-gnu -DHWY_COMPILE_ALL_ATTAINABLE" \
    -DCMAKE_EXE_LINKER_FLAGS="-static-libstdc++ -static-libgcc -Wl,-rpath-link,/usr/lib/aarch64-linux-gnu" \
    -Dhwy_DIR=/usr/lib/aarch64-linux-gnu/cmake/hwy -DBoost_DIR="$(dirname /usr/lib/*/cmake/Boost-*/BoostConfig.cmake)"
}

validate_package() {
  local unpacked
  unpacked=$(mktemp -d)
  dpkg-deb -x "$1" "$unpacked"
  desktop-file-validate "$unpacked"/usr/share/applications/*.desktop
  appstreamcli validate --no-net "$unpacked"/usr/share/metainfo/*.xml
  XDG_DATA_DIRS=$unpacked/usr/share update-mime-database "$unpacked/usr/share/mime"
  grep -q 'x-rinkside-project:\*.rinkside' "$unpacked/usr/share/mime/globs"
  xmllint --noout "$unpacked"/usr/share/icons/hicolor/scalable/apps/*.svg
  mandoc -T lint -W warning "$unpacked/usr/share/man/man1/rinkside.1.gz"
  rm -r "$unpacked"
}

command=${1:-}
shift || true
case $command in
  build) compile rinkside ;;
  run)
    compile rinkside
    exec "$build/bin/rinkside" "$@"
    ;;
  test)
    configure "$strict"
    run_tests "$@"
    ;;
  conda)
    configure_conda
    run_tests "$@"
    ;;
  arm64)
    configure_arm64
    compile rinkside_kernels
    exec qemu-aarch64 "$build/bin/rinkside_kernels"
    ;;
  package)
    need dpkg-dev file desktop-file-utils appstream shared-mime-info libxml2-utils mandoc
    compile rinkside packed-docs
    rm -f "$build"/*.deb
    cpack --config "$build/CPackConfig.cmake" -B "$build"
    validate_package "$build"/*.deb
    ;;
  lint)
    need git clang-22 clang-format-22 clang-tidy-22 shellcheck python3 mypy
    configure "$strict"
    compile all
    exec "$root/packaging/lint.sh" "$@"
    ;;
  sanitize)
    [[ ${1:-} =~ ^(address|thread)$ ]] || usage
    kinds=thread
    [ "$1" = thread ] || kinds=address,undefined
    configure_sanitized "$1" $kinds -DCMAKE_CXX_FLAGS="-O1 -g1"
    compile window_test
    export TSAN_OPTIONS="halt_on_error=1 ignore_noninstrumented_modules=1" # Qt itself is not instrumented
    shift
    QT_QPA_PLATFORM=offscreen QTEST_FUNCTION_TIMEOUT=3000000 "$build/tests/window_test" "$@"
    ;;
  fuzz)
    need unzip clang-22 libclang-rt-22-dev
    configure_sanitized fuzz address,undefined,fuzzer-no-link -DCMAKE_C_COMPILER=clang-22 -DCMAKE_CXX_COMPILER=clang++-22 \
      -DCMAKE_CXX_FLAGS="-O1 -gline-tables-only $(gcc_for_clang)"
    compile fuzz_import fuzz_project
    exec "$root/tests/fuzz/run.sh" "$build" "${1:-600}"
    ;;
  benchmark)
    need time xvfb xauth
    compile rinkside rinkside_benchmark
    exec xvfb-run -a -s '-screen 0 1920x1080x24' "$build/bin/rinkside_benchmark" "$@"
    ;;
  screenshots)
    compile rinkside_screenshots
    QT_QPA_PLATFORM=offscreen exec "$build/bin/rinkside_screenshots" "$root/docs/images"
    ;;
  *) usage ;;
esac
