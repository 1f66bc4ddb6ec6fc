Usual: &usual
  has_issues: true
  has_projects: true
  has_wiki: true
  has_downloads: true
  has_discussions: false
  has_pages: false
  is_template: false
  allow_squash_merge: true
  allow_merge_commit: true
  allow_rebase_merge: true
  allow_auto_merge: false
  allow_update_branch: false
  delete_branch_on_merge: false
  web_commit_signoff_required: false
  squash_merge_commit_title: COMMIT_OR_PR_TITLE
  squash_merge_commit_message: COMMIT_MESSAGES
  merge_commit_title: MERGE_MESSAGE
  merge_commit_message: PR_TITLE
  allow_forking: true
  mirror_url: null
  homepage: null
  language: null
  license: null
  topics: []
  size: 1
  default_branch: main
  visibility: public
  archived: false
  disabled: false
  forks_count: 0
  forks: 0
  stargazers_count: 0
  watchers_count: 0
  watchers: 0
  subscribers_count: 0
  network_count: 0
  open_issues_count: 0
  open_issues: 0
  permissions: { admin: true, maintain: true, push: true, triage: true, pull: true }
  template_repository: null
  temp_clone_token: ""
  pushed_at: "2026-01-01T10:00:00Z"
  created_at: "2026-01-01T09:00:00Z"
  updated_at: "2026-01-01T10:00:00Z"

Mit:
  key: mit
  name: MIT License
  spdx_id: MIT
  url: https://forge.example/licenses/mit
  html_url: https://spdx.org/licenses/MIT.html
  node_id: L_kgCjbWl0

Widgets:
  $ref: "#/MinimalWidgets"
  <<: *usual
  open_issues_count: 4
  open_issues: 4
  git_url: git://forge.example/acme/widgets.git
  ssh_url: git@forge.example:acme/widgets.git
  clone_url: https://forge.example/acme/widgets.git
  svn_url: https://forge.example/acme/widgets
  homepage: https://widgets.example
  language: TypeScript
  license: { $ref: "#/Mit" }
  topics: [widgets, typescript]
  forks_count: 2
  forks: 2
  network_count: 2
  stargazers_count: 3
  watchers_count: 3
  watchers: 3
  subscribers_count: 4

Vault:
  $ref: "#/MinimalVault"
  <<: *usual
  git_url: git://forge.example/acme/vault.git
  ssh_url: git@forge.example:acme/vault.git
  clone_url: https://forge.example/acme/vault.git
  svn_url: https://forge.example/acme/vault
  visibility: private

Gadgets:
  $ref: "#/MinimalGadgets"
  <<: *usual
  git_url: git://forge.example/acme/gadgets.git
  ssh_url: git@forge.example:acme/gadgets.git
  clone_url: https://forge.example/acme/gadgets.git
  svn_url: https://forge.example/acme/gadgets
  language: Go
  stargazers_count: 2
  watchers_count: 2
  watchers: 2
  subscribers_count: 2

BoWidgets:
  $ref: "#/MinimalBoWidgets"
  <<: *usual
  git_url: git://forge.example/bo/widgets.git
  ssh_url: git@forge.example:bo/widgets.git
  clone_url: https://forge.example/bo/widgets.git
  svn_url: https://forge.example/bo/widgets
  language: TypeScript
  license: { $ref: "#/Mit" }
  network_count: 2

DeeWidgets:
  $ref: "#/MinimalDeeWidgets"
  <<: *usual
  git_url: git://forge.example/dee/widgets.git
  ssh_url: git@forge.example:dee/widgets.git
  clone_url: https://forge.example/dee/widgets.git
  svn_url: https://forge.example/dee/widgets
  language: TypeScript
  license: { $ref: "#/Mit" }
  network_count: 2

FullWidgets:
  $ref: "#/Widgets"
  organization: { $ref: "../users/examples.yaml#/Acme" }

