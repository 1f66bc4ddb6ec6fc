/rate_limit:
  get:
    operationId: getRateLimit
    summary: Get the caller's rate limits
    description: >-
      Costs nothing against the primary limit, and answers even when that is spent. It does count against the secondary
      limits, which cannot be queried.
    tags: [Rate limit]
    x-source: documented
    x-access: { tokens: any, role: none, public: true }
    x-rate-limit: { free: true }
    responses:
      "200":
        description: Each budget of the caller.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/RateLimitOverview" }
            example:
              resources:
                core: &core { limit: 5000, used: 1, remaining: 4999, reset: 1767272400 }
                search: &search { limit: 30, used: 0, remaining: 30, reset: 1767268860 }
                code_search: *search
                graphql: { limit: 5000, used: 0, remaining: 5000, reset: 1767272400 }
              rate: *core
      "401": { $ref: "../shared/responses.yaml#/Unauthorized" }
