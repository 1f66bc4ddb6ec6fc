TokenRequest:
  allOf:
    - $ref: "#/ReviewedToken"
    - type: object
      required: [reason, created_at]
      properties:
        reason: { type: [string, "null"], description: Why the user asks. }
        created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

TokenGrant:
  allOf:
    - $ref: "#/ReviewedToken"
    - type: object
      required: [access_granted_at]
      properties:
        access_granted_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

ReviewedToken:
  type: object
  required:
    [
      id,
      owner,
      repository_selection,
      repositories_url,
      permissions,
      token_id,
      token_name,
      token_expired,
      token_expires_at,
      token_last_used_at,
    ]
  properties:
    id: { type: integer }
    owner: { $ref: "../users/schemas.yaml#/SimpleUser" }
    repository_selection: { type: string, enum: [none, all, subset] }
    repositories_url: { $ref: "../shared/schemas.yaml#/Url" }
    permissions:
      type: object
      required: [organization, repository, other]
      properties:
        organization: { $ref: "#/RequestedPermissions" }
        repository: { $ref: "#/RequestedPermissions" }
        other: { $ref: "#/RequestedPermissions" }
    token_id: { type: integer }
    token_name: { type: string, description: Empty for a token without a name. }
    token_expired: { type: boolean }
    token_expires_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }
    token_last_used_at:
      { type: [string, "null"], format: date-time, description: A use is recorded at most once a minute. }

RequestedPermissions:
  type: object
  additionalProperties: { type: string, enum: [read, write, admin] }

TokenReview:
  type: object
  required: [action]
  properties:
    action: { type: string, enum: [approve, deny] }
    reason: { type: [string, "null"], maxLength: 1024, description: "Checked and not kept, as no operation shows it." }

BulkTokenReview:
  allOf:
    - $ref: "#/TokenReview"
    - type: object
      required: [pat_request_ids]
      properties:
        pat_request_ids: { type: array, minItems: 1, maxItems: 100, items: { type: integer } }

TokenRevocation:
  type: object
  required: [action]
  properties:
    action: { type: string, enum: [revoke] }

BulkTokenRevocation:
  allOf:
    - $ref: "#/TokenRevocation"
    - type: object
      required: [pat_ids]
      properties:
        pat_ids: { type: array, minItems: 1, maxItems: 100, items: { type: integer } }

RequestedRepository:
  anyOf:
    - $ref: "../repositories/schemas.yaml#/Repository"
    - $ref: "../repositories/schemas.yaml#/MinimalRepository"
