Production:
  id: 1
  node_id: EN_kwABAQ
  name: production
  url: https://forge.example/repos/acme/widgets/environments/production
  html_url: https://forge.example/acme/widgets/deployments/activity_log?environments_filter=production
  can_admins_bypass: true
  protection_rules:
    - { id: 1, node_id: GA_kwABAQ, type: wait_timer, wait_timer: 30 }
    - id: 2
      node_id: GA_kwABAg
      type: required_reviewers
      prevent_self_review: true
      reviewers:
        - { type: User, reviewer: { $ref: "../users/examples.yaml#/Bo" } }
        - { type: Team, reviewer: { $ref: "../organizations/examples.yaml#/Core" } }
    - { id: 3, node_id: GA_kwABAw, type: branch_policy }
  deployment_branch_policy: { protected_branches: true, custom_branch_policies: false }
  created_at: "2026-01-01T12:00:00Z"
  updated_at: "2026-01-05T09:30:00Z"

Staging:
  id: 2
  node_id: EN_kwABAg
  name: staging
  url: https://forge.example/repos/acme/widgets/environments/staging
  html_url: https://forge.example/acme/widgets/deployments/activity_log?environments_filter=staging
  can_admins_bypass: true
  protection_rules: []
  deployment_branch_policy: null
  created_at: "2026-01-02T08:15:00Z"
  updated_at: "2026-01-02T08:15:00Z"

ReleaseBranches: { id: 1, node_id: GBP_kwABAQ, name: release/*, type: branch }
VersionTags: { id: 2, node_id: GBP_kwABAg, name: v*, type: tag }

DeployBotAsGate: { id: 1, node_id: A_kgAB, slug: deploy-bot, integration_url: "https://forge.example/apps/deploy-bot" }
DeployBotRule: { id: 1, node_id: DPR_kwABAQ, enabled: true, app: { $ref: "#/DeployBotAsGate" } }
