BoRequest:
  id: 5
  reason: For the release script
  owner: { $ref: "../users/examples.yaml#/Bo" }
  repository_selection: subset
  repositories_url: https://forge.example/orgs/acme/personal-access-token-requests/5/repositories
  permissions: { organization: {}, repository: { metadata: read, contents: write }, other: {} }
  created_at: "2026-01-01T12:00:00Z"
  token_id: 5
  token_name: Releases
  token_expired: false
  token_expires_at: "2026-04-01T00:00:00Z"
  token_last_used_at: "2026-01-01T12:05:00Z"

DeeRequest:
  id: 6
  reason: null
  owner: { $ref: "../users/examples.yaml#/Dee" }
  repository_selection: all
  repositories_url: https://forge.example/orgs/acme/personal-access-token-requests/6/repositories
  permissions: { organization: { members: read }, repository: { metadata: read }, other: {} }
  created_at: "2026-01-01T12:10:00Z"
  token_id: 6
  token_name: Audit
  token_expired: false
  token_expires_at: null
  token_last_used_at: null

BoGrant:
  id: 5
  owner: { $ref: "../users/examples.yaml#/Bo" }
  repository_selection: subset
  repositories_url: https://forge.example/orgs/acme/personal-access-tokens/5/repositories
  permissions: { organization: {}, repository: { metadata: read, contents: write }, other: {} }
  access_granted_at: "2026-01-01T12:20:00Z"
  token_id: 5
  token_name: Releases
  token_expired: false
  token_expires_at: "2026-04-01T00:00:00Z"
  token_last_used_at: "2026-01-01T12:25:00Z"

DeeGrant:
  id: 6
  owner: { $ref: "../users/examples.yaml#/Dee" }
  repository_selection: all
  repositories_url: https://forge.example/orgs/acme/personal-access-tokens/6/repositories
  permissions: { organization: { members: read }, repository: { metadata: read }, other: {} }
  access_granted_at: "2026-01-01T12:30:00Z"
  token_id: 6
  token_name: Audit
  token_expired: false
  token_expires_at: null
  token_last_used_at: null
