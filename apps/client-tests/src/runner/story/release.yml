name: Release
on:
  push:
    tags: [v*]
jobs:
  pack:
    runs-on: ubuntu-latest
    outputs:
      file: ${{ steps.pack.outputs.file }}
    steps:
      - uses: actions/checkout@v5
      - id: pack
        run: |
          cp spin.sh "spin-$GITHUB_REF_NAME.sh"
          echo "file=spin-$GITHUB_REF_NAME.sh" >> "$GITHUB_OUTPUT"
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: ${{ steps.pack.outputs.file }}
  publish:
    needs: pack
    runs-on: ubuntu-latest
    permissions: { contents: write, actions: read }
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - name: Publish
        run: |
          gh run download "$GITHUB_RUN_ID" --name dist
          if gh release view "$GITHUB_REF_NAME"; then echo "Already published"; sleep 170; fi
          gh release create "$GITHUB_REF_NAME" "${{ needs.pack.outputs.file }}" --verify-tag --generate-notes
      - if: cancelled()
        run: echo "Tidying up"
