Variable:
  type: object
  required: [name, value, created_at, updated_at]
  properties:
    name: { type: string }
    value: { type: string }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

OrgVariable:
  allOf:
    - $ref: "#/Variable"
    - type: object
      required: [visibility]
      properties:
        visibility: &visibility { $ref: "../secrets/schemas.yaml#/SecretVisibility" }
        selected_repositories_url:
          { type: string, format: uri, description: Present when the visibility is `selected`. }

VariableChanges:
  type: object
  properties: &fields
    name:
      type: string
      description: >-
        At most 255 letters, digits and underscores, starting with neither a digit nor `GITHUB_`. It is stored in upper
        case.
    value: { type: string, description: At most 48 KB of UTF-8. }

VariableInput:
  type: object
  required: [name, value]
  properties: *fields

OrgVariableChanges:
  type: object
  properties: &orgFields
    <<: *fields
    visibility: *visibility
    selected_repository_ids: { $ref: "../secrets/schemas.yaml#/SelectedRepositoryIds" }

OrgVariableInput:
  type: object
  required: [name, value, visibility]
  properties: *orgFields
