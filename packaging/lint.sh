#!/usr/bin/env bash
# Formatting and linters: packaging/lint.sh [FILE.cpp...]. It needs a finished build in build/.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=packaging/clang.sh
. packaging/clang.sh

git ls-files -z '*.cpp' '*.h' | xargs -0 clang-format-22 --dry-run --Werror
git ls-files -z '*.sh' .ci/run | xargs -0 shellcheck

# Debian 12 has no ruff, so it comes from conda-forge if it is not installed.
if ! command -v ruff >/dev/null; then
  tools=${XDG_CACHE_HOME:-$HOME/.cache}/rinkside-ruff
  [ -x "$tools/bin/ruff" ] || micromamba create -y -q -p "$tools" -c conda-forge ruff
  PATH=$tools/bin:$PATH
fi
git ls-files -z '*.py' | xargs -0 ruff check --no-cache --line-length 120 --select E,F,W,B,C4,UP
git ls-files -z '*.py' | xargs -0 mypy --ignore-missing-imports --disallow-untyped-defs --cache-dir=/dev/null

# clang cannot read GCC's precompiled headers. One instruction set is enough to check the kernels.
mkdir -p build/lint
sed -E 's/-Winvalid-pch -include [^ ]+/-DHWY_COMPILE_ONLY_STATIC/' build/compile_commands.json >build/lint/compile_commands.json
files=("$@")
((${#files[@]})) || mapfile -t files < <(git ls-files '*.cpp')

# Parsing the libraries' headers is half of the time, so clang gets precompiled ones of its own. The analyser
# is shallow, since its deep mode would double the rest.
flags=("$(gcc_for_clang)" -std=c++23 -O3 -DNDEBUG -fPIC)
standard=(algorithm cmath functional map memory numeric optional set span thread unordered_map)
read -ra qt <<<"$(pkg-config --cflags Qt6Widgets Qt6Test | sed 's/-I/-isystem/g')"
precompile() {
  printf '#include <%s>\n' "${@:2}" >"build/lint/$1.h"
  clang++-22 "${flags[@]}" "${qt[@]}" -fpch-instantiate-templates -x c++-header "build/lint/$1.h" -o "build/lint/$1.pch"
}
precompile engine "${standard[@]}"
precompile qt "${standard[@]}" QtWidgets QtTest

for file in "${files[@]}"; do
  if [[ $file = engine/* ]]; then header=engine; else header=qt; fi
  printf '%s\0' "--extra-arg=-Wp,-include-pch,$PWD/build/lint/$header.pch" "$file"
done | xargs -0 -n 2 -P "$(nproc)" clang-tidy-22 -p build/lint --quiet "${flags[@]/#/--extra-arg=}" \
  --extra-arg={-Xclang,-analyzer-config,-Xclang,mode=shallow} 2> >(grep -v 'warnings\? generated' >&2)
echo "The linters found nothing."
