SecretResolution: { type: string, enum: [false_positive, wont_fix, revoked, used_in_tests] }
SecretAlertState: { type: string, enum: [open, resolved] }
SecretValidity:
  type: string
  enum: [active, inactive, unknown]
  description: Known only for this server's own access tokens, and only with `secret_scanning_validity_checks` on.

SecretLocationDetails:
  type: object
  description: Where a commit adds the secret to a file. Lines and columns count from 1.
  required: [path, start_line, end_line, start_column, end_column, blob_sha, blob_url, commit_sha, commit_url]
  properties:
    path: { type: string }
    start_line: { type: integer }
    end_line: { type: integer }
    start_column: { type: integer }
    end_column: { type: integer, description: The column after the secret. }
    blob_sha: { type: string }
    blob_url: &url { $ref: "../shared/schemas.yaml#/Url" }
    commit_sha: { type: string, description: "For a tag of a tree or a blob, that object's id." }
    commit_url: *url

SecretLocation:
  type: object
  required: [type, details]
  properties:
    type: { type: string, enum: [commit] }
    details: { $ref: "#/SecretLocationDetails" }

SecretAlert:
  type: object
  required:
    - number
    - created_at
    - updated_at
    - url
    - html_url
    - locations_url
    - state
    - resolution
    - resolution_comment
    - resolved_at
    - resolved_by
    - secret_type
    - secret_type_display_name
    - push_protection_bypassed
    - push_protection_bypassed_by
    - push_protection_bypassed_at
    - validity
    - publicly_leaked
    - multi_repo
    - first_location_detected
    - has_more_locations
    - assigned_to
  properties:
    number: { type: integer }
    created_at: &time { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: *time
    url: *url
    html_url: *url
    locations_url: *url
    state: { $ref: "#/SecretAlertState" }
    resolution: &resolution { oneOf: [{ $ref: "#/SecretResolution" }, { type: "null" }] }
    resolution_comment: { type: [string, "null"] }
    resolved_at: &nullableTime { $ref: "../shared/schemas.yaml#/NullableTimestamp" }
    resolved_by: &user { oneOf: [{ $ref: "../users/schemas.yaml#/SimpleUser" }, { type: "null" }] }
    secret_type: { type: string }
    secret_type_display_name: { type: string }
    secret: { type: string, description: Left out with `hide_secret`. }
    push_protection_bypassed: { type: boolean }
    push_protection_bypassed_by: *user
    push_protection_bypassed_at: *nullableTime
    validity: { $ref: "#/SecretValidity" }
    publicly_leaked: &notCompared { type: [boolean, "null"], description: "Null: repositories are not compared." }
    multi_repo: *notCompared
    first_location_detected: { oneOf: [{ $ref: "#/SecretLocationDetails" }, { type: "null" }] }
    has_more_locations: { type: boolean }
    assigned_to: *user

OrgSecretAlert:
  allOf:
    - $ref: "#/SecretAlert"
    - type: object
      required: [repository]
      properties:
        repository: { $ref: "../repositories/schemas.yaml#/MinimalRepository" }

SecretAlertChanges:
  type: object
  properties:
    state: { $ref: "#/SecretAlertState" }
    resolution: *resolution
    resolution_comment: { type: [string, "null"], maxLength: 280 }
    assignee:
      type: [string, "null"]
      maxLength: 100
      description: The login of a user who can push to the repository, or null for nobody.

BypassReason: { type: string, enum: [false_positive, used_in_tests, will_fix_later] }

NewBypass:
  type: object
  required: [reason, placeholder_id]
  properties:
    reason: { $ref: "#/BypassReason" }
    placeholder_id: { type: string, maxLength: 100, description: From the refusal. }

Bypass:
  type: object
  required: [reason, expire_at, token_type]
  properties:
    reason: { $ref: "#/BypassReason" }
    expire_at: *nullableTime
    token_type: { type: string }
