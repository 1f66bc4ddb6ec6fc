Labeled:
  id: 1
  node_id: LE_kwABAQ
  url: https://forge.example/repos/acme/widgets/issues/events/1
  event: labeled
  actor: { $ref: "../users/examples.yaml#/Bo" }
  commit_id: null
  commit_url: null
  created_at: "2026-01-01T10:10:00Z"
  performed_via_app: null
  label: { name: bug, color: d73a4a }

Assigned:
  id: 2
  node_id: AE_kwABAg
  url: https://forge.example/repos/acme/widgets/issues/events/2
  event: assigned
  actor: { $ref: "../users/examples.yaml#/Bo" }
  commit_id: null
  commit_url: null
  created_at: "2026-01-01T10:10:00Z"
  performed_via_app: null
  assignee: { $ref: "../users/examples.yaml#/Bo" }
  assigner: { $ref: "../users/examples.yaml#/Bo" }