MinimalWidgets:
  id: 1
  node_id: R_kgAB
  name: widgets
  full_name: acme/widgets
  owner: { $ref: "../users/examples.yaml#/Acme" }
  private: false
  description: Widgets for everyone
  fork: false
  html_url: https://forge.example/acme/widgets
  url: https://forge.example/repos/acme/widgets
  archive_url: https://forge.example/repos/acme/widgets/{archive_format}{/ref}
  assignees_url: https://forge.example/repos/acme/widgets/assignees{/user}
  blobs_url: https://forge.example/repos/acme/widgets/git/blobs{/sha}
  branches_url: https://forge.example/repos/acme/widgets/branches{/branch}
  collaborators_url: https://forge.example/repos/acme/widgets/collaborators{/collaborator}
  comments_url: https://forge.example/repos/acme/widgets/comments{/number}
  commits_url: https://forge.example/repos/acme/widgets/commits{/sha}
  compare_url: https://forge.example/repos/acme/widgets/compare/{base}...{head}
  contents_url: https://forge.example/repos/acme/widgets/contents/{+path}
  contributors_url: https://forge.example/repos/acme/widgets/contributors
  deployments_url: https://forge.example/repos/acme/widgets/deployments
  downloads_url: https://forge.example/repos/acme/widgets/downloads
  events_url: https://forge.example/repos/acme/widgets/events
  forks_url: https://forge.example/repos/acme/widgets/forks
  git_commits_url: https://forge.example/repos/acme/widgets/git/commits{/sha}
  git_refs_url: https://forge.example/repos/acme/widgets/git/refs{/sha}
  git_tags_url: https://forge.example/repos/acme/widgets/git/tags{/sha}
  hooks_url: https://forge.example/repos/acme/widgets/hooks
  issue_comment_url: https://forge.example/repos/acme/widgets/issues/comments{/number}
  issue_events_url: https://forge.example/repos/acme/widgets/issues/events{/number}
  issues_url: https://forge.example/repos/acme/widgets/issues{/number}
  keys_url: https://forge.example/repos/acme/widgets/keys{/key_id}
  labels_url: https://forge.example/repos/acme/widgets/labels{/name}
  languages_url: https://forge.example/repos/acme/widgets/languages
  merges_url: https://forge.example/repos/acme/widgets/merges
  milestones_url: https://forge.example/repos/acme/widgets/milestones{/number}
  notifications_url: https://forge.example/repos/acme/widgets/notifications{?since,all,participating}
  pulls_url: https://forge.example/repos/acme/widgets/pulls{/number}
  releases_url: https://forge.example/repos/acme/widgets/releases{/id}
  stargazers_url: https://forge.example/repos/acme/widgets/stargazers
  statuses_url: https://forge.example/repos/acme/widgets/statuses/{sha}
  subscribers_url: https://forge.example/repos/acme/widgets/subscribers
  subscription_url: https://forge.example/repos/acme/widgets/subscription
  tags_url: https://forge.example/repos/acme/widgets/tags
  teams_url: https://forge.example/repos/acme/widgets/teams
  trees_url: https://forge.example/repos/acme/widgets/git/trees{/sha}

