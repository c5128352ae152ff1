#!/usr/bin/env bash
# Builds the sdist and a wheel from it, audits the wheel, and runs it as a user would: outside the
# checkout, on every supported Python that this machine has. Run it through `make wheel`.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$checkout"

rm -rf dist wheelhouse
python -m build . >"$scratch/build.log" 2>&1 || { tail -n 50 "$scratch/build.log"; exit 1; }
auditwheel repair --wheel-dir wheelhouse dist/*.whl 2>&1 | tail -n 1
abi3audit --strict wheelhouse/*.whl
for platform in linux macos windows pyodide; do
  echo "$platform: $(cibuildwheel --print-build-identifiers --platform "$platform" | xargs)"
done
if command -v actionlint >/dev/null; then actionlint .github/workflows/*.yml examples/pages.yml; fi

# setting NAME: what cibuildwheel is told, so that this runs the very same test.
setting() {
  python -c 'import sys, tomllib
value = tomllib.load(open("pyproject.toml", "rb"))["tool"]["cibuildwheel"][sys.argv[1]]
print(value if isinstance(value, str) else "\n".join(value))' "$1"
}
mapfile -t test_requires < <(setting test-requires)
mapfile -t test_sources < <(setting test-sources)
test_command=$(setting test-command)

# try NAME PYTHON REQUIREMENT: in the background, in a directory of its own.
trials=()
try() {
  mkdir "$scratch/$1"
  cp -r "${test_sources[@]}" "$scratch/$1"
  (
    cd "$scratch/$1"
    "$2" -m venv env
    env/bin/python -m pip install --quiet --disable-pip-version-check "$3" "${test_requires[@]}"
    PATH="$PWD/env/bin:$PATH" sh -c "$test_command"
  ) > >(sed "s/^/$1: /") 2>&1 &
  trials+=($!)
}

# python_for VERSION: an interpreter on PATH or in pyenv.
python_for() {
  for python in "python$1" "$(pyenv root 2>/dev/null)/versions/$1".*/bin/python; do
    if "$python" -c "import ensurepip" 2>/dev/null; then echo "$python" && return; fi
  done
}

tar -xzf dist/*.tar.gz -C "$scratch"
for needed in tests tools; do test -d "$scratch"/fastzip_puzzles-*/"$needed"; done
try git python "git+file://$checkout"
for version in 3.11 3.12 3.13; do
  python=$(python_for "$version")
  if [ -n "$python" ]; then
    try "$version" "$python" "$checkout"/wheelhouse/*.whl
  else
    echo "$version: not installed here"
  fi
done
for trial in "${trials[@]}"; do wait "$trial"; done
