Wobble:
  id: 1
  node_id: I_kwABAQ
  url: https://forge.example/repos/acme/widgets/issues/1
  repository_url: https://forge.example/repos/acme/widgets
  labels_url: https://forge.example/repos/acme/widgets/issues/1/labels{/name}
  comments_url: https://forge.example/repos/acme/widgets/issues/1/comments
  events_url: https://forge.example/repos/acme/widgets/issues/1/events
  timeline_url: https://forge.example/repos/acme/widgets/issues/1/timeline
  html_url: https://forge.example/acme/widgets/issues/1
  number: 1
  state: open
  state_reason: null
  title: The widget wobbles
  body: Can you have a look, @ada?
  user: { $ref: "../users/examples.yaml#/Bo" }
  labels:
    [
      { $ref: "../labels/examples.yaml#/Bug" },
      { $ref: "../labels/examples.yaml#/Documentation" },
      { $ref: "../labels/examples.yaml#/HelpWanted" },
    ]
  assignee: { $ref: "../users/examples.yaml#/Bo" }
  assignees: [{ $ref: "../users/examples.yaml#/Bo" }]
  milestone: { $ref: "../milestones/examples.yaml#/Steady" }
  type: null
  sub_issues_summary: { total: 0, completed: 0, percent_completed: 0 }
  issue_dependencies_summary: { blocked_by: 0, blocking: 0, total_blocked_by: 0, total_blocking: 0 }
  locked: false
  active_lock_reason: null
  comments: 2
  author_association: MEMBER
  performed_via_app: null
  reactions:
    {
      $ref: "../reactions/examples.yaml#/NoReactions",
      url: "https://forge.example/repos/acme/widgets/issues/1/reactions",
      total_count: 2,
      heart: 1,
      rocket: 1,
    }
  closed_by: null
  closed_at: null
  created_at: "2026-01-01T10:10:00Z"
  updated_at: "2026-01-01T10:20:00Z"

SlowSpin:
  id: 2
  node_id: I_kwABAg
  url: https://forge.example/repos/acme/widgets/issues/2
  repository_url: https://forge.example/repos/acme/widgets
  labels_url: https://forge.example/repos/acme/widgets/issues/2/labels{/name}
  comments_url: https://forge.example/repos/acme/widgets/issues/2/comments
  events_url: https://forge.example/repos/acme/widgets/issues/2/events
  timeline_url: https://forge.example/repos/acme/widgets/issues/2/timeline
  html_url: https://forge.example/acme/widgets/issues/2
  number: 2
  state: open
  state_reason: null
  title: Spinning is slow
  body: A turn takes two seconds.
  user: { $ref: "../users/examples.yaml#/Ada" }
  labels: [{ $ref: "../labels/examples.yaml#/Bug" }]
  assignee: { $ref: "../users/examples.yaml#/Bo" }
  assignees: [{ $ref: "../users/examples.yaml#/Bo" }]
  milestone: null
  type: null
  sub_issues_summary: { total: 0, completed: 0, percent_completed: 0 }
  issue_dependencies_summary: { blocked_by: 0, blocking: 0, total_blocked_by: 0, total_blocking: 0 }
  locked: false
  active_lock_reason: null
  comments: 0
  author_association: MEMBER
  performed_via_app: null
  reactions: { $ref: "../reactions/examples.yaml#/NoReactions" }
  closed_by: null
  closed_at: null
  created_at: "2026-01-01T10:30:00Z"
  updated_at: "2026-01-01T10:30:00Z"