MinimalVault:
  id: 2
  node_id: R_kgAC
  name: vault
  full_name: acme/vault
  owner: { $ref: "../users/examples.yaml#/Acme" }
  private: true
  description: Plans and keys
  fork: false
  html_url: https://forge.example/acme/vault
  url: https://forge.example/repos/acme/vault
  archive_url: https://forge.example/repos/acme/vault/{archive_format}{/ref}
  assignees_url: https://forge.example/repos/acme/vault/assignees{/user}
  blobs_url: https://forge.example/repos/acme/vault/git/blobs{/sha}
  branches_url: https://forge.example/repos/acme/vault/branches{/branch}
  collaborators_url: https://forge.example/repos/acme/vault/collaborators{/collaborator}
  comments_url: https://forge.example/repos/acme/vault/comments{/number}
  commits_url: https://forge.example/repos/acme/vault/commits{/sha}
  compare_url: https://forge.example/repos/acme/vault/compare/{base}...{head}
  contents_url: https://forge.example/repos/acme/vault/contents/{+path}
  contributors_url: https://forge.example/repos/acme/vault/contributors
  deployments_url: https://forge.example/repos/acme/vault/deployments
  downloads_url: https://forge.example/repos/acme/vault/downloads
  events_url: https://forge.example/repos/acme/vault/events
  forks_url: https://forge.example/repos/acme/vault/forks
  git_commits_url: https://forge.example/repos/acme/vault/git/commits{/sha}
  git_refs_url: https://forge.example/repos/acme/vault/git/refs{/sha}
  git_tags_url: https://forge.example/repos/acme/vault/git/tags{/sha}
  hooks_url: https://forge.example/repos/acme/vault/hooks
  issue_comment_url: https://forge.example/repos/acme/vault/issues/comments{/number}
  issue_events_url: https://forge.example/repos/acme/vault/issues/events{/number}
  issues_url: https://forge.example/repos/acme/vault/issues{/number}
  keys_url: https://forge.example/repos/acme/vault/keys{/key_id}
  labels_url: https://forge.example/repos/acme/vault/labels{/name}
  languages_url: https://forge.example/repos/acme/vault/languages
  merges_url: https://forge.example/repos/acme/vault/merges
  milestones_url: https://forge.example/repos/acme/vault/milestones{/number}
  notifications_url: https://forge.example/repos/acme/vault/notifications{?since,all,participating}
  pulls_url: https://forge.example/repos/acme/vault/pulls{/number}
  releases_url: https://forge.example/repos/acme/vault/releases{/id}
  stargazers_url: https://forge.example/repos/acme/vault/stargazers
  statuses_url: https://forge.example/repos/acme/vault/statuses/{sha}
  subscribers_url: https://forge.example/repos/acme/vault/subscribers
  subscription_url: https://forge.example/repos/acme/vault/subscription
  tags_url: https://forge.example/repos/acme/vault/tags
  teams_url: https://forge.example/repos/acme/vault/teams
  trees_url: https://forge.example/repos/acme/vault/git/trees{/sha}

MinimalGadgets:
  id: 3
  node_id: R_kgAD
  name: gadgets
  full_name: acme/gadgets
  owner: { $ref: "../users/examples.yaml#/Acme" }
  private: false
  description: Gadgets that go with the widgets
  fork: false
  html_url: https://forge.example/acme/gadgets
  url: https://forge.example/repos/acme/gadgets
  archive_url: https://forge.example/repos/acme/gadgets/{archive_format}{/ref}
  assignees_url: https://forge.example/repos/acme/gadgets/assignees{/user}
  blobs_url: https://forge.example/repos/acme/gadgets/git/blobs{/sha}
  branches_url: https://forge.example/repos/acme/gadgets/branches{/branch}
  collaborators_url: https://forge.example/repos/acme/gadgets/collaborators{/collaborator}
  comments_url: https://forge.example/repos/acme/gadgets/comments{/number}
  commits_url: https://forge.example/repos/acme/gadgets/commits{/sha}
  compare_url: https://forge.example/repos/acme/gadgets/compare/{base}...{head}
  contents_url: https://forge.example/repos/acme/gadgets/contents/{+path}
  contributors_url: https://forge.example/repos/acme/gadgets/contributors
  deployments_url: https://forge.example/repos/acme/gadgets/deployments
  downloads_url: https://forge.example/repos/acme/gadgets/downloads
  events_url: https://forge.example/repos/acme/gadgets/events
  forks_url: https://forge.example/repos/acme/gadgets/forks
  git_commits_url: https://forge.example/repos/acme/gadgets/git/commits{/sha}
  git_refs_url: https://forge.example/repos/acme/gadgets/git/refs{/sha}
  git_tags_url: https://forge.example/repos/acme/gadgets/git/tags{/sha}
  hooks_url: https://forge.example/repos/acme/gadgets/hooks
  issue_comment_url: https://forge.example/repos/acme/gadgets/issues/comments{/number}
  issue_events_url: https://forge.example/repos/acme/gadgets/issues/events{/number}
  issues_url: https://forge.example/repos/acme/gadgets/issues{/number}
  keys_url: https://forge.example/repos/acme/gadgets/keys{/key_id}
  labels_url: https://forge.example/repos/acme/gadgets/labels{/name}
  languages_url: https://forge.example/repos/acme/gadgets/languages
  merges_url: https://forge.example/repos/acme/gadgets/merges
  milestones_url: https://forge.example/repos/acme/gadgets/milestones{/number}
  notifications_url: https://forge.example/repos/acme/gadgets/notifications{?since,all,participating}
  pulls_url: https://forge.example/repos/acme/gadgets/pulls{/number}
  releases_url: https://forge.example/repos/acme/gadgets/releases{/id}
  stargazers_url: https://forge.example/repos/acme/gadgets/stargazers
  statuses_url: https://forge.example/repos/acme/gadgets/statuses/{sha}
  subscribers_url: https://forge.example/repos/acme/gadgets/subscribers
  subscription_url: https://forge.example/repos/acme/gadgets/subscription
  tags_url: https://forge.example/repos/acme/gadgets/tags
  teams_url: https://forge.example/repos/acme/gadgets/teams
  trees_url: https://forge.example/repos/acme/gadgets/git/trees{/sha}

