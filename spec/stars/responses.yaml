StarredList:
  description: A page of the repositories that the caller may see. The star media type adds the time of each star.
  content:
    application/json:
      schema: { type: array, items: { $ref: "../repositories/schemas.yaml#/Repository" } }
      example: [{ $ref: "../repositories/examples.yaml#/Gadgets" }, { $ref: "../repositories/examples.yaml#/Widgets" }]
    application/vnd.service.star+json:
      schema: { type: array, items: { $ref: "./schemas.yaml#/StarredRepository" } }
      example:
        - { starred_at: "2026-01-01T11:45:00Z", repo: { $ref: "../repositories/examples.yaml#/Gadgets" } }
        - { starred_at: "2026-01-01T11:30:00Z", repo: { $ref: "../repositories/examples.yaml#/Widgets" } }
