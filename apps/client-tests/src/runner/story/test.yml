on:
  workflow_call:
    inputs:
      turns: { type: number, required: true }
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Spin
        run: |
          degrees=$(sh spin.sh ${{ inputs.turns }})
          echo "${{ inputs.turns }} gives $degrees"
          test "$degrees" = $((${{ inputs.turns }} * 360))
