/repos/{owner}/{repo}/issues:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listIssues
    summary: List a repository's issues
    description: >
      Pull requests are among them, and have the field `pull_request`. While `has_issues` is off, only they are listed.
    tags: [Issues]
    x-source: inferred
    x-access: &read
      tokens: any
      scopes: [public_repo]
      permissions: { anyOf: [{ issues: read }, { pull_requests: read }] }
      role: repo-read
      public: true
    parameters:
      - $ref: "./parameters.yaml#/IssueStateFilter"
      - name: milestone
        in: query
        description: A milestone's number, `none`, or `*` for any.
        schema: { type: string, maxLength: 100 }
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
      - $ref: "./parameters.yaml#/LabelFilter"
      - $ref: "./parameters.yaml#/TypeFilter"
      - $ref: "./parameters.yaml#/IssueSort"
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
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  post:
    operationId: createIssue
    summary: Open an issue
    description: >
      Labels, assignees, the milestone and the type are dropped unless the caller has the triage role or a higher one.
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
      edit. Labels, assignees, the milestone and the type are dropped unless the caller has the triage role or a higher one.
      While the issue is locked, its author too needs those roles to edit or reopen it.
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

/repos/{owner}/{repo}/issues/{issue_number}/lock:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/IssueNumber"
  put:
    operationId: lockIssue
    summary: Lock an issue
    description: >
      Then only users with the write role can comment on it.
    tags: [Issues]
    x-source: inferred
    x-access: &lock
      tokens: any
      scopes: [public_repo]
      permissions: { anyOf: [{ issues: write }, { pull_requests: write }] }
      role: repo-write
    requestBody:
      required: false
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewLock" }
          example: { lock_reason: resolved }
    responses:
      "204": { description: The issue is locked. }
      "410": { $ref: "./responses.yaml#/IssuesDisabled" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: unlockIssue
    summary: Unlock an issue
    tags: [Issues]
    x-source: inferred
    x-access: *lock
    responses:
      "204": { description: The issue is not locked. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "410": { $ref: "./responses.yaml#/IssuesDisabled" }

/issues:
  get:
    operationId: listOwnIssues
    summary: List the caller's issues in all repositories
    description: >
      Pull requests are among them. Those of a private repository need the `repo` scope, or Issues or Pull requests
      (read) as the case may be.
    tags: [Issues]
    x-source: inferred
    x-access: &own { tokens: users, role: none }
    parameters: &filters
      - $ref: "./parameters.yaml#/Involvement"
      - $ref: "./parameters.yaml#/IssueStateFilter"
      - $ref: "./parameters.yaml#/LabelFilter"
      - $ref: "./parameters.yaml#/TypeFilter"
      - $ref: "./parameters.yaml#/IssueSort"
      - $ref: "../shared/parameters.yaml#/Direction"
      - $ref: "./parameters.yaml#/UpdatedSince"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": { $ref: "./responses.yaml#/OwnIssues" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/user/issues:
  get:
    operationId: listOwnRepoIssues
    summary: List the caller's issues in their own repositories
    description: Like `listOwnIssues`, for the repositories that the caller owns or is a collaborator on.
    tags: [Issues]
    x-source: inferred
    x-access: *own
    parameters: *filters
    responses:
      "200": { $ref: "./responses.yaml#/OwnIssues" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/orgs/{org}/issues:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
  get:
    operationId: listOwnOrgIssues
    summary: List the caller's issues in an organization
    description: Like `listOwnIssues`, for the organization's repositories.
    tags: [Issues]
    x-source: inferred
    x-access: *own
    parameters: *filters
    responses:
      "200": { $ref: "./responses.yaml#/OwnIssues" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
