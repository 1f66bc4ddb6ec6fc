Reactions:
  description: A page of reactions, oldest first.
  content:
    application/json:
      schema: { type: array, items: { $ref: "./schemas.yaml#/Reaction" } }
      example: [{ $ref: "./examples.yaml#/Heart" }, { $ref: "./examples.yaml#/Rocket" }]
ReactionExists:
  description: The caller had already reacted in this way.
  content: &reaction
    application/json:
      schema: { $ref: "./schemas.yaml#/Reaction" }
      example: { $ref: "./examples.yaml#/Heart" }
ReactionAdded:
  description: The new reaction.
  content: *reaction
