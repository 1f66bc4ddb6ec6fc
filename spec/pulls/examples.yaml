SimpleFaster:
  id: 3
  node_id: PR_kwABAw
  url: https://forge.example/repos/acme/widgets/pulls/3
  html_url: https://forge.example/acme/widgets/pull/3
  diff_url: https://forge.example/acme/widgets/pull/3.diff
  patch_url: https://forge.example/acme/widgets/pull/3.patch
  issue_url: https://forge.example/repos/acme/widgets/issues/3
  commits_url: https://forge.example/repos/acme/widgets/pulls/3/commits
  review_comments_url: https://forge.example/repos/acme/widgets/pulls/3/comments
  review_comment_url: "https://forge.example/repos/acme/widgets/pulls/comments{/number}"
  comments_url: https://forge.example/repos/acme/widgets/issues/3/comments
  statuses_url: https://forge.example/repos/acme/widgets/statuses/7d1b31e74ee336d15cbd21741bc88a537ed063a0
  number: 3
  state: open
  title: Spin faster
  body: "Fixes #2."
  user: { $ref: "../users/examples.yaml#/Bo" }
  labels: []
  assignee: null
  assignees: []
  milestone: null
  locked: false
  active_lock_reason: null
  author_association: MEMBER
  draft: false
  head:
    label: acme:feature/faster
    ref: feature/faster
    sha: { $ref: "../contents/examples.yaml#/Spin/sha" }
    user: { $ref: "../users/examples.yaml#/Acme" }
    repo: { $ref: "../repositories/examples.yaml#/Widgets" }
  base:
    label: acme:main
    ref: main
    sha: { $ref: "../contents/examples.yaml#/Initial/sha" }
    user: { $ref: "../users/examples.yaml#/Acme" }
    repo: { $ref: "../repositories/examples.yaml#/Widgets" }
  requested_reviewers: [{ $ref: "../users/examples.yaml#/Dee" }]
  requested_teams: []
  auto_merge: null
  merge_commit_sha: 5b8e2c41f09a7d36e1c4b8a2f7d90e63a1c5b784
  merged_at: null
  closed_at: null
  created_at: "2026-01-01T10:40:00Z"
  updated_at: "2026-01-01T10:40:00Z"
  _links:
    self: { href: "https://forge.example/repos/acme/widgets/pulls/3" }
    html: { href: "https://forge.example/acme/widgets/pull/3" }
    issue: { href: "https://forge.example/repos/acme/widgets/issues/3" }
    comments: { href: "https://forge.example/repos/acme/widgets/issues/3/comments" }
    review_comments: { href: "https://forge.example/repos/acme/widgets/pulls/3/comments" }
    review_comment: { href: "https://forge.example/repos/acme/widgets/pulls/comments{/number}" }
    commits: { href: "https://forge.example/repos/acme/widgets/pulls/3/commits" }
    statuses: { href: "https://forge.example/repos/acme/widgets/statuses/7d1b31e74ee336d15cbd21741bc88a537ed063a0" }

Faster:
  $ref: "#/SimpleFaster"
  merged: false
  merged_by: null
  mergeable: true
  rebaseable: true
  mergeable_state: clean
  maintainer_can_modify: false
  comments: 0
  review_comments: 2
  commits: 1
  additions: 2
  deletions: 0
  changed_files: 2

SimpleQuieter:
  id: 4
  node_id: PR_kwABBA
  url: https://forge.example/repos/acme/widgets/pulls/4
  html_url: https://forge.example/acme/widgets/pull/4
  diff_url: https://forge.example/acme/widgets/pull/4.diff
  patch_url: https://forge.example/acme/widgets/pull/4.patch
  issue_url: https://forge.example/repos/acme/widgets/issues/4
  commits_url: https://forge.example/repos/acme/widgets/pulls/4/commits
  review_comments_url: https://forge.example/repos/acme/widgets/pulls/4/comments
  review_comment_url: "https://forge.example/repos/acme/widgets/pulls/comments{/number}"
  comments_url: https://forge.example/repos/acme/widgets/issues/4/comments
  statuses_url: https://forge.example/repos/acme/widgets/statuses/c41f7e09b3a25d68f0e19c7b4a83d25e6f90b1a7
  number: 4
  state: open
  title: Spin more quietly
  body: null
  user: { $ref: "../users/examples.yaml#/Bo" }
  labels: []
  assignee: null
  assignees: []
  milestone: null
  locked: false
  active_lock_reason: null
  author_association: MEMBER
  draft: true
  head:
    label: bo:quieter
    ref: quieter
    sha: c41f7e09b3a25d68f0e19c7b4a83d25e6f90b1a7
    user: { $ref: "../users/examples.yaml#/Bo" }
    repo: { $ref: "../repositories/examples.yaml#/BoWidgets" }
  base:
    label: acme:main
    ref: main
    sha: { $ref: "../contents/examples.yaml#/Initial/sha" }
    user: { $ref: "../users/examples.yaml#/Acme" }
    repo: { $ref: "../repositories/examples.yaml#/Widgets" }
  requested_reviewers: []
  requested_teams: []
  auto_merge: null
  merge_commit_sha: 9e03d7a5c1b84f26a0d9e3c7b51f48a2d6c0e739
  merged_at: null
  closed_at: null
  created_at: "2026-01-01T10:50:00Z"
  updated_at: "2026-01-01T10:50:00Z"
  _links:
    self: { href: "https://forge.example/repos/acme/widgets/pulls/4" }
    html: { href: "https://forge.example/acme/widgets/pull/4" }
    issue: { href: "https://forge.example/repos/acme/widgets/issues/4" }
    comments: { href: "https://forge.example/repos/acme/widgets/issues/4/comments" }
    review_comments: { href: "https://forge.example/repos/acme/widgets/pulls/4/comments" }
    review_comment: { href: "https://forge.example/repos/acme/widgets/pulls/comments{/number}" }
    commits: { href: "https://forge.example/repos/acme/widgets/pulls/4/commits" }
    statuses: { href: "https://forge.example/repos/acme/widgets/statuses/c41f7e09b3a25d68f0e19c7b4a83d25e6f90b1a7" }
