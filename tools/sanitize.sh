#!/usr/bin/env bash
# Runs the tests with AddressSanitizer and UndefinedBehaviorSanitizer (gcc, Linux).
set -euo pipefail
cd "$(dirname "$0")/.."

flags="-fsanitize=address,undefined -fno-sanitize-recover=all -fno-wrapv -D_GLIBCXX_ASSERTIONS"
CFLAGS="$flags" CXXFLAGS="$flags" LDFLAGS="$flags" FASTZIP_FLAGS="-O1 -g1" \
  python setup.py --quiet build --build-base build/sanitized --build-lib build/sanitized/lib

# Python itself is not instrumented, and keeps memory until it exits.
export ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1 UBSAN_OPTIONS=print_stacktrace=1
export PYTHONPATH="$PWD/build/sanitized/lib" PYTHONMALLOC=malloc FASTZIP_SANITIZED=1
LD_PRELOAD="$(c++ -print-file-name=libasan.so) $(c++ -print-file-name=libstdc++.so)" \
  python -m pytest -q -n auto --capture=sys --ignore tests/browser "$@"
