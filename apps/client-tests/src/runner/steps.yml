name: Steps
on: push
env:
  MESSAGE: ${{ github.event.head_commit.message }}
defaults:
  run: { shell: bash }
jobs:
  build:
    runs-on: ubuntu-latest
    strategy:
      matrix: { os: [{ name: it's }] }
    environment:
      name: preview
      url: https://${{ steps.first.outputs.host }}/${{ github.ref_name }}
    outputs:
      version: ${{ steps.first.outputs.version }}
      message: ${{ env.MESSAGE }}
      empty: ${{ steps.first.outputs.none }}
    steps:
      - name: Contexts
        id: first
        env:
          KEY: ${{ secrets.KEY }}
          GITHUB_JSON: ${{ toJSON(github) }}
        run: |
          echo "matrix=${{ matrix.os.name }} ${{ strategy.job-total }} vars=${{ vars.REGION }} by=${{ github.triggering_actor }}"
          echo "env=$GITHUB_REPOSITORY $GITHUB_REF $GITHUB_SHA $GITHUB_ACTOR $GITHUB_WORKFLOW_REF $GITHUB_JOB"
          node -e 'const g = JSON.parse(process.env.GITHUB_JSON); console.log("whole=" + g.repository_id, g.workspace === process.cwd(), g.event.ref)'
          echo "key=$KEY (${#KEY})"; echo "::notice::${KEY//%/%25}"
          echo "api=$(curl -fsS -H "Authorization: Bearer ${{ github.token }}" "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY" | grep -c full_name)"
          echo "runner=[$GH_TOKEN$GH_ENTERPRISE_TOKEN$FORGELINE_RUNNER_TOKEN$PRIVATE$FROM_ACTRC$DOCKER_HOST] files=[$(ls -A)] home=[$(ls -A ~/.actrc 2>/dev/null)]"
          echo "act=$(ps -o args= -p $(ps -o ppid= -p $PPID))"
          hidden=$(echo sesame | rev); echo "::add-mask::$hidden"; echo "mask=$hidden"
          echo "::group::Details"; echo "::warning file=a.js,line=3::Careful"; echo "::endgroup::"
          printf 'version<<END\n1.2\n3\nEND\n' >> "$GITHUB_OUTPUT"
          echo host=preview.example >> "$GITHUB_OUTPUT"
          cat; echo '${{ toJSON(secrets.KEY) }}'; echo "hash=${{ hashFiles('none') }}."
          echo 'exact=${{ github.event.head_commit.message }}' "$MESSAGE" "$(grep -c 'Fix ..{ secrets' "$GITHUB_EVENT_PATH")" | tr '$' S
          (while echo chatter; do touch ticked; sleep 0.05; done) &
          echo "COPY=$MESSAGE" >> "$GITHUB_ENV"
          mkdir -p composite script sub
          cat > script/action.yml <<'END'
          { name: s, inputs: { text: { description: t } }, runs: { using: node20, main: main.js, post: post.js } }
          END
          echo 'console.log("script=" + process.env.INPUT_TEXT)' > script/main.js
          echo 'console.log("post ran")' > script/post.js
          cp -r script noisy
          echo 'console.log("\n".repeat(3000) + "last words"); process.exitCode = 1' > noisy/main.js
          sed 's/@{/${/g' > composite/action.yml <<'END'
          name: c
          inputs: { text: { description: t } }
          outputs: { out: { description: o, value: "@{{ steps.one.outputs.out }}" } }
          runs:
            using: composite
            steps:
              - id: one
                shell: bash
                env: { TEXT: "@{{ inputs.text }}" }
                run: |
                  echo "composite=$TEXT @{{ github.repository }} @{{ github.sha }} @{{ github.run_id }} $GITHUB_TRIGGERING_ACTOR"
                  echo out=inner >> "$GITHUB_OUTPUT"
          END
      - if: matrix.os.name != 'it''s'
        run: echo never
      - id: composite
        uses: ./composite
        with: { text: "${{ github.event.head_commit.message }}" }
      - name: Script
        uses: ./script
        with: { text: "${{ steps.composite.outputs.out }}" }
      - name: Tolerated
        id: tolerated
        continue-on-error: true
        run: false | true
      - { uses: ./noisy, continue-on-error: true }
      - name: Last
        working-directory: sub
        run: |
          rm -f ../ticked; until [ -e ../ticked ]; do sleep 0.02; done
          echo "copy=$COPY outcome=${{ steps.tolerated.outcome }} in=${PWD##*/}"
  test:
    needs: build
    runs-on: ubuntu-latest
    steps:
      - env:
          {
            SEEN: "${{ toJSON(needs.*.result) }}",
            OUT: "${{ needs.build.outputs.version }}|${{ needs.build.outputs.message }}",
          }
        run: echo needs=$OUT $SEEN; seq 3000; printf end; exit 3
      - run: echo never
      - if: failure() && toJSON(needs) != ''
        run: echo recovering "[${{ matrix.none }}]" ${{ fromJSON('12345678901') }} ${{ needs[format('{0}', 'build')].result }}
      - if: always()
        timeout-minutes: ${{ 0 }}
        run: sleep 60
      - { if: always(), run: echo garbage >> "$GITHUB_OUTPUT" }
      - { if: always(), run: echo never, working-directory: none }
  actions:
    runs-on: ubuntu-latest
    strategy:
      matrix: { size: [2] }
    steps:
      - uses: actions/checkout@v4
      - uses: ./outer
      - uses: acme/widgets/inner@steps
      - run: echo "changed=[$(git status --porcelain)]"
      - run: printf 'LATER=$%s\n' '{{ secrets.KEY }}' | tee -a "$GITHUB_OUTPUT" >> "$GITHUB_ENV"
        id: fetch
      - run: echo "later=$LATER"
      - { uses: ./show, with: { text: "${{ steps.fetch.outputs.LATER }}" } }
      - { uses: ./broken }
      - if: failure()
        shell: /bin/sh {0}
        run: printf 'LATER=$%s\n' '{{ secrets.KEY }}' >> "$GITHUB_ENV"
      - { if: always(), run: echo "ran-$?" }
  expression:
    runs-on: ubuntu-latest
    steps:
      - if: false
        run: echo ${{ fromJSON(env.NONE) }}
      - run: echo "ran-$?" ${{ fromJSON(env.NONE) }}
      - run: echo never
      - { if: failure(), run: echo tidying }
  output:
    runs-on: ubuntu-latest
    outputs: { list: "${{ fromJSON(env.NONE) }}" }
    steps: [{ run: echo }]
  built:
    runs-on: ubuntu-latest
    steps: [{ run: echo never }, { uses: ./image }]
  passed-on:
    runs-on: ubuntu-latest
    steps:
      - id: fetch
        run: printf '::set-output name=title::$%s' '{{ github.token }}'
      - { uses: ./outer, with: { title: "${{ steps.fetch.outputs.title }}" } }
      - { if: always(), run: echo tidying }
  boxed:
    runs-on: ubuntu-latest
    container: node:22
    steps: [{ run: echo never }]