MinimalBoWidgets:
  id: 4
  node_id: R_kgAE
  name: widgets
  full_name: bo/widgets
  owner: { $ref: "../users/examples.yaml#/Bo" }
  private: false
  description: Widgets for everyone
  fork: true
  html_url: https://forge.example/bo/widgets
  url: https://forge.example/repos/bo/widgets
  archive_url: https://forge.example/repos/bo/widgets/{archive_format}{/ref}
  assignees_url: https://forge.example/repos/bo/widgets/assignees{/user}
  blobs_url: https://forge.example/repos/bo/widgets/git/blobs{/sha}
  branches_url: https://forge.example/repos/bo/widgets/branches{/branch}
  collaborators_url: https://forge.example/repos/bo/widgets/collaborators{/collaborator}
  comments_url: https://forge.example/repos/bo/widgets/comments{/number}
  commits_url: https://forge.example/repos/bo/widgets/commits{/sha}
  compare_url: https://forge.example/repos/bo/widgets/compare/{base}...{head}
  contents_url: https://forge.example/repos/bo/widgets/contents/{+path}
  contributors_url: https://forge.example/repos/bo/widgets/contributors
  deployments_url: https://forge.example/repos/bo/widgets/deployments
  downloads_url: https://forge.example/repos/bo/widgets/downloads
  events_url: https://forge.example/repos/bo/widgets/events
  forks_url: https://forge.example/repos/bo/widgets/forks
  git_commits_url: https://forge.example/repos/bo/widgets/git/commits{/sha}
  git_refs_url: https://forge.example/repos/bo/widgets/git/refs{/sha}
  git_tags_url: https://forge.example/repos/bo/widgets/git/tags{/sha}
  hooks_url: https://forge.example/repos/bo/widgets/hooks
  issue_comment_url: https://forge.example/repos/bo/widgets/issues/comments{/number}
  issue_events_url: https://forge.example/repos/bo/widgets/issues/events{/number}
  issues_url: https://forge.example/repos/bo/widgets/issues{/number}
  keys_url: https://forge.example/repos/bo/widgets/keys{/key_id}
  labels_url: https://forge.example/repos/bo/widgets/labels{/name}
  languages_url: https://forge.example/repos/bo/widgets/languages
  merges_url: https://forge.example/repos/bo/widgets/merges
  milestones_url: https://forge.example/repos/bo/widgets/milestones{/number}
  notifications_url: https://forge.example/repos/bo/widgets/notifications{?since,all,participating}
  pulls_url: https://forge.example/repos/bo/widgets/pulls{/number}
  releases_url: https://forge.example/repos/bo/widgets/releases{/id}
  stargazers_url: https://forge.example/repos/bo/widgets/stargazers
  statuses_url: https://forge.example/repos/bo/widgets/statuses/{sha}
  subscribers_url: https://forge.example/repos/bo/widgets/subscribers
  subscription_url: https://forge.example/repos/bo/widgets/subscription
  tags_url: https://forge.example/repos/bo/widgets/tags
  teams_url: https://forge.example/repos/bo/widgets/teams
  trees_url: https://forge.example/repos/bo/widgets/git/trees{/sha}

