Acme:
  login: acme
  id: 5
  node_id: O_kgAF
  url: https://forge.example/orgs/acme
  repos_url: https://forge.example/orgs/acme/repos
  events_url: https://forge.example/orgs/acme/events
  hooks_url: https://forge.example/orgs/acme/hooks
  issues_url: https://forge.example/orgs/acme/issues
  members_url: https://forge.example/orgs/acme/members{/member}
  public_members_url: https://forge.example/orgs/acme/public_members{/member}
  avatar_url: https://forge.example/avatars/u/5
  description: Makers of widgets

Globex:
  login: globex
  id: 6
  node_id: O_kgAG
  url: https://forge.example/orgs/globex
  repos_url: https://forge.example/orgs/globex/repos
  events_url: https://forge.example/orgs/globex/events
  hooks_url: https://forge.example/orgs/globex/hooks
  issues_url: https://forge.example/orgs/globex/issues
  members_url: https://forge.example/orgs/globex/members{/member}
  public_members_url: https://forge.example/orgs/globex/public_members{/member}
  avatar_url: https://forge.example/avatars/u/6
  description: null

Initech:
  login: initech
  id: 7
  node_id: O_kgAH
  url: https://forge.example/orgs/initech
  repos_url: https://forge.example/orgs/initech/repos
  events_url: https://forge.example/orgs/initech/events
  hooks_url: https://forge.example/orgs/initech/hooks
  issues_url: https://forge.example/orgs/initech/issues
  members_url: https://forge.example/orgs/initech/members{/member}
  public_members_url: https://forge.example/orgs/initech/public_members{/member}
  avatar_url: https://forge.example/avatars/u/7
  description: null

Core:
  id: 1
  node_id: T_kwAFAQ
  name: Core
  slug: core
  description: Builds the widgets
  privacy: closed
  notification_setting: notifications_enabled
  permission: pull
  type: organization
  organization_id: 5
  url: https://forge.example/organizations/5/team/1
  html_url: https://forge.example/-/orgs/acme/teams/core
  members_url: https://forge.example/organizations/5/team/1/members{/member}
  repositories_url: https://forge.example/organizations/5/team/1/repos
  parent: null

Docs:
  id: 2
  node_id: T_kwAFAg
  name: Docs
  slug: docs
  description: Writes the manuals
  privacy: closed
  notification_setting: notifications_enabled
  permission: pull
  type: organization
  organization_id: 5
  url: https://forge.example/organizations/5/team/2
  html_url: https://forge.example/-/orgs/acme/teams/docs
  members_url: https://forge.example/organizations/5/team/2/members{/member}
  repositories_url: https://forge.example/organizations/5/team/2/repos
  parent: null

AcmeProfile:
  $ref: "#/Acme"
  name: Acme
  html_url: https://forge.example/acme
  type: Organization
  is_verified: false
  has_organization_projects: false
  has_repository_projects: false
  public_repos: 2
  public_gists: 0
  followers: 0
  following: 0
  created_at: "2026-01-01T09:00:00Z"
  updated_at: "2026-01-01T09:00:00Z"
  archived_at: null
  total_private_repos: 1
  owned_private_repos: 1
  private_gists: 0
  disk_usage: 3
  collaborators: 0
  plan: { name: enterprise, space: 976562499, private_repos: 999999, seats: 3, filled_seats: 3 }
  two_factor_requirement_enabled: false
  default_repository_branch: main
  default_repository_permission: none
  billing_email: billing@example.com
  members_allowed_repository_creation_type: all
  members_can_create_repositories: true
  members_can_create_public_repositories: true
  members_can_create_private_repositories: true
  members_can_create_internal_repositories: false
  members_can_fork_private_repositories: true
  members_can_change_repo_visibility: true
  members_can_delete_repositories: true
  members_can_invite_outside_collaborators: true
  members_can_create_teams: true
  members_can_create_pages: true
  members_can_create_public_pages: true
  members_can_create_private_pages: true
  web_commit_signoff_required: false
  deploy_keys_enabled_for_repositories: true
  advanced_security_enabled_for_new_repositories: false
  dependency_bot_alerts_enabled_for_new_repositories: false
  dependency_bot_security_updates_enabled_for_new_repositories: false
  dependency_graph_enabled_for_new_repositories: false
  secret_scanning_enabled_for_new_repositories: false
  secret_scanning_push_protection_enabled_for_new_repositories: false
  secret_scanning_push_protection_custom_link_enabled: false
  secret_scanning_push_protection_custom_link: null
