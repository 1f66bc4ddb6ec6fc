Tool: { name: Spinlint, version: 2.4.0, guid: null }

Instance:
  ref: refs/heads/main
  analysis_key: (default)
  environment: "{}"
  category: typescript
  state: open
  commit_sha: &sha 9c1f0e7b5d3a48261f0e7b5d3a48269c1f0e7b5d
  message: { text: The number of turns is not checked. }
  location: { path: src/spin.ts, start_line: 1, end_line: 1, start_column: 48, end_column: 59 }
  classifications: []

Alert:
  number: 1
  created_at: "2026-01-01T12:00:00Z"
  updated_at: "2026-01-01T12:00:00Z"
  url: https://forge.example/repos/acme/widgets/code-scanning/alerts/1
  html_url: https://forge.example/acme/widgets/security/code-scanning/1
  instances_url: https://forge.example/repos/acme/widgets/code-scanning/alerts/1/instances
  state: open
  fixed_at: null
  dismissed_by: null
  dismissed_at: null
  dismissed_reason: null
  dismissed_comment: null
  rule:
    id: unchecked-input
    name: unchecked-input
    severity: error
    security_severity_level: high
    description: Unchecked input
    full_description: A value from outside is used without a check.
    tags: [security]
    help: Check the value's range first.
    help_uri: null
  tool: { $ref: "#/Tool" }
  most_recent_instance: { $ref: "#/Instance" }

Analysis:
  id: 1
  url: https://forge.example/repos/acme/widgets/code-scanning/analyses/1
  ref: refs/heads/main
  commit_sha: *sha
  analysis_key: (default)
  environment: "{}"
  category: typescript
  error: ""
  warning: ""
  created_at: "2026-01-01T12:00:00Z"
  results_count: 1
  rules_count: 12
  sarif_id: &id 3f2b8c1e-7a54-4d09-9b6e-0c5d1a2e4f68
  tool: { $ref: "#/Tool" }
  deletable: true

Deletion:
  next_analysis_url: https://forge.example/repos/acme/widgets/code-scanning/analyses/2
  confirm_delete_url: https://forge.example/repos/acme/widgets/code-scanning/analyses/2?confirm_delete=true

Upload:
  commit_sha: *sha
  ref: refs/heads/main
  sarif: H4sIAAAAAAAAA6tWKkstKs7Mz1OyUjLSM9QzUNJRKirNK1ayiq5WKsnPz1GyqlZKKcoEqgKx8hJzU4Eqgwsy83Iy80qUamuBylOLS3NKQDpia2NrAX2pHIhRAAAA

Receipt:
  id: *id
  url: https://forge.example/repos/acme/widgets/code-scanning/sarifs/3f2b8c1e-7a54-4d09-9b6e-0c5d1a2e4f68

Status:
  processing_status: complete
  analyses_url: https://forge.example/repos/acme/widgets/code-scanning/analyses?sarif_id=3f2b8c1e-7a54-4d09-9b6e-0c5d1a2e4f68
  errors: null

InstanceOnPull: { $ref: "#/Instance", ref: refs/pull/2/merge }

LaterAlert:
  $ref: "#/Alert"
  number: 2
  url: https://forge.example/repos/acme/widgets/code-scanning/alerts/2
  html_url: https://forge.example/acme/widgets/security/code-scanning/2
  instances_url: https://forge.example/repos/acme/widgets/code-scanning/alerts/2/instances
  most_recent_instance:
    $ref: "#/Instance"
    category: shell
    location: { path: tools/time.sh, start_line: 1, end_line: 1, start_column: 1, end_column: 18 }

LaterAnalysis:
  $ref: "#/Analysis"
  id: 2
  url: https://forge.example/repos/acme/widgets/code-scanning/analyses/2
  category: shell
