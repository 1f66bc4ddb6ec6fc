AdaStarred:
  id: "1"
  type: WatchEvent
  actor:
    id: 1
    login: ada
    display_login: ada
    avatar_id: ""
    url: https://forge.example/users/ada
    avatar_url: https://forge.example/avatars/u/1
  repo: { id: 1, name: acme/widgets, url: "https://forge.example/repos/acme/widgets" }
  org:
    id: 5
    login: acme
    display_login: acme
    avatar_id: ""
    url: https://forge.example/orgs/acme
    avatar_url: https://forge.example/avatars/u/5
  payload: { action: started }
  public: true
  created_at: "2026-01-01T09:30:00Z"

AdaPushed:
  $ref: "#/AdaStarred"
  id: "2"
  type: PushEvent
  payload:
    repository_id: 1
    push_id: 2
    size: 1
    distinct_size: 1
    ref: refs/heads/main
    head: 7d1b31e74ee336d15cbd21741bc88a537ed063a0
    before: 3f0c9a52be6d41a7c88e15d2b7a90c64e1f5d83b
    commits:
      - sha: 7d1b31e74ee336d15cbd21741bc88a537ed063a0
        author: { email: ada@example.com, name: Ada Example }
        message: Spin in whole turns
        distinct: true
        url: https://forge.example/repos/acme/widgets/git/commits/7d1b31e74ee336d15cbd21741bc88a537ed063a0
  created_at: "2026-01-01T10:00:00Z"

AdaOpened:
  $ref: "#/AdaStarred"
  id: "6"
  type: IssuesEvent
  payload: { action: opened, issue: { $ref: "../issues/examples.yaml#/SlowSpin" } }
  created_at: "2026-01-01T10:30:00Z"