MinimalDeeWidgets:
  id: 5
  node_id: R_kgAF
  name: widgets
  full_name: dee/widgets
  owner: { $ref: "../users/examples.yaml#/Dee" }
  private: false
  description: Widgets for everyone
  fork: true
  html_url: https://forge.example/dee/widgets
  url: https://forge.example/repos/dee/widgets
  archive_url: https://forge.example/repos/dee/widgets/{archive_format}{/ref}
  assignees_url: https://forge.example/repos/dee/widgets/assignees{/user}
  blobs_url: https://forge.example/repos/dee/widgets/git/blobs{/sha}
  branches_url: https://forge.example/repos/dee/widgets/branches{/branch}
  collaborators_url: https://forge.example/repos/dee/widgets/collaborators{/collaborator}
  comments_url: https://forge.example/repos/dee/widgets/comments{/number}
  commits_url: https://forge.example/repos/dee/widgets/commits{/sha}
  compare_url: https://forge.example/repos/dee/widgets/compare/{base}...{head}
  contents_url: https://forge.example/repos/dee/widgets/contents/{+path}
  contributors_url: https://forge.example/repos/dee/widgets/contributors
  deployments_url: https://forge.example/repos/dee/widgets/deployments
  downloads_url: https://forge.example/repos/dee/widgets/downloads
  events_url: https://forge.example/repos/dee/widgets/events
  forks_url: https://forge.example/repos/dee/widgets/forks
  git_commits_url: https://forge.example/repos/dee/widgets/git/commits{/sha}
  git_refs_url: https://forge.example/repos/dee/widgets/git/refs{/sha}
  git_tags_url: https://forge.example/repos/dee/widgets/git/tags{/sha}
  hooks_url: https://forge.example/repos/dee/widgets/hooks
  issue_comment_url: https://forge.example/repos/dee/widgets/issues/comments{/number}
  issue_events_url: https://forge.example/repos/dee/widgets/issues/events{/number}
  issues_url: https://forge.example/repos/dee/widgets/issues{/number}
  keys_url: https://forge.example/repos/dee/widgets/keys{/key_id}
  labels_url: https://forge.example/repos/dee/widgets/labels{/name}
  languages_url: https://forge.example/repos/dee/widgets/languages
  merges_url: https://forge.example/repos/dee/widgets/merges
  milestones_url: https://forge.example/repos/dee/widgets/milestones{/number}
  notifications_url: https://forge.example/repos/dee/widgets/notifications{?since,all,participating}
  pulls_url: https://forge.example/repos/dee/widgets/pulls{/number}
  releases_url: https://forge.example/repos/dee/widgets/releases{/id}
  stargazers_url: https://forge.example/repos/dee/widgets/stargazers
  statuses_url: https://forge.example/repos/dee/widgets/statuses/{sha}
  subscribers_url: https://forge.example/repos/dee/widgets/subscribers
  subscription_url: https://forge.example/repos/dee/widgets/subscription
  tags_url: https://forge.example/repos/dee/widgets/tags
  teams_url: https://forge.example/repos/dee/widgets/teams
  trees_url: https://forge.example/repos/dee/widgets/git/trees{/sha}

