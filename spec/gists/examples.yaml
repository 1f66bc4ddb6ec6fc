Timer:
  id: 5f1c0a9e7b3d4c28a6e19d07b2c4f831
  node_id: G_kgDZIDVmMWMwYTllN2IzZDRjMjhhNmUxOWQwN2IyYzRmODMx
  url: https://forge.example/gists/5f1c0a9e7b3d4c28a6e19d07b2c4f831
  html_url: https://forge.example/gist/5f1c0a9e7b3d4c28a6e19d07b2c4f831
  forks_url: https://forge.example/gists/5f1c0a9e7b3d4c28a6e19d07b2c4f831/forks
  commits_url: https://forge.example/gists/5f1c0a9e7b3d4c28a6e19d07b2c4f831/commits
  comments_url: https://forge.example/gists/5f1c0a9e7b3d4c28a6e19d07b2c4f831/comments
  git_pull_url: https://forge.example/gist/5f1c0a9e7b3d4c28a6e19d07b2c4f831.git
  git_push_url: https://forge.example/gist/5f1c0a9e7b3d4c28a6e19d07b2c4f831.git
  description: Time a spin
  public: true
  owner: { $ref: "../users/examples.yaml#/Ada" }
  user: null
  files:
    time.sh:
      filename: time.sh
      type: text/plain
      language: Shell
      raw_url: https://forge.example/gist/5f1c0a9e7b3d4c28a6e19d07b2c4f831/raw/3c9d2f6a81b04e57d1a8c6f29e0b7d4351a6c8e2/time.sh
      size: 18
  truncated: false
  comments: 0
  comments_enabled: true
  created_at: "2026-01-01T10:00:00Z"
  updated_at: "2026-01-01T10:00:00Z"

ForkedTimer:
  id: c07e4b19a2d8463f9b5a1e6d38f0c27a
  node_id: G_kgDZIGMwN2U0YjE5YTJkODQ2M2Y5YjVhMWU2ZDM4ZjBjMjdh
  url: https://forge.example/gists/c07e4b19a2d8463f9b5a1e6d38f0c27a
  html_url: https://forge.example/gist/c07e4b19a2d8463f9b5a1e6d38f0c27a
  forks_url: https://forge.example/gists/c07e4b19a2d8463f9b5a1e6d38f0c27a/forks
  commits_url: https://forge.example/gists/c07e4b19a2d8463f9b5a1e6d38f0c27a/commits
  comments_url: https://forge.example/gists/c07e4b19a2d8463f9b5a1e6d38f0c27a/comments
  git_pull_url: https://forge.example/gist/c07e4b19a2d8463f9b5a1e6d38f0c27a.git
  git_push_url: https://forge.example/gist/c07e4b19a2d8463f9b5a1e6d38f0c27a.git
  description: Time a spin
  public: true
  owner: { $ref: "../users/examples.yaml#/Bo" }
  user: null
  files:
    time.sh:
      filename: time.sh
      type: text/plain
      language: Shell
      raw_url: https://forge.example/gist/c07e4b19a2d8463f9b5a1e6d38f0c27a/raw/3c9d2f6a81b04e57d1a8c6f29e0b7d4351a6c8e2/time.sh
      size: 18
  truncated: false
  comments: 0
  comments_enabled: true
  created_at: "2026-01-01T11:00:00Z"
  updated_at: "2026-01-01T11:00:00Z"

FullTimer:
  $ref: "#/Timer"
  files:
    time.sh:
      $ref: "#/Timer/files/time.sh"
      content: "time node spin.js\n"
      encoding: utf-8
      truncated: false
  history: [{ $ref: "#/FirstRevision" }]

FirstRevision:
  version: 3c9d2f6a81b04e57d1a8c6f29e0b7d4351a6c8e2
  url: https://forge.example/gists/5f1c0a9e7b3d4c28a6e19d07b2c4f831/3c9d2f6a81b04e57d1a8c6f29e0b7d4351a6c8e2
  user: { $ref: "../users/examples.yaml#/Ada" }
  committed_at: "2026-01-01T10:00:00Z"
  change_status: { total: 1, additions: 1, deletions: 0 }

Thanks:
  id: 1
  node_id: GC_kwDZIDVmMWMwYTllN2IzZDRjMjhhNmUxOWQwN2IyYzRmODMxAQ
  url: https://forge.example/gists/5f1c0a9e7b3d4c28a6e19d07b2c4f831/comments/1
  body: Just what I needed.
  user: { $ref: "../users/examples.yaml#/Bo" }
  author_association: NONE
  created_at: "2026-01-01T10:30:00Z"
  updated_at: "2026-01-01T10:30:00Z"
