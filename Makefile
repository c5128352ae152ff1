# Everything installs into .venv. `make demo` and `make test` need Python 3.11+ and a C++ compiler.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet
NATIVE := $(shell find src -name '*.pyx' -o -name '*.pxd' -o -name '*.hpp')
LAST_WEEK = $(shell $(PYTHON) -c 'import datetime as d; print(d.date.today() - d.timedelta(7))')
export PATH := $(CURDIR)/$(BIN):$(PATH)
# The tests start the command hundreds of times.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test lint wheel bench docs messages wasm platforms soak sanitize fuzz

demo: .venv/built
	$(BIN)/fastzip daily foxtrail --from 2027-01-01 --days 365 -o year.jsonl
	$(BIN)/fastzip verify year.jsonl
	@head -n 3 year.jsonl | $(BIN)/fastzip solve -
	$(BIN)/fastzip daily morning --from $(LAST_WEEK) --days 21 -o morning.jsonl
	$(BIN)/fastzip site morning.jsonl -o build/demo --title "Morning puzzles"
	@echo "To play today's Zip, Queens and Tango, run this and open http://127.0.0.1:8000/"
	@echo "  $(PYTHON) -m http.server --bind 127.0.0.1 --directory build/demo"

test: .venv/built .venv/group-test
	$(BIN)/python -m pytest -q -n auto

lint: .venv/group-lint .venv/group-test node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/cython-lint $(filter-out %.hpp,$(NATIVE))
	$(BIN)/mypy --strict
	npx eslint .

wheel: .venv/group-wheels
	tools/check-wheel.sh

bench: .venv/built .venv/group-bench
	mkdir -p build
	$(BIN)/python -m pytest -q benchmarks --benchmark-quiet --benchmark-json build/bench.json
	$(BIN)/python -m benchmarks.report build/bench.json --docs docs

docs: .venv/built .venv/group-test
	$(BIN)/python -m tools.howto docs/how-to
	$(BIN)/python -m tools.gallery
	$(BIN)/python -m tools.pictures

messages: .venv/built
	$(BIN)/python -m tools.messages

# The slow checks: docs/development.md says what each needs.
wasm: .venv/group-slow
	$(BIN)/python -m tools.cross wasm

platforms: wasm .venv/built
	$(BIN)/python -m tools.cross aarch64
	$(BIN)/python -m tools.cross pins
	$(BIN)/python -m tools.cross windows
	FASTZIP_WASM=build/wasm $(BIN)/python -m pytest -q tests/browser/test_endless.py
	$(BIN)/python -m tools.cross gecko
	FASTZIP_OTHER_BROWSERS=1 PATH="$$PATH:$(CURDIR)/.tools/gecko/bin" \
		$(BIN)/python -m pytest -q tests/browser/test_other_browsers.py

soak: .venv/built .venv/group-test
	$(BIN)/python -m pytest -q -n auto -m soak
	$(BIN)/python -m tools.soak --boards 1000000

sanitize: .venv/group-slow
	tools/sanitize.sh

fuzz: .venv/built .venv/group-slow
	$(BIN)/python -m tools.fuzz -max_total_time=600

.venv/ready:
	$(PYTHON) -m venv .venv
	$(PIP) 'pip>=25.1'
	@touch $@

.venv/built: .venv/ready pyproject.toml setup.py $(NATIVE)
	@echo "Compiling fastzip; this takes a few minutes."
	$(PIP) --editable .
	@touch $@

.venv/group-%: .venv/ready pyproject.toml
	$(PIP) --group $*
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --silent
