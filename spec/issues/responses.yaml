IssuesDisabled:
  description: The repository has `has_issues` switched off.
  content:
    application/json:
      schema: { $ref: "../shared/schemas.yaml#/Error" }
      example:
        { message: Issues are disabled for this repo, documentation_url: "https://forge.example/docs", status: "410" }
