on: push
env:
  GH_TOKEN: ${{ github.token }}
  NODE_OPTIONS: --max-old-space-size=999
jobs:
  build:
    runs-on: ubuntu-latest
    permissions: { contents: write, id-token: write }
    steps:
      - uses: actions/checkout@v5
      - uses: ./toolkit
        with: { task: save }
      - run: |
          echo "token=$ACTIONS_RUNTIME_TOKEN"
          gh release create v9 notes.txt --notes Built
          echo "asset=$(gh release download v9 --output -)"
  use:
    needs: build
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read }
    steps:
      - uses: actions/checkout@v5
      - uses: ./composite
