Region: { name: REGION, value: eu-west, created_at: "2026-01-01T12:00:00Z", updated_at: "2026-01-05T09:30:00Z" }
LogLevel: { name: LOG_LEVEL, value: info, created_at: "2026-01-02T08:15:00Z", updated_at: "2026-01-02T08:15:00Z" }

OrgRegion:
  $ref: "#/Region"
  visibility: selected
  selected_repositories_url: https://forge.example/orgs/acme/actions/variables/REGION/repositories
OrgLogLevel: { $ref: "#/LogLevel", visibility: all }
