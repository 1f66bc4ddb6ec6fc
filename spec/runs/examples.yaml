FailedRun:
  id: 1
  node_id: WFR_kwABAQ
  name: CI
  path: .github/workflows/ci.yml
  display_title: Spin faster
  workflow_id: 1
  run_number: 1
  run_attempt: 1
  event: push
  status: completed
  conclusion: failure
  failure_reason: null
  head_branch: main
  head_sha: &sha 5d1c0e7a9b3f48c2a6e0d4b87f219c3e5a7b6d10
  head_commit:
    id: *sha
    tree_id: 8e42b7c1d09a4f36b5c8e1a27d60f3b94c5a1e82
    message: Spin faster
    timestamp: "2026-01-01T12:00:00Z"
    author: &ada { name: Ada Example, email: ada@example.com }
    committer: *ada
  check_suite_id: 1
  check_suite_node_id: CS_kwABAQ
  pull_requests: []
  actor: { $ref: "../users/examples.yaml#/Ada" }
  triggering_actor: { $ref: "../users/examples.yaml#/Ada" }
  repository: { $ref: "../repositories/examples.yaml#/MinimalWidgets" }
  head_repository: { $ref: "../repositories/examples.yaml#/MinimalWidgets" }
  url: https://forge.example/repos/acme/widgets/actions/runs/1
  html_url: https://forge.example/acme/widgets/actions/runs/1
  jobs_url: https://forge.example/repos/acme/widgets/actions/runs/1/jobs
  logs_url: https://forge.example/repos/acme/widgets/actions/runs/1/logs
  check_suite_url: https://forge.example/repos/acme/widgets/check-suites/1
  artifacts_url: https://forge.example/repos/acme/widgets/actions/runs/1/artifacts
  cancel_url: https://forge.example/repos/acme/widgets/actions/runs/1/cancel
  rerun_url: https://forge.example/repos/acme/widgets/actions/runs/1/rerun
  previous_attempt_url: null
  workflow_url: https://forge.example/repos/acme/widgets/actions/workflows/1
  created_at: "2026-01-01T12:00:00Z"
  updated_at: "2026-01-01T12:03:10Z"
  run_started_at: "2026-01-01T12:00:00Z"

QueuedRun:
  $ref: "#/FailedRun"
  id: 2
  node_id: WFR_kwABAg
  display_title: CI
  run_number: 2
  event: workflow_dispatch
  status: queued
  conclusion: null
  check_suite_id: 2
  check_suite_node_id: CS_kwABAg
  url: https://forge.example/repos/acme/widgets/actions/runs/2
  html_url: https://forge.example/acme/widgets/actions/runs/2
  jobs_url: https://forge.example/repos/acme/widgets/actions/runs/2/jobs
  logs_url: https://forge.example/repos/acme/widgets/actions/runs/2/logs
  check_suite_url: https://forge.example/repos/acme/widgets/check-suites/2
  artifacts_url: https://forge.example/repos/acme/widgets/actions/runs/2/artifacts
  cancel_url: https://forge.example/repos/acme/widgets/actions/runs/2/cancel
  rerun_url: https://forge.example/repos/acme/widgets/actions/runs/2/rerun
  created_at: "2026-01-02T08:15:00Z"
  updated_at: "2026-01-02T08:15:00Z"
  run_started_at: "2026-01-02T08:15:00Z"

BuildJob:
  id: 1
  node_id: CR_kwABAQ
  run_id: 1
  run_attempt: 1
  name: build
  workflow_name: CI
  head_branch: main
  head_sha: *sha
  status: completed
  conclusion: success
  failure_reason: null
  steps:
    - { number: 1, name: Run echo build, status: completed, conclusion: success, started_at: "2026-01-01T12:00:05Z", completed_at: "2026-01-01T12:01:35Z" }
  labels: [ubuntu-latest]
  runner_id: 1
  runner_name: builder-1
  runner_group_id: 1
  runner_group_name: Default
  url: https://forge.example/repos/acme/widgets/actions/jobs/1
  html_url: https://forge.example/acme/widgets/actions/runs/1/job/1
  run_url: https://forge.example/repos/acme/widgets/actions/runs/1
  check_run_url: https://forge.example/repos/acme/widgets/check-runs/1
  created_at: "2026-01-01T12:00:00Z"
  started_at: "2026-01-01T12:00:05Z"
  completed_at: "2026-01-01T12:01:35Z"

TestJob:
  $ref: "#/BuildJob"
  id: 2
  node_id: CR_kwABAg
  name: test
  conclusion: failure
  steps:
    - { number: 1, name: Run echo test, status: completed, conclusion: failure, started_at: "2026-01-01T12:01:40Z", completed_at: "2026-01-01T12:03:10Z" }
  url: https://forge.example/repos/acme/widgets/actions/jobs/2
  html_url: https://forge.example/acme/widgets/actions/runs/1/job/2
  check_run_url: https://forge.example/repos/acme/widgets/check-runs/2
  created_at: "2026-01-01T12:01:35Z"
  started_at: "2026-01-01T12:01:40Z"
  completed_at: "2026-01-01T12:03:10Z"

ProductionOfRun:
  id: 1
  node_id: EN_kwABAQ
  name: production
  url: https://forge.example/repos/acme/widgets/environments/production
  html_url: https://forge.example/acme/widgets/deployments/activity_log?environments_filter=production
