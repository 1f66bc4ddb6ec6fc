name: Licence
on: pull_request
jobs:
  licence:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: grep SPDX spin.sh
