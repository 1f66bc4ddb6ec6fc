Place:
  path: deploy.env
  start_line: 2
  end_line: 2
  start_column: 7
  end_column: 47
  blob_sha: 5f1c0e7a9b3d4c6e8f0a1b2c3d4e5f6a7b8c9d0e
  blob_url: https://forge.example/repos/acme/widgets/git/blobs/5f1c0e7a9b3d4c6e8f0a1b2c3d4e5f6a7b8c9d0e
  commit_sha: 0d9c8b7a6f5e4d3c2b1a0f8e6c4d3b9a7e0c1f5a
  commit_url: https://forge.example/repos/acme/widgets/git/commits/0d9c8b7a6f5e4d3c2b1a0f8e6c4d3b9a7e0c1f5a
OtherPlace:
  $ref: "#/Place"
  path: ci.env
  blob_sha: 7b8c9d0e5f1c0e7a9b3d4c6e8f0a1b2c3d4e5f6a
  blob_url: https://forge.example/repos/acme/widgets/git/blobs/7b8c9d0e5f1c0e7a9b3d4c6e8f0a1b2c3d4e5f6a
LeakedToken:
  number: 1
  created_at: "2026-01-05T09:00:00Z"
  updated_at: "2026-01-05T09:00:00Z"
  url: https://forge.example/repos/acme/widgets/secret-scanning/alerts/1
  html_url: https://forge.example/acme/widgets/security/secret-scanning/1
  locations_url: https://forge.example/repos/acme/widgets/secret-scanning/alerts/1/locations
  state: open
  resolution: null
  resolution_comment: null
  resolved_at: null
  resolved_by: null
  secret_type: npm_access_token
  secret_type_display_name: npm Access Token
  secret: npm_example
  push_protection_bypassed: false
  push_protection_bypassed_by: null
  push_protection_bypassed_at: null
  validity: unknown
  publicly_leaked: null
  multi_repo: null
  first_location_detected: { $ref: "#/Place" }
  has_more_locations: true
  assigned_to: null
SecondToken:
  $ref: "#/LeakedToken"
  number: 2
  url: https://forge.example/repos/acme/widgets/secret-scanning/alerts/2
  html_url: https://forge.example/acme/widgets/security/secret-scanning/2
  locations_url: https://forge.example/repos/acme/widgets/secret-scanning/alerts/2/locations
  secret: npm_another
  first_location_detected: { $ref: "#/Place", start_line: 3, end_line: 3 }
  has_more_locations: false
