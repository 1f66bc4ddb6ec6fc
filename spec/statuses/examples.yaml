BuildRunning:
  url: https://forge.example/repos/acme/widgets/statuses/7d1b31e74ee336d15cbd21741bc88a537ed063a0
  avatar_url: https://forge.example/avatars/u/1
  id: 1
  node_id: SC_kwABAQ
  state: pending
  description: The build is running
  target_url: https://ci.example/acme/widgets/builds/41
  context: ci/build
  created_at: "2026-01-01T10:01:00Z"
  updated_at: "2026-01-01T10:01:00Z"

LintPassed:
  $ref: "#/BuildRunning"
  id: 2
  node_id: SC_kwABAg
  state: success
  description: No problems found
  target_url: null
  context: ci/lint
  created_at: "2026-01-01T10:02:00Z"
  updated_at: "2026-01-01T10:02:00Z"

BuildPassed:
  $ref: "#/BuildRunning"
  id: 3
  node_id: SC_kwABAw
  state: success
  description: The build passed
  created_at: "2026-01-01T10:05:00Z"
  updated_at: "2026-01-01T10:05:00Z"

CombinedSuccess:
  state: success
  statuses: [{ $ref: "#/LintPassed" }, { $ref: "#/BuildPassed" }]
  sha: 7d1b31e74ee336d15cbd21741bc88a537ed063a0
  total_count: 2
  repository: { $ref: "../repositories/examples.yaml#/MinimalWidgets" }
  commit_url: https://forge.example/repos/acme/widgets/commits/7d1b31e74ee336d15cbd21741bc88a537ed063a0
  url: https://forge.example/repos/acme/widgets/commits/7d1b31e74ee336d15cbd21741bc88a537ed063a0/status

CombinedPending:
  $ref: "#/CombinedSuccess"
  state: pending
  statuses: [{ $ref: "#/BuildRunning" }, { $ref: "#/LintPassed" }]

CombinedFailure:
  $ref: "#/CombinedSuccess"
  state: failure
  statuses: [{ $ref: "#/LintPassed" }, { $ref: "#/BuildPassed", state: failure, description: 2 of 48 tests failed }]
