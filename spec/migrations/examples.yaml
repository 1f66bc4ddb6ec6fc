AcmeFirst:
  id: 1
  node_id: LM_kgAB
  owner: { $ref: "../users/examples.yaml#/Acme" }
  guid: 0b989ba4-242f-41e5-81e1-c7b6966d2511
  state: exported
  lock_repositories: true
  exclude_metadata: false
  exclude_git_data: false
  exclude_attachments: false
  exclude_releases: false
  exclude_owner_projects: false
  org_metadata_only: false
  repositories:
    - $ref: "../repositories/examples.yaml#/Widgets"
    - $ref: "../repositories/examples.yaml#/Gadgets"
  url: https://forge.example/orgs/acme/migrations/1
  archive_url: https://forge.example/orgs/acme/migrations/1/archive
  created_at: "2026-01-01T12:00:00Z"
  updated_at: "2026-01-01T12:00:00Z"
AcmeSecond:
  id: 2
  node_id: LM_kgAC
  owner: { $ref: "../users/examples.yaml#/Acme" }
  guid: 5d1c7e02-93ab-4c60-b7f4-2a8e61d09c35
  state: pending
  lock_repositories: true
  exclude_metadata: false
  exclude_git_data: false
  exclude_attachments: false
  exclude_releases: false
  exclude_owner_projects: false
  org_metadata_only: false
  repositories:
    - $ref: "../repositories/examples.yaml#/Widgets"
    - $ref: "../repositories/examples.yaml#/Gadgets"
  url: https://forge.example/orgs/acme/migrations/2
  created_at: "2026-01-01T12:00:00Z"
  updated_at: "2026-01-01T12:00:00Z"
BoFirst:
  id: 3
  node_id: LM_kgAD
  owner: { $ref: "../users/examples.yaml#/Bo" }
  guid: 9e47a1f8-06d3-4b2e-a5c9-73f0b8e41d62
  state: exported
  lock_repositories: true
  exclude_metadata: false
  exclude_git_data: false
  exclude_attachments: false
  exclude_releases: false
  exclude_owner_projects: false
  org_metadata_only: false
  repositories:
    - $ref: "../repositories/examples.yaml#/BoWidgets"
    - $ref: "../repositories/examples.yaml#/BoNotes"
  url: https://forge.example/user/migrations/3
  archive_url: https://forge.example/user/migrations/3/archive
  created_at: "2026-01-01T12:00:00Z"
  updated_at: "2026-01-01T12:00:00Z"
BoSecond:
  id: 4
  node_id: LM_kgAE
  owner: { $ref: "../users/examples.yaml#/Bo" }
  guid: c3f2865b-7e19-4da4-9038-e5b17a6c2f40
  state: pending
  lock_repositories: true
  exclude_metadata: false
  exclude_git_data: false
  exclude_attachments: false
  exclude_releases: false
  exclude_owner_projects: false
  org_metadata_only: false
  repositories:
    - $ref: "../repositories/examples.yaml#/BoWidgets"
    - $ref: "../repositories/examples.yaml#/BoNotes"
  url: https://forge.example/user/migrations/4
  created_at: "2026-01-01T12:00:00Z"
  updated_at: "2026-01-01T12:00:00Z"
MinimalBoNotes:
  id: 6
  node_id: R_kgAG
  name: notes
  full_name: bo/notes
  owner: { $ref: "../users/examples.yaml#/Bo" }
  private: false
  description: What Bo has learnt
  fork: false
  html_url: https://forge.example/bo/notes
  url: https://forge.example/repos/bo/notes
  archive_url: https://forge.example/repos/bo/notes/{archive_format}{/ref}
  assignees_url: https://forge.example/repos/bo/notes/assignees{/user}
  blobs_url: https://forge.example/repos/bo/notes/git/blobs{/sha}
  branches_url: https://forge.example/repos/bo/notes/branches{/branch}
  collaborators_url: https://forge.example/repos/bo/notes/collaborators{/collaborator}
  comments_url: https://forge.example/repos/bo/notes/comments{/number}
  commits_url: https://forge.example/repos/bo/notes/commits{/sha}
  compare_url: https://forge.example/repos/bo/notes/compare/{base}...{head}
  contents_url: https://forge.example/repos/bo/notes/contents/{+path}
  contributors_url: https://forge.example/repos/bo/notes/contributors
  deployments_url: https://forge.example/repos/bo/notes/deployments
  downloads_url: https://forge.example/repos/bo/notes/downloads
  events_url: https://forge.example/repos/bo/notes/events
  forks_url: https://forge.example/repos/bo/notes/forks
  git_commits_url: https://forge.example/repos/bo/notes/git/commits{/sha}
  git_refs_url: https://forge.example/repos/bo/notes/git/refs{/sha}
  git_tags_url: https://forge.example/repos/bo/notes/git/tags{/sha}
  hooks_url: https://forge.example/repos/bo/notes/hooks
  issue_comment_url: https://forge.example/repos/bo/notes/issues/comments{/number}
  issue_events_url: https://forge.example/repos/bo/notes/issues/events{/number}
  issues_url: https://forge.example/repos/bo/notes/issues{/number}
  keys_url: https://forge.example/repos/bo/notes/keys{/key_id}
  labels_url: https://forge.example/repos/bo/notes/labels{/name}
  languages_url: https://forge.example/repos/bo/notes/languages
  merges_url: https://forge.example/repos/bo/notes/merges
  milestones_url: https://forge.example/repos/bo/notes/milestones{/number}
  notifications_url: https://forge.example/repos/bo/notes/notifications{?since,all,participating}
  pulls_url: https://forge.example/repos/bo/notes/pulls{/number}
  releases_url: https://forge.example/repos/bo/notes/releases{/id}
  stargazers_url: https://forge.example/repos/bo/notes/stargazers
  statuses_url: https://forge.example/repos/bo/notes/statuses/{sha}
  subscribers_url: https://forge.example/repos/bo/notes/subscribers
  subscription_url: https://forge.example/repos/bo/notes/subscription
  tags_url: https://forge.example/repos/bo/notes/tags
  teams_url: https://forge.example/repos/bo/notes/teams
  trees_url: https://forge.example/repos/bo/notes/git/trees{/sha}
