Repository:
  description: The repository.
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/FullRepository" }
      example: { $ref: "./examples.yaml#/FullWidgets" }
RepositoryList:
  description: A page of the repositories that the caller may see.
  content:
    application/json:
      schema: { type: array, items: { $ref: "./schemas.yaml#/Repository" } }
      example: [{ $ref: "./examples.yaml#/Widgets" }, { $ref: "./examples.yaml#/Gadgets" }]
Topics:
  description: The repository's topics.
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/Topics" }
      example: { names: [widgets, typescript] }
