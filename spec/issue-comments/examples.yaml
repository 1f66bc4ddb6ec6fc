Question:
  id: 1
  node_id: IC_kwABAQ
  url: https://forge.example/repos/acme/widgets/issues/comments/1
  html_url: https://forge.example/acme/widgets/issues/1#issuecomment-1
  body: At what speed?
  user: { $ref: "../users/examples.yaml#/Ada" }
  author_association: MEMBER
  reactions:
    $ref: "../reactions/examples.yaml#/NoReactions"
    url: https://forge.example/repos/acme/widgets/issues/comments/1/reactions
  created_at: "2026-01-01T10:15:00Z"
  updated_at: "2026-01-01T10:15:00Z"
  issue_url: https://forge.example/repos/acme/widgets/issues/1
  performed_via_app: null

Answer:
  id: 2
  node_id: IC_kwABAg
  url: https://forge.example/repos/acme/widgets/issues/comments/2
  html_url: https://forge.example/acme/widgets/issues/1#issuecomment-2
  body: Above ten turns a second.
  user: { $ref: "../users/examples.yaml#/Bo" }
  author_association: MEMBER
  reactions:
    $ref: "../reactions/examples.yaml#/NoReactions"
    url: https://forge.example/repos/acme/widgets/issues/comments/2/reactions
  created_at: "2026-01-01T10:20:00Z"
  updated_at: "2026-01-01T10:20:00Z"
  issue_url: https://forge.example/repos/acme/widgets/issues/1
  performed_via_app: null
