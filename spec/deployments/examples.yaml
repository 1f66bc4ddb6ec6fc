ToStaging:
  id: 1
  node_id: DE_kwABAQ
  sha: 5d1c0e7a9b3f48c2a6e0d4b87f219c3e5a7b6d10
  ref: main
  task: deploy
  payload: { region: north }
  original_environment: staging
  environment: staging
  description: Try the faster spin
  transient_environment: false
  production_environment: false
  creator: { $ref: "../users/examples.yaml#/Ada" }
  performed_via_app: null
  url: https://forge.example/repos/acme/widgets/deployments/1
  statuses_url: https://forge.example/repos/acme/widgets/deployments/1/statuses
  repository_url: https://forge.example/repos/acme/widgets
  created_at: "2026-01-01T12:00:00Z"
  updated_at: "2026-01-01T12:04:00Z"

ToProduction:
  $ref: "#/ToStaging"
  id: 2
  node_id: DE_kwABAg
  payload: {}
  original_environment: production
  environment: production
  description: null
  url: https://forge.example/repos/acme/widgets/deployments/2
  statuses_url: https://forge.example/repos/acme/widgets/deployments/2/statuses
  created_at: "2026-01-01T12:10:00Z"
  updated_at: "2026-01-01T12:20:00Z"

UnderWay:
  id: 1
  node_id: DES_kwABAQ
  state: in_progress
  description: Copying the files
  environment: staging
  environment_url: ""
  log_url: https://deploy.example/logs/1
  target_url: https://deploy.example/logs/1
  creator: { $ref: "../users/examples.yaml#/Ada" }
  performed_via_app: null
  url: https://forge.example/repos/acme/widgets/deployments/1/statuses/1
  deployment_url: https://forge.example/repos/acme/widgets/deployments/1
  repository_url: https://forge.example/repos/acme/widgets
  created_at: "2026-01-01T12:01:00Z"
  updated_at: "2026-01-01T12:01:00Z"

Live:
  $ref: "#/UnderWay"
  id: 2
  node_id: DES_kwABAg
  state: success
  description: It spins
  environment_url: https://staging.widgets.example
  url: https://forge.example/repos/acme/widgets/deployments/1/statuses/2
  created_at: "2026-01-01T12:04:00Z"
  updated_at: "2026-01-01T12:04:00Z"
