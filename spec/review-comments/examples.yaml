WhyDegrees:
  id: 1
  node_id: PRRC_kwABAQ
  url: https://forge.example/repos/acme/widgets/pulls/comments/1
  html_url: https://forge.example/acme/widgets/pull/3#discussion_r1
  body: Why degrees?
  user: { $ref: "../users/examples.yaml#/Ada" }
  author_association: MEMBER
  reactions:
    $ref: "../reactions/examples.yaml#/NoReactions"
    url: https://forge.example/repos/acme/widgets/pulls/comments/1/reactions
  created_at: "2026-01-01T10:50:00Z"
  updated_at: "2026-01-01T10:50:00Z"
  pull_request_url: https://forge.example/repos/acme/widgets/pulls/3
  pull_request_review_id: 1
  path: src/spin.ts
  subject_type: line
  diff_hunk: "@@ -0,0 +1 @@\n+export const spin = (turns: number): number => turns * 360;"
  side: RIGHT
  start_side: null
  commit_id: { $ref: "../contents/examples.yaml#/Spin/sha" }
  position: 1
  line: 1
  start_line: null
  original_commit_id: { $ref: "../contents/examples.yaml#/Spin/sha" }
  original_position: 1
  original_line: 1
  original_start_line: null
  _links:
    self: { href: "https://forge.example/repos/acme/widgets/pulls/comments/1" }
    html: { href: "https://forge.example/acme/widgets/pull/3#discussion_r1" }
    pull_request: { href: "https://forge.example/repos/acme/widgets/pulls/3" }

BecauseOfTheDial:
  $ref: "#/WhyDegrees"
  id: 2
  node_id: PRRC_kwABAg
  url: https://forge.example/repos/acme/widgets/pulls/comments/2
  html_url: https://forge.example/acme/widgets/pull/3#discussion_r2
  body: The dial shows degrees.
  user: { $ref: "../users/examples.yaml#/Bo" }
  reactions:
    $ref: "../reactions/examples.yaml#/NoReactions"
    url: https://forge.example/repos/acme/widgets/pulls/comments/2/reactions
  created_at: "2026-01-01T10:55:00Z"
  updated_at: "2026-01-01T10:55:00Z"
  pull_request_review_id: 2
  in_reply_to_id: 1
  _links:
    self: { href: "https://forge.example/repos/acme/widgets/pulls/comments/2" }
    html: { href: "https://forge.example/acme/widgets/pull/3#discussion_r2" }
    pull_request: { href: "https://forge.example/repos/acme/widgets/pulls/3" }