BoNotes:
  <<: *usual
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
  git_url: git://forge.example/bo/notes.git
  ssh_url: git@forge.example:bo/notes.git
  clone_url: https://forge.example/bo/notes.git
  svn_url: https://forge.example/bo/notes

AcmeSprockets:
  <<: *usual
  id: 7
  node_id: R_kgAH
  name: sprockets
  full_name: acme/sprockets
  owner: { $ref: "../users/examples.yaml#/Acme" }
  private: false
  description: Sprockets of every size
  fork: false
  html_url: https://forge.example/acme/sprockets
  url: https://forge.example/repos/acme/sprockets
  archive_url: https://forge.example/repos/acme/sprockets/{archive_format}{/ref}
  assignees_url: https://forge.example/repos/acme/sprockets/assignees{/user}
  blobs_url: https://forge.example/repos/acme/sprockets/git/blobs{/sha}
  branches_url: https://forge.example/repos/acme/sprockets/branches{/branch}
  collaborators_url: https://forge.example/repos/acme/sprockets/collaborators{/collaborator}
  comments_url: https://forge.example/repos/acme/sprockets/comments{/number}
  commits_url: https://forge.example/repos/acme/sprockets/commits{/sha}
  compare_url: https://forge.example/repos/acme/sprockets/compare/{base}...{head}
  contents_url: https://forge.example/repos/acme/sprockets/contents/{+path}
  contributors_url: https://forge.example/repos/acme/sprockets/contributors
  deployments_url: https://forge.example/repos/acme/sprockets/deployments
  downloads_url: https://forge.example/repos/acme/sprockets/downloads
  events_url: https://forge.example/repos/acme/sprockets/events
  forks_url: https://forge.example/repos/acme/sprockets/forks
  git_commits_url: https://forge.example/repos/acme/sprockets/git/commits{/sha}
  git_refs_url: https://forge.example/repos/acme/sprockets/git/refs{/sha}
  git_tags_url: https://forge.example/repos/acme/sprockets/git/tags{/sha}
  hooks_url: https://forge.example/repos/acme/sprockets/hooks
  issue_comment_url: https://forge.example/repos/acme/sprockets/issues/comments{/number}
  issue_events_url: https://forge.example/repos/acme/sprockets/issues/events{/number}
  issues_url: https://forge.example/repos/acme/sprockets/issues{/number}
  keys_url: https://forge.example/repos/acme/sprockets/keys{/key_id}
  labels_url: https://forge.example/repos/acme/sprockets/labels{/name}
  languages_url: https://forge.example/repos/acme/sprockets/languages
  merges_url: https://forge.example/repos/acme/sprockets/merges
  milestones_url: https://forge.example/repos/acme/sprockets/milestones{/number}
  notifications_url: https://forge.example/repos/acme/sprockets/notifications{?since,all,participating}
  pulls_url: https://forge.example/repos/acme/sprockets/pulls{/number}
  releases_url: https://forge.example/repos/acme/sprockets/releases{/id}
  stargazers_url: https://forge.example/repos/acme/sprockets/stargazers
  statuses_url: https://forge.example/repos/acme/sprockets/statuses/{sha}
  subscribers_url: https://forge.example/repos/acme/sprockets/subscribers
  subscription_url: https://forge.example/repos/acme/sprockets/subscription
  tags_url: https://forge.example/repos/acme/sprockets/tags
  teams_url: https://forge.example/repos/acme/sprockets/teams
  trees_url: https://forge.example/repos/acme/sprockets/git/trees{/sha}
  git_url: git://forge.example/acme/sprockets.git
  ssh_url: git@forge.example:acme/sprockets.git
  clone_url: https://forge.example/acme/sprockets.git
  svn_url: https://forge.example/acme/sprockets
  organization: { $ref: "../users/examples.yaml#/Acme" }
  pushed_at: "2026-01-06T09:00:00Z"
  created_at: "2026-01-06T09:00:00Z"
  updated_at: "2026-01-06T09:00:00Z"

