/repos/{owner}/{repo}/issues:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listIssues
    summary: List a repository's issues
    tags: [Issues]
    x-source: inferred
    x-access: &read
      tokens: any
      scopes: [public_repo]
      permissions: { anyOf: [{ issues: read }, { pull_requests: read }] }
      role: repo-read
      public: true
    parameters:
      - name: state
        in: query
        description: Only issues in this state.
        schema: { type: string, enum: [open, closed, all], default: open }
      - name: assignee
        in: query
        description: A login, `none`, or `*` for anyone.
        schema: { type: string }
      - name: creator
        in: query
        description: The author's login.
        schema: { type: string }
      - name: mentioned
        in: query
        description: A login that the issue or one of its comments mentions.
        schema: { type: string }
      - name: labels
        in: query
        description: Names with commas between them. An issue must have them all.
        schema: { type: string, maxLength: 500 }
      - name: sort
        in: query
        description: What to sort by.
        schema: { type: string, enum: [created, updated, comments], default: created }
      - $ref: "../shared/parameters.yaml#/Direction"
      - $ref: "./parameters.yaml#/UpdatedSince"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of issues.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/Issue" } }
            example: [{ $ref: "./examples.yaml#/SlowSpin" }, { $ref: "./examples.yaml#/Wobble" }]
      "410": { $ref: "./responses.yaml#/IssuesDisabled" }
  post:
    operationId: createIssue
    summary: Open an issue
    description: >
      Labels and assignees are dropped unless the caller has the triage role or a higher one.
    tags: [Issues]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ issues: write }] }
      role: repo-read
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewIssue" }
          example: { title: Spinning is slow, body: A turn takes two seconds., labels: [bug], assignees: [bo] }
    responses:
      "201":
        description: The issue.
        headers:
          Location:
            description: The new record.
            schema: { type: string, format: uri, examples: ["https://forge.example/repos/acme/widgets/issues/2"] }
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Issue" }
            example: { $ref: "./examples.yaml#/SlowSpin" }
      "410": { $ref: "./responses.yaml#/IssuesDisabled" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/issues/{issue_number}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/IssueNumber"
  get:
    operationId: getIssue
    summary: Get an issue
    tags: [Issues]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: The issue.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Issue" }
            example: { $ref: "./examples.yaml#/Wobble" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "410": { $ref: "./responses.yaml#/IssuesDisabled" }
  patch:
    operationId: updateIssue
    summary: Update an issue
    description: >
      The author may edit, close and reopen. Anyone else needs the triage role to close or reopen, and the write role to
      edit. Labels and assignees are dropped unless the caller has the triage role or a higher one.
    tags: [Issues]
    x-source: inferred
    x-access: &write
      tokens: any
      scopes: [public_repo]
      permissions: { anyOf: [{ issues: write }, { pull_requests: write }] }
      role: repo-read
    requestBody:
      required: false
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/IssueChanges" }
          example: { state: closed, state_reason: completed }
    responses:
      "200":
        description: The issue.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Issue" }
            example:
              {
                $ref: "./examples.yaml#/Wobble",
                state: closed,
                state_reason: completed,
                closed_at: "2026-01-01T11:00:00Z",
                closed_by: { $ref: "../users/examples.yaml#/Ada" },
              }
      "410": { $ref: "./responses.yaml#/IssuesDisabled" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
