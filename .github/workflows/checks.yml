name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # A test upgrades from the first release, which it builds from the history.
      - uses: actions/setup-python@v6
        with:
          # The last one named becomes python3.
          python-version: |
            3.14
            3.11
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: .ci/run
