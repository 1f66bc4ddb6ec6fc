CheckRunList:
  description: A page of check runs, newest first.
  content:
    application/json:
      schema:
        type: object
        required: [total_count, check_runs]
        properties:
          total_count: { type: integer }
          check_runs: { type: array, items: { $ref: "./schemas.yaml#/CheckRun" } }
      example:
        total_count: 2
        check_runs: [{ $ref: "./examples.yaml#/SpellingPassed" }, { $ref: "./examples.yaml#/LintFailed" }]
