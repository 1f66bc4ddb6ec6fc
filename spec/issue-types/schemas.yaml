IssueTypeColor: { type: [string, "null"], enum: [gray, blue, green, yellow, orange, red, pink, purple, null] }

IssueType:
  type: object
  required: [id, node_id, name, description, color, is_enabled, created_at, updated_at]
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    name: { type: string }
    description: { type: [string, "null"] }
    color: { $ref: "#/IssueTypeColor" }
    is_enabled: { type: boolean }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

IssueTypeInput:
  type: object
  required: [name, is_enabled]
  properties:
    name: { type: string, minLength: 1, maxLength: 64, description: "Unique in the organization, in any case." }
    is_enabled:
      type: boolean
      description: A disabled type cannot be given to an issue. Issues that have it show no type until it is enabled again.
    description: { type: [string, "null"], maxLength: 256 }
    color: { $ref: "#/IssueTypeColor" }
