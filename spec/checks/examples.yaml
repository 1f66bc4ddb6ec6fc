CheckingApp:
  id: 2
  slug: lint-bot
  node_id: A_kgAC
  client_id: Iv23ExampleLintBot00
  owner: { $ref: "../users/examples.yaml#/Acme" }
  name: lint-bot
  description: null
  external_url: https://forge.example/-/apps/lint-bot
  html_url: https://forge.example/-/apps/lint-bot
  permissions: { metadata: read, checks: write }
  events: []
  created_at: "2026-01-01T09:00:00Z"
  updated_at: "2026-01-01T09:00:00Z"

LintRunning:
  id: 3
  node_id: CR_kwABAw
  name: lint
  head_sha: &sha 7d1b31e74ee336d15cbd21741bc88a537ed063a0
  status: in_progress
  conclusion: null
  started_at: "2026-01-01T12:00:00Z"
  completed_at: null
  external_id: "41"
  output:
    title: null
    summary: null
    text: null
    annotations_count: 0
    annotations_url: https://forge.example/repos/acme/widgets/check-runs/3/annotations
  check_suite: { id: 3 }
  app: { $ref: "#/CheckingApp" }
  pull_requests: []
  url: https://forge.example/repos/acme/widgets/check-runs/3
  html_url: https://forge.example/acme/widgets/runs/3
  details_url: https://forge.example/apps/lint-bot

LintFailed:
  $ref: "#/LintRunning"
  status: completed
  conclusion: failure
  completed_at: "2026-01-01T12:01:00Z"
  output:
    title: 1 problem
    summary: An angle can exceed a full turn.
    text: null
    annotations_count: 1
    annotations_url: https://forge.example/repos/acme/widgets/check-runs/3/annotations

SpellingPassed:
  $ref: "#/LintFailed"
  id: 4
  node_id: CR_kwABBA
  name: spelling
  conclusion: success
  external_id: "42"
  output:
    title: No mistakes
    summary: Read 3 files.
    text: null
    annotations_count: 0
    annotations_url: https://forge.example/repos/acme/widgets/check-runs/4/annotations
  url: https://forge.example/repos/acme/widgets/check-runs/4
  html_url: https://forge.example/acme/widgets/runs/4

QueuedSuite:
  id: 4
  node_id: CS_kwABBA
  head_branch: main
  head_sha: *sha
  head_commit:
    id: *sha
    tree_id: 8e42b7c1d09a4f36b5c8e1a27d60f3b94c5a1e82
    message: Spin faster
    timestamp: "2026-01-01T12:00:00Z"
    author: &ada { name: Ada Example, email: ada@example.com }
    committer: *ada
  before: null
  after: *sha
  status: queued
  conclusion: null
  latest_check_runs_count: 0
  rerequestable: true
  runs_rerequestable: true
  app:
    $ref: "#/CheckingApp"
    id: 3
    slug: scan-bot
    node_id: A_kgAD
    client_id: Iv23ExampleScanBot00
    name: scan-bot
    external_url: https://forge.example/-/apps/scan-bot
    html_url: https://forge.example/-/apps/scan-bot
  repository: { $ref: "../repositories/examples.yaml#/MinimalWidgets" }
  pull_requests: []
  url: https://forge.example/repos/acme/widgets/check-suites/4
  check_runs_url: https://forge.example/repos/acme/widgets/check-suites/4/check-runs
  created_at: "2026-01-01T12:00:00Z"
  updated_at: "2026-01-01T12:00:00Z"

FailedSuite:
  $ref: "#/QueuedSuite"
  id: 3
  node_id: CS_kwABAw
  url: https://forge.example/repos/acme/widgets/check-suites/3
  check_runs_url: https://forge.example/repos/acme/widgets/check-suites/3/check-runs
  status: completed
  conclusion: failure
  latest_check_runs_count: 2
  app: { $ref: "#/CheckingApp" }
  updated_at: "2026-01-01T12:01:00Z"
