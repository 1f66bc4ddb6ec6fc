PendingReview:
  id: 1
  node_id: PRR_kwABAQ
  user: { $ref: "../users/examples.yaml#/Ada" }
  body: One question.
  state: PENDING
  commit_id: { $ref: "../contents/examples.yaml#/Spin/sha" }
  author_association: MEMBER
  html_url: https://forge.example/acme/widgets/pull/3#pullrequestreview-1
  pull_request_url: https://forge.example/repos/acme/widgets/pulls/3
  _links:
    html: { href: "https://forge.example/acme/widgets/pull/3#pullrequestreview-1" }
    pull_request: { href: "https://forge.example/repos/acme/widgets/pulls/3" }

ChangesRequested:
  $ref: "#/PendingReview"
  state: CHANGES_REQUESTED
  submitted_at: "2026-01-01T10:50:00Z"

ReviewOfReply:
  $ref: "#/PendingReview"
  id: 2
  node_id: PRR_kwABAg
  user: { $ref: "../users/examples.yaml#/Bo" }
  body: ""
  state: COMMENTED
  submitted_at: "2026-01-01T10:55:00Z"
  html_url: https://forge.example/acme/widgets/pull/3#pullrequestreview-2
  _links:
    html: { href: "https://forge.example/acme/widgets/pull/3#pullrequestreview-2" }
    pull_request: { href: "https://forge.example/repos/acme/widgets/pulls/3" }

OpenThread:
  id: 1
  node_id: PRRT_kwABAQ
  outdated: false
  resolved: false
  resolved_by: null
  comments: 2
  first_comment: { $ref: "../review-comments/examples.yaml#/WhyDegrees" }
