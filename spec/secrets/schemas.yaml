Secret:
  type: object
  description: A secret's value is never returned.
  required: [name, created_at, updated_at]
  properties:
    name: { type: string }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

OrgSecret:
  allOf:
    - $ref: "#/Secret"
    - type: object
      required: [visibility]
      properties:
        visibility: { $ref: "#/SecretVisibility" }
        selected_repositories_url:
          { type: string, format: uri, description: Present when the visibility is `selected`. }

SecretVisibility:
  type: string
  description: Which of the organization's repositories may use the secret or variable.
  enum: [all, private, selected]

SecretPublicKey:
  type: object
  required: [key_id, key]
  properties:
    key_id: { type: string, description: A decimal number that is too large for a double. Keep it as text. }
    key: { type: string, description: An X25519 public key in Base64. }

SealedValue:
  type: string
  description: A libsodium sealed box for the public key, in Base64. The value in it has at most 48 KB.
  pattern: "^[A-Za-z0-9+/]*={0,2}$"
  # 49,152 bytes and the 48 that sealing adds.
  maxLength: 65600

SealingKeyId: { type: string, description: The `key_id` of the public key that the value was sealed for. }

SelectedRepositoryIds:
  type: array
  description: Ids of the organization's repositories, as numbers or as text.
  items:
    anyOf: [{ type: integer, minimum: 1 }, { type: string, pattern: "^[0-9]{1,15}$" }]

SecretInput:
  type: object
  required: [encrypted_value, key_id]
  properties:
    encrypted_value: { $ref: "#/SealedValue" }
    key_id: { $ref: "#/SealingKeyId" }

OrgSecretChanges:
  type: object
  required: [visibility]
  properties:
    encrypted_value: { $ref: "#/SealedValue" }
    key_id: { $ref: "#/SealingKeyId" }
    visibility: { $ref: "#/SecretVisibility" }
    selected_repository_ids: { $ref: "#/SelectedRepositoryIds" }

OrgSecretInput:
  allOf: [{ $ref: "#/OrgSecretChanges" }, { $ref: "#/SecretInput" }]
