OrgHook:
  type: Organization
  id: 2
  name: web
  active: true
  events: [push, issues]
  config: { url: "https://ci.example/events", content_type: json, insecure_ssl: "0", secret: "********" }
  url: https://forge.example/orgs/acme/hooks/2
  ping_url: https://forge.example/orgs/acme/hooks/2/pings
  deliveries_url: https://forge.example/orgs/acme/hooks/2/deliveries
  created_at: "2026-01-01T12:00:00Z"
  updated_at: "2026-01-01T12:00:00Z"

RepoHook:
  $ref: "#/OrgHook"
  type: Repository
  id: 1
  url: https://forge.example/repos/acme/widgets/hooks/1
  test_url: https://forge.example/repos/acme/widgets/hooks/1/test
  ping_url: https://forge.example/repos/acme/widgets/hooks/1/pings
  deliveries_url: https://forge.example/repos/acme/widgets/hooks/1/deliveries
  last_response: { code: 200, status: active, message: OK }

OrgChatHook:
  $ref: "#/OrgHook"
  id: 4
  events: [membership, team]
  config: { url: "https://chat.example/acme", content_type: form, insecure_ssl: "0" }
  url: https://forge.example/orgs/acme/hooks/4
  ping_url: https://forge.example/orgs/acme/hooks/4/pings
  deliveries_url: https://forge.example/orgs/acme/hooks/4/deliveries

RepoChatHook:
  $ref: "#/RepoHook"
  id: 3
  active: false
  events: [workflow_run]
  config: { url: "https://chat.example/widgets", content_type: form, insecure_ssl: "0" }
  url: https://forge.example/repos/acme/widgets/hooks/3
  test_url: https://forge.example/repos/acme/widgets/hooks/3/test
  ping_url: https://forge.example/repos/acme/widgets/hooks/3/pings
  deliveries_url: https://forge.example/repos/acme/widgets/hooks/3/deliveries
  last_response: { code: null, status: unused, message: null }

DeliverySummary:
  id: 1
  guid: 6f1c2b9e-4d0a-4c57-9a53-0e8b7d21f3a4
  delivered_at: "2026-01-01T12:00:00Z"
  redelivery: false
  duration: 0.04
  status: OK
  status_code: 200
  event: star
  action: created
  installation_id: null
  repository_id: 1
  throttled_at: null

FailedDelivery:
  $ref: "#/DeliverySummary"
  id: 2
  guid: 0b7e55c1-92af-4e36-8d14-c3a9f6027be8
  duration: 10
  status: timed out
  status_code: 0
  event: push
  action: null

Delivery:
  $ref: "#/DeliverySummary"
  url: https://ci.example/events
  request:
    headers:
      Content-Type: application/json
      X-Service-Event: star
      X-Service-Delivery: 6f1c2b9e-4d0a-4c57-9a53-0e8b7d21f3a4
    payload: { action: created, starred_at: "2026-01-01T12:00:00Z" }
  response:
    headers: { content-type: text/plain }
    payload: Received
