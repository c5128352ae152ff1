name: Benchmarks

on:
  push:
    branches: [main]
    paths: ["src/**", "benchmarks/**"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bench:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: sudo apt-get update && sudo apt-get install -y --no-install-recommends sgt-puzzles
      - name: Fetch the previous run
        uses: actions/cache@v5
        with:
          path: previous.json
          key: bench-${{ github.run_id }}
          restore-keys: bench-
      - run: make bench
      - name: Compare with it
        run: |
          .venv/bin/python -m benchmarks.report build/bench.json --previous previous.json >> "$GITHUB_STEP_SUMMARY"
          cp build/bench.json previous.json
      - uses: actions/upload-artifact@v6
        with:
          name: bench
          path: build/bench.json
