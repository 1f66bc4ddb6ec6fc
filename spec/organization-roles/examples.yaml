AllRepoRead:
  id: 8132
  name: all_repo_read
  description: Gives the read role on every repository of the organization.
  base_role: read
  source: Predefined
  permissions: []
  organization: null
  created_at: "2026-01-01T12:00:00Z"
  updated_at: "2026-01-01T12:00:00Z"

SecurityManagerRole:
  $ref: "#/AllRepoRead"
  id: 138
  name: security_manager
  description: Reads every repository of the organization, and manages its security settings.
  permissions: [manage_security_products]

CoreSummary:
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

DocsSummary:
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
