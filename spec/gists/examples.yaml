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
  comments: 2
  comments_enabled: true
  created_at: "2026-01-01T10:00:00Z"
  updated_at: "2026-01-01T10:10:00Z"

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
  history: [{ $ref: "#/SecondRevision" }, { $ref: "#/FirstRevision" }]

FirstRevision:
  version: 9a4e1d7c0b63f8254e9c1a7d30b6f5e28c4d0a17
  url: https://forge.example/gists/5f1c0a9e7b3d4c28a6e19d07b2c4f831/9a4e1d7c0b63f8254e9c1a7d30b6f5e28c4d0a17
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

SecondRevision:
  version: 3c9d2f6a81b04e57d1a8c6f29e0b7d4351a6c8e2
  url: https://forge.example/gists/5f1c0a9e7b3d4c28a6e19d07b2c4f831/3c9d2f6a81b04e57d1a8c6f29e0b7d4351a6c8e2
  user: { $ref: "../users/examples.yaml#/Ada" }
  committed_at: "2026-01-01T10:10:00Z"
  change_status: { total: 2, additions: 1, deletions: 1 }

Welcome:
  id: 2
  node_id: GC_kwDZIDVmMWMwYTllN2IzZDRjMjhhNmUxOWQwN2IyYzRmODMxAg
  url: https://forge.example/gists/5f1c0a9e7b3d4c28a6e19d07b2c4f831/comments/2
  body: Glad to hear it.
  user: { $ref: "../users/examples.yaml#/Ada" }
  author_association: OWNER
  created_at: "2026-01-01T10:40:00Z"
  updated_at: "2026-01-01T10:40:00Z"

LaterFork:
  id: 81d5f3a60c9e47b2a4f07c1e95b3d628
  node_id: G_kgDZIDgxZDVmM2E2MGM5ZTQ3YjJhNGYwN2MxZTk1YjNkNjI4
  url: https://forge.example/gists/81d5f3a60c9e47b2a4f07c1e95b3d628
  html_url: https://forge.example/gist/81d5f3a60c9e47b2a4f07c1e95b3d628
  forks_url: https://forge.example/gists/81d5f3a60c9e47b2a4f07c1e95b3d628/forks
  commits_url: https://forge.example/gists/81d5f3a60c9e47b2a4f07c1e95b3d628/commits
  comments_url: https://forge.example/gists/81d5f3a60c9e47b2a4f07c1e95b3d628/comments
  git_pull_url: https://forge.example/gist/81d5f3a60c9e47b2a4f07c1e95b3d628.git
  git_push_url: https://forge.example/gist/81d5f3a60c9e47b2a4f07c1e95b3d628.git
  description: Time a spin
  public: true
  owner: { $ref: "../users/examples.yaml#/Cy" }
  user: null
  files:
    time.sh:
      filename: time.sh
      type: text/plain
      language: Shell
      raw_url: https://forge.example/gist/81d5f3a60c9e47b2a4f07c1e95b3d628/raw/3c9d2f6a81b04e57d1a8c6f29e0b7d4351a6c8e2/time.sh
      size: 18
  truncated: false
  comments: 0
  comments_enabled: true
  created_at: "2026-01-01T11:30:00Z"
  updated_at: "2026-01-01T11:30:00Z"

OilOfAda:
  id: 2b8e6c4d17f0493ab5d2e80c6a9f1374
  node_id: G_kgDZIDJiOGU2YzRkMTdmMDQ5M2FiNWQyZTgwYzZhOWYxMzc0
  url: https://forge.example/gists/2b8e6c4d17f0493ab5d2e80c6a9f1374
  html_url: https://forge.example/gist/2b8e6c4d17f0493ab5d2e80c6a9f1374
  forks_url: https://forge.example/gists/2b8e6c4d17f0493ab5d2e80c6a9f1374/forks
  commits_url: https://forge.example/gists/2b8e6c4d17f0493ab5d2e80c6a9f1374/commits
  comments_url: https://forge.example/gists/2b8e6c4d17f0493ab5d2e80c6a9f1374/comments
  git_pull_url: https://forge.example/gist/2b8e6c4d17f0493ab5d2e80c6a9f1374.git
  git_push_url: https://forge.example/gist/2b8e6c4d17f0493ab5d2e80c6a9f1374.git
  description: Oil an axle
  public: true
  owner: { $ref: "../users/examples.yaml#/Ada" }
  user: null
  files:
    oil.sh:
      filename: oil.sh
      type: text/plain
      language: Shell
      raw_url: https://forge.example/gist/2b8e6c4d17f0493ab5d2e80c6a9f1374/raw/e41b7a0c95d3286f1c7e0a4b8d69f2350c1a7be4/oil.sh
      size: 18
  truncated: false
  comments: 0
  comments_enabled: true
  created_at: "2026-01-01T09:00:00Z"
  updated_at: "2026-01-01T09:00:00Z"

OilOfBo:
  id: 7a30d9c5e1b8426f8c4e2a71d05b96f3
  node_id: G_kgDZIDdhMzBkOWM1ZTFiODQyNmY4YzRlMmE3MWQwNWI5NmYz
  url: https://forge.example/gists/7a30d9c5e1b8426f8c4e2a71d05b96f3
  html_url: https://forge.example/gist/7a30d9c5e1b8426f8c4e2a71d05b96f3
  forks_url: https://forge.example/gists/7a30d9c5e1b8426f8c4e2a71d05b96f3/forks
  commits_url: https://forge.example/gists/7a30d9c5e1b8426f8c4e2a71d05b96f3/commits
  comments_url: https://forge.example/gists/7a30d9c5e1b8426f8c4e2a71d05b96f3/comments
  git_pull_url: https://forge.example/gist/7a30d9c5e1b8426f8c4e2a71d05b96f3.git
  git_push_url: https://forge.example/gist/7a30d9c5e1b8426f8c4e2a71d05b96f3.git
  description: Oil an axle
  public: true
  owner: { $ref: "../users/examples.yaml#/Bo" }
  user: null
  files:
    oil.sh:
      filename: oil.sh
      type: text/plain
      language: Shell
      raw_url: https://forge.example/gist/7a30d9c5e1b8426f8c4e2a71d05b96f3/raw/e41b7a0c95d3286f1c7e0a4b8d69f2350c1a7be4/oil.sh
      size: 18
  truncated: false
  comments: 0
  comments_enabled: true
  created_at: "2026-01-01T09:30:00Z"
  updated_at: "2026-01-01T09:30:00Z"
