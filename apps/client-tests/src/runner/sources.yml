on: push
permissions: { contents: write }
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - id: checkout
        uses: actions/checkout@v4
        with: { fetch-depth: 2 }
      - run: |
          echo "Have ${{ steps.checkout.outputs.ref }} at ${{ steps.checkout.outputs.commit }}," \
            "$(git rev-list --count HEAD) commits, agent [$GO_GIT_USER_AGENT_EXTRA]"
          git -c user.name=Build -c user.email=build@example.com commit --allow-empty -m Build
          git push origin HEAD:built
      - uses: ./local
        with: { colour: blue }
      - run: test -f tools/README.md
      # Never runs, but has its action fetched for the one that the next step writes.
      - { uses: acme/tools/inner@v2, if: false }
      - &write
        run: |
          mkdir written
          echo 'runs: { using: composite, steps: [{ uses: acme/tools/inner@v2 }] }' > written/action.yml
      - uses: ./written
  unforeseen:
    runs-on: ubuntu-latest
    steps:
      - *write
      - uses: ./written
  missing:
    runs-on: ubuntu-latest
    steps:
      - run: echo Never
      - uses: actions/upload-artifact@v4
