RateLimit:
  type: object
  required: [limit, used, remaining, reset]
  properties:
    limit: { type: integer, description: The requests allowed in one window. }
    used: { type: integer, description: The requests made in this window. }
    remaining: { type: integer, description: The requests left in this window. }
    reset: { type: integer, description: "When the window ends, in seconds since 1970 (UTC)." }

RateLimitOverview:
  type: object
  required: [resources, rate]
  properties:
    resources:
      type: object
      description: "`search` and `code_search` are one budget, whose window is a minute. The others' is an hour."
      required: [core, search, code_search, graphql]
      properties:
        core: { $ref: "#/RateLimit" }
        search: { $ref: "#/RateLimit" }
        code_search: { $ref: "#/RateLimit" }
        graphql: { $ref: "#/RateLimit" }
    rate: { $ref: "#/RateLimit", description: Repeats `resources.core`. }
