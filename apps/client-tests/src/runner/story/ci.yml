name: CI
on: pull_request
jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        turns: [1, 2]
    uses: ./.github/workflows/test.yml
    with:
      turns: ${{ matrix.turns }}
