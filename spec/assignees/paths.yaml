/repos/{owner}/{repo}/assignees:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listAssignees
    summary: List the users who can be assigned
    description: >
      These are the users who have a role on the repository. A caller who has none sees only those who are public
      members of its organization, or are assigned to something in it, and its owner.
    tags: [Issues]
    x-source: inferred
    x-access: &read
      tokens: any
      scopes: [public_repo]
      permissions: { anyOf: [{ issues: read }, { pull_requests: read }] }
      role: repo-read
      public: true
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of users, by login.
        content:
          application/json:
            schema: { type: array, items: { $ref: "../users/schemas.yaml#/SimpleUser" } }
            example: [{ $ref: "../users/examples.yaml#/Ada" }, { $ref: "../users/examples.yaml#/Bo" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/assignees/{assignee}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/Assignee"
  get:
    operationId: checkAssignee
    summary: Check whether a user can be assigned
    description: >
      It answers for the users that `listAssignees` shows the caller.
    tags: [Issues]
    x-source: inferred
    x-access: *read
    responses:
      "204": { description: The user can be assigned. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/issues/{issue_number}/assignees:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../issues/parameters.yaml#/IssueNumber"
  post:
    operationId: addAssignees
    summary: Assign users to an issue
    description: >
      A user who cannot be assigned is skipped. An issue can have 10 assignees.
    tags: [Issues]
    x-source: inferred
    x-access: &triage
      tokens: any
      scopes: [public_repo]
      permissions: { anyOf: [{ issues: write }, { pull_requests: write }] }
      role: repo-triage
    requestBody:
      required: false
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/AssigneeLogins" }
          example: { assignees: [ada] }
    responses:
      "201":
        description: The issue.
        content:
          application/json:
            schema: { $ref: "../issues/schemas.yaml#/Issue" }
            example:
              {
                $ref: "../issues/examples.yaml#/Wobble",
                assignee: { $ref: "../users/examples.yaml#/Ada" },
                assignees: [{ $ref: "../users/examples.yaml#/Ada" }, { $ref: "../users/examples.yaml#/Bo" }],
              }
      "410": { $ref: "../issues/responses.yaml#/IssuesDisabled" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: removeAssignees
    summary: Unassign users from an issue
    description: >
      A user who is not assigned is skipped.
    tags: [Issues]
    x-source: inferred
    x-access: *triage
    requestBody:
      required: false
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/AssigneeLogins" }
          example: { assignees: [bo] }
    responses:
      "200":
        description: The issue.
        content:
          application/json:
            schema: { $ref: "../issues/schemas.yaml#/Issue" }
            example: { $ref: "../issues/examples.yaml#/Wobble", assignee: null, assignees: [] }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "410": { $ref: "../issues/responses.yaml#/IssuesDisabled" }

/repos/{owner}/{repo}/issues/{issue_number}/assignees/{assignee}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../issues/parameters.yaml#/IssueNumber"
    - $ref: "./parameters.yaml#/Assignee"
  get:
    operationId: checkIssueAssignee
    summary: Check whether a user can be assigned to an issue
    description: >
      Like `checkAssignee`. In a public repository, the issue's author and those who commented on it can be assigned
      too.
    tags: [Issues]
    x-source: inferred
    x-access: *read
    responses:
      "204": { description: The user can be assigned. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "410": { $ref: "../issues/responses.yaml#/IssuesDisabled" }
