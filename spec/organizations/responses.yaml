OrganizationList:
  description: A page of organizations.
  content:
    application/json:
      schema: { type: array, items: { $ref: "./schemas.yaml#/OrganizationSummary" } }
      example: [{ $ref: "./examples.yaml#/Acme" }, { $ref: "./examples.yaml#/Globex" }]
