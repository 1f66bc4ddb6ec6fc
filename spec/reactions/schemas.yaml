ReactionContent: { type: string, enum: ["+1", "-1", laugh, confused, heart, hooray, rocket, eyes] }

Reaction:
  type: object
  required: [id, node_id, user, content, created_at]
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    user: { $ref: "../issues/schemas.yaml#/OptionalUser" }
    content: { $ref: "#/ReactionContent" }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

NewReaction:
  type: object
  required: [content]
  properties:
    content: { $ref: "#/ReactionContent" }

ReactionRollup:
  type: object
  description: How many users reacted in each way.
  required: [url, total_count, "+1", "-1", laugh, hooray, confused, heart, rocket, eyes]
  properties:
    url: { $ref: "../shared/schemas.yaml#/Url" }
    total_count: { type: integer }
    "+1": { type: integer }
    "-1": { type: integer }
    laugh: { type: integer }
    hooray: { type: integer }
    confused: { type: integer }
    heart: { type: integer }
    rocket: { type: integer }
    eyes: { type: integer }
