StatusList:
  description: A page of statuses.
  content:
    application/json:
      schema: { type: array, items: { $ref: "./schemas.yaml#/Status" } }
      example:
        - { $ref: "./examples.yaml#/BuildPassed", creator: { $ref: "../users/examples.yaml#/Ada" } }
        - { $ref: "./examples.yaml#/LintPassed", creator: { $ref: "../users/examples.yaml#/Ada" } }
        - { $ref: "./examples.yaml#/BuildRunning", creator: { $ref: "../users/examples.yaml#/Ada" } }
