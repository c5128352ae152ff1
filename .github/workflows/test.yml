name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          # The last is the default; the wheel is tried on all three.
          python-version: |
            3.13
            3.12
            3.11
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - run: bash .ci/run