AdaSprockets:
  <<: *usual
  id: 8
  node_id: R_kgAI
  name: sprockets
  full_name: ada/sprockets
  owner: { $ref: "../users/examples.yaml#/Ada" }
  private: false
  description: Sprockets of every size
  fork: false
  html_url: https://forge.example/ada/sprockets
  url: https://forge.example/repos/ada/sprockets
  archive_url: https://forge.example/repos/ada/sprockets/{archive_format}{/ref}
  assignees_url: https://forge.example/repos/ada/sprockets/assignees{/user}
  blobs_url: https://forge.example/repos/ada/sprockets/git/blobs{/sha}
  branches_url: https://forge.example/repos/ada/sprockets/branches{/branch}
  collaborators_url: https://forge.example/repos/ada/sprockets/collaborators{/collaborator}
  comments_url: https://forge.example/repos/ada/sprockets/comments{/number}
  commits_url: https://forge.example/repos/ada/sprockets/commits{/sha}
  compare_url: https://forge.example/repos/ada/sprockets/compare/{base}...{head}
  contents_url: https://forge.example/repos/ada/sprockets/contents/{+path}
  contributors_url: https://forge.example/repos/ada/sprockets/contributors
  deployments_url: https://forge.example/repos/ada/sprockets/deployments
  downloads_url: https://forge.example/repos/ada/sprockets/downloads
  events_url: https://forge.example/repos/ada/sprockets/events
  forks_url: https://forge.example/repos/ada/sprockets/forks
  git_commits_url: https://forge.example/repos/ada/sprockets/git/commits{/sha}
  git_refs_url: https://forge.example/repos/ada/sprockets/git/refs{/sha}
  git_tags_url: https://forge.example/repos/ada/sprockets/git/tags{/sha}
  hooks_url: https://forge.example/repos/ada/sprockets/hooks
  issue_comment_url: https://forge.example/repos/ada/sprockets/issues/comments{/number}
  issue_events_url: https://forge.example/repos/ada/sprockets/issues/events{/number}
  issues_url: https://forge.example/repos/ada/sprockets/issues{/number}
  keys_url: https://forge.example/repos/ada/sprockets/keys{/key_id}
  labels_url: https://forge.example/repos/ada/sprockets/labels{/name}
  languages_url: https://forge.example/repos/ada/sprockets/languages
  merges_url: https://forge.example/repos/ada/sprockets/merges
  milestones_url: https://forge.example/repos/ada/sprockets/milestones{/number}
  notifications_url: https://forge.example/repos/ada/sprockets/notifications{?since,all,participating}
  pulls_url: https://forge.example/repos/ada/sprockets/pulls{/number}
  releases_url: https://forge.example/repos/ada/sprockets/releases{/id}
  stargazers_url: https://forge.example/repos/ada/sprockets/stargazers
  statuses_url: https://forge.example/repos/ada/sprockets/statuses/{sha}
  subscribers_url: https://forge.example/repos/ada/sprockets/subscribers
  subscription_url: https://forge.example/repos/ada/sprockets/subscription
  tags_url: https://forge.example/repos/ada/sprockets/tags
  teams_url: https://forge.example/repos/ada/sprockets/teams
  trees_url: https://forge.example/repos/ada/sprockets/git/trees{/sha}
  git_url: git://forge.example/ada/sprockets.git
  ssh_url: git@forge.example:ada/sprockets.git
  clone_url: https://forge.example/ada/sprockets.git
  svn_url: https://forge.example/ada/sprockets
  pushed_at: "2026-01-06T09:00:00Z"
  created_at: "2026-01-06T09:00:00Z"
  updated_at: "2026-01-06T09:00:00Z"
