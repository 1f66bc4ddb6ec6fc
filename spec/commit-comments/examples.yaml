Praise:
  id: 1
  node_id: CC_kwABAQ
  url: https://forge.example/repos/acme/widgets/comments/1
  html_url: https://forge.example/acme/widgets/commit/7d1b31e74ee336d15cbd21741bc88a537ed063a0#commitcomment-1
  body: This spins nicely.
  user: { $ref: "../users/examples.yaml#/Ada" }
  author_association: MEMBER
  reactions:
    $ref: "../reactions/examples.yaml#/NoReactions"
    url: https://forge.example/repos/acme/widgets/comments/1/reactions
  created_at: "2026-01-01T10:40:00Z"
  updated_at: "2026-01-01T10:40:00Z"
  commit_id: 7d1b31e74ee336d15cbd21741bc88a537ed063a0
  path: null
  position: null
  line: null

Nit:
  id: 2
  node_id: CC_kwABAg
  url: https://forge.example/repos/acme/widgets/comments/2
  html_url: https://forge.example/acme/widgets/commit/7d1b31e74ee336d15cbd21741bc88a537ed063a0#commitcomment-2
  body: The title could say more.
  user: { $ref: "../users/examples.yaml#/Bo" }
  author_association: MEMBER
  reactions:
    $ref: "../reactions/examples.yaml#/NoReactions"
    url: https://forge.example/repos/acme/widgets/comments/2/reactions
  created_at: "2026-01-01T10:45:00Z"
  updated_at: "2026-01-01T10:45:00Z"
  commit_id: 7d1b31e74ee336d15cbd21741bc88a537ed063a0
  path: README.md
  position: 1
  line: 1
