FullCore:
  $ref: "../organizations/examples.yaml#/Core"
  members_count: 1
  repos_count: 2
  created_at: "2026-01-01T09:00:00Z"
  updated_at: "2026-01-01T09:00:00Z"
  organization: { $ref: "#/PublicAcme" }

PublicAcme:
  $ref: "../organizations/examples.yaml#/Acme"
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

CoreAsParent:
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

Firmware:
  $ref: "#/CoreAsParent"
  id: 3
  node_id: T_kwAFAw
  name: Firmware
  slug: firmware
  description: Programs the chips
  url: https://forge.example/organizations/5/team/3
  html_url: https://forge.example/-/orgs/acme/teams/firmware
  members_url: https://forge.example/organizations/5/team/3/members{/member}
  repositories_url: https://forge.example/organizations/5/team/3/repos
  parent: { $ref: "#/CoreAsParent" }

Tooling:
  $ref: "#/Firmware"
  id: 4
  node_id: T_kwAFBA
  name: Tooling
  slug: tooling
  description: Keeps the build fast
  url: https://forge.example/organizations/5/team/4
  html_url: https://forge.example/-/orgs/acme/teams/tooling
  members_url: https://forge.example/organizations/5/team/4/members{/member}
  repositories_url: https://forge.example/organizations/5/team/4/repos

NewFirmware:
  $ref: "#/Firmware"
  parent: null
  members_count: 2
  repos_count: 0
  created_at: "2026-01-01T12:00:00Z"
  updated_at: "2026-01-01T12:00:00Z"
  organization: { $ref: "#/PublicAcme" }

CoreOnWidgets:
  $ref: "../repositories/examples.yaml#/Widgets"
  permissions: { admin: false, maintain: false, push: true, triage: true, pull: true }
  role_name: write

CoreOnVault:
  $ref: "../repositories/examples.yaml#/Vault"
  permissions: { admin: false, maintain: false, push: true, triage: true, pull: true }
  role_name: write
