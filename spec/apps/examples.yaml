DeployBotSummary:
  id: 1
  slug: deploy-bot
  node_id: A_kgAB
  client_id: Iv23ExampleDeployBot
  owner: { $ref: "../users/examples.yaml#/Acme" }
  name: deploy-bot
  description: null
  external_url: https://forge.example/-/apps/deploy-bot
  html_url: https://forge.example/-/apps/deploy-bot
  permissions: &granted { metadata: read, contents: write, statuses: write }
  events: []
  created_at: "2026-01-01T09:00:00Z"
  updated_at: "2026-01-01T09:00:00Z"

DeployBotApp: { $ref: "#/DeployBotSummary", installations_count: 2 }

OnAcme:
  id: 1
  account: { $ref: "../users/examples.yaml#/Acme" }
  repository_selection: selected
  access_tokens_url: https://forge.example/app/installations/1/access_tokens
  repositories_url: https://forge.example/installation/repositories
  html_url: https://forge.example/organizations/acme/settings/installations/1
  app_id: 1
  app_slug: deploy-bot
  client_id: Iv23ExampleDeployBot
  target_id: 5
  target_type: Organization
  permissions: *granted
  events: []
  single_file_name: null
  has_multiple_single_files: false
  single_file_paths: []
  suspended_by: null
  suspended_at: null
  created_at: "2026-01-01T09:05:00Z"
  updated_at: "2026-01-01T09:05:00Z"

OnBo:
  $ref: "#/OnAcme"
  id: 2
  account: { $ref: "../users/examples.yaml#/Bo" }
  repository_selection: all
  access_tokens_url: https://forge.example/app/installations/2/access_tokens
  html_url: https://forge.example/settings/installations/2
  target_id: 2
  target_type: User
