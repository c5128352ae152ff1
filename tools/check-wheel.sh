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
if command -v actionlint >/dev/null; then actionlint; fi

# setting NAME: what cibuildwheel is told, so that this runs the very same test.
setting() {
  python -c 'import sys, tomllib
value = tomllib.load(open("pyproject.toml", "rb"))["tool"]["cibuildwheel"][sys.argv[1]]
print(value if isinstance(value, str) else "\n".join(value))' "$1"
}
mapfile -t test_requires < <(setting test-requires)
mapfile -t test_sources < <(setting test-sources)
test_command=$(setting test-command)

# try PYTHON REQUIREMENT
try() {
  rm -rf "$scratch/env"
  "$1" -m venv "$scratch/env"
  "$scratch/env/bin/python" -m pip install --quiet --disable-pip-version-check "$2" "${test_requires[@]}"
  (cd "$scratch" && PATH="$scratch/env/bin:$PATH" sh -c "$test_command")
}

# python_for VERSION: an interpreter on PATH or in pyenv.
python_for() {
  for python in "python$1" "$(pyenv root 2>/dev/null)/versions/$1".*/bin/python; do
    if "$python" -c "import ensurepip" 2>/dev/null; then echo "$python" && return; fi
  done
}

tar -xzf dist/*.tar.gz -C "$scratch"
for needed in tests tools; do test -d "$scratch"/fastzip_puzzles-*/"$needed"; done
cp -r "${test_sources[@]}" "$scratch"
for version in 3.11 3.12 3.13; do
  python=$(python_for "$version")
  echo "The wheel on Python $version${python:+:}"
  if [ -n "$python" ]; then try "$python" wheelhouse/*.whl; else echo "not installed here"; fi
done
echo "From git:"
try python "git+file://$checkout"
