name: Checkout
description: Checks out a repository of this server. It stands in for actions/checkout when no source has that.
# An input that is not listed in inputs.cjs fails the step.
inputs:
  token:
    description: Reads the repository, and is kept for later git commands.
    default: ${{ github.token }}
outputs:
  ref:
    description: The branch, tag or other ref that was checked out. It is empty for a bare commit.
  commit:
    description: The commit that was checked out.
runs:
  using: node20
  main: main.cjs
