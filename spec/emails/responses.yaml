AllEmails:
  description: All of the caller's addresses, oldest first.
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/EmailList" }
      example: [{ $ref: "./examples.yaml#/AdaAtHome" }, { $ref: "./examples.yaml#/AdaAtWork" }]
