IssuesDisabled:
  description: The repository has `has_issues` switched off, or the issue was deleted.
  content:
    application/json:
      schema: { $ref: "../shared/schemas.yaml#/Error" }
      example:
        { message: Issues are disabled for this repo, documentation_url: "https://forge.example/docs", status: "410" }
OwnIssues:
  description: A page of issues, each with its repository.
  content:
    application/json:
      schema: { type: array, items: { $ref: "./schemas.yaml#/IssueWithRepository" } }
      example:
        - { $ref: "./examples.yaml#/SlowSpin", repository: { $ref: "../repositories/examples.yaml#/Widgets" } }
        - { $ref: "./examples.yaml#/Wobble", repository: { $ref: "../repositories/examples.yaml#/Widgets" } }
