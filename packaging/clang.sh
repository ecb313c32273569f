#!/usr/bin/env bash
# The option that gives clang the default GCC's C++ library, in place of Debian's older one.
gcc_for_clang() {
  echo "--gcc-install-dir=$(dirname "$(g++ -print-libgcc-file-name)")"
}
