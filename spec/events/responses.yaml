Feed:
  description: A page of the newest 300 events of the last 90 days, newest first.
  headers:
    X-Poll-Interval: { $ref: "./headers.yaml#/PollInterval" }
  content:
    application/json:
      schema: { type: array, items: { $ref: "./schemas.yaml#/Event" } }
      example:
        [
          { $ref: "./examples.yaml#/AdaOpened" },
          { $ref: "./examples.yaml#/AdaPushed" },
          { $ref: "./examples.yaml#/AdaStarred" },
        ]
