ReactionId:
  name: reaction_id
  in: path
  required: true
  description: The reaction's id.
  schema: { type: integer }
  example: 1
ReactionFilter:
  name: content
  in: query
  description: Only reactions of this kind.
  schema: { $ref: "./schemas.yaml#/ReactionContent" }
