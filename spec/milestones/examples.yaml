Steady:
  id: 1
  node_id: MI_kwABAQ
  url: https://forge.example/repos/acme/widgets/milestones/1
  html_url: https://forge.example/acme/widgets/milestone/1
  labels_url: https://forge.example/repos/acme/widgets/milestones/1/labels
  number: 1
  state: open
  title: v1.1
  description: Steady widgets
  creator: { $ref: "../users/examples.yaml#/Ada" }
  open_issues: 1
  closed_issues: 0
  due_on: "2026-02-01T08:00:00Z"
  closed_at: null
  created_at: "2026-01-01T10:05:00Z"
  updated_at: "2026-01-01T10:05:00Z"

Fast:
  id: 2
  node_id: MI_kwABAg
  url: https://forge.example/repos/acme/widgets/milestones/2
  html_url: https://forge.example/acme/widgets/milestone/2
  labels_url: https://forge.example/repos/acme/widgets/milestones/2/labels
  number: 2
  state: open
  title: v1.2
  description: Fast widgets
  creator: { $ref: "../users/examples.yaml#/Ada" }
  open_issues: 0
  closed_issues: 0
  due_on: "2026-03-01T08:00:00Z"
  closed_at: null
  created_at: "2026-01-01T10:05:00Z"
  updated_at: "2026-01-01T10:05:00Z"
