/repos/{owner}/{repo}/issues/{issue_number}/sub_issues:
  parameters: &issue
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../issues/parameters.yaml#/IssueNumber"
  get:
    operationId: listSubIssues
    summary: List an issue's sub-issues
    description: They are in the order of their priority.
    tags: [Sub-issues and dependencies]
    x-source: inferred
    x-access: &read
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ issues: read }] }
      role: repo-read
      public: true
    parameters: &paging
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses: &listed
      "200":
        description: A page of issues, each with its repository.
        content:
          application/json:
            schema: { type: array, items: { $ref: "../issues/schemas.yaml#/IssueWithRepository" } }
            example:
              - &other
                $ref: "../issues/examples.yaml#/SlowSpin"
                repository: { $ref: "../repositories/examples.yaml#/Widgets" }
              - { <<: *other, $ref: "../issues/examples.yaml#/Wobble" }
      "404": &notFound { $ref: "../shared/responses.yaml#/NotFound" }
      "410": &gone { $ref: "../issues/responses.yaml#/IssuesDisabled" }
  post:
    operationId: addSubIssue
    summary: Add a sub-issue
    description: >
      It goes to the end of the list. Both repositories must have the same owner, and the caller needs the triage role
      on both. An issue can have 100 sub-issues, in up to seven layers below the topmost parent.
    tags: [Sub-issues and dependencies]
    x-source: inferred
    x-access: &write
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ issues: write }] }
      role: repo-triage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [sub_issue_id]
            properties:
              sub_issue_id: &id { type: integer, description: "The issue's `id`, which is not its number." }
              replace_parent:
                type: boolean
                description: >
                  Takes the sub-issue from the parent that it has. It is needed for a parent that the caller cannot see too.
          example: { sub_issue_id: 2 }
    responses: &added
      "201":
        description: The issue that the path names.
        headers:
          Location:
            description: That issue.
            schema: { type: string, format: uri, examples: ["https://forge.example/repos/acme/widgets/issues/1"] }
        content: &own
          application/json:
            schema: { $ref: "../issues/schemas.yaml#/Issue" }
            example: { $ref: "../issues/examples.yaml#/Wobble" }
      "404": *notFound
      "410": *gone
      "422": &invalid { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/issues/{issue_number}/sub_issue:
  parameters: *issue
  delete:
    operationId: removeSubIssue
    summary: Remove a sub-issue
    description: An issue that is not one of this issue's sub-issues is not found.
    tags: [Sub-issues and dependencies]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { type: object, required: [sub_issue_id], properties: { sub_issue_id: *id } }
          example: { sub_issue_id: 2 }
    responses: &changed
      "200": { description: The issue that the path names., content: *own }
      "404": *notFound
      "410": *gone
      "422": *invalid

/repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority:
  parameters: *issue
  patch:
    operationId: reprioritizeSubIssue
    summary: Move a sub-issue in its list
    description: Give either `after_id` or `before_id`, with the id of another of the sub-issues.
    tags: [Sub-issues and dependencies]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [sub_issue_id]
            properties: { sub_issue_id: *id, after_id: { type: integer }, before_id: { type: integer } }
          example: { sub_issue_id: 2, after_id: 3 }
    responses: *changed

/repos/{owner}/{repo}/issues/{issue_number}/parent:
  parameters: *issue
  get:
    operationId: getParentIssue
    summary: Get an issue's parent
    tags: [Sub-issues and dependencies]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: The parent, with its repository.
        content:
          application/json:
            schema: { $ref: "../issues/schemas.yaml#/IssueWithRepository" }
            example: *other
      "404": *notFound
      "410": *gone

/repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by:
  parameters: *issue
  get:
    operationId: listBlockedBy
    summary: List the issues that block an issue
    description: They are in the order in which they were added. Closed ones are among them.
    tags: [Sub-issues and dependencies]
    x-source: inferred
    x-access: *read
    parameters: *paging
    responses: *listed
  post:
    operationId: addBlockedBy
    summary: Mark an issue as blocked by another
    description: >
      The caller needs the triage role on both repositories. An issue can be blocked by 50 issues, and can block 50.
      A blocked issue can still be closed.
    tags: [Sub-issues and dependencies]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { type: object, required: [issue_id], properties: { issue_id: *id } }
          example: { issue_id: 2 }
    responses: *added

/repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by/{issue_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../issues/parameters.yaml#/IssueNumber"
    - {
        name: issue_id,
        in: path,
        required: true,
        description: The blocker's id.,
        schema: { type: integer },
        example: 2,
      }
  delete:
    operationId: removeBlockedBy
    summary: Remove a dependency
    description: It succeeds too if that issue does not block this one.
    tags: [Sub-issues and dependencies]
    x-source: inferred
    x-access: *write
    responses: *changed

/repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocking:
  parameters: *issue
  get:
    operationId: listBlocking
    summary: List the issues that an issue blocks
    description: They are in the order in which they were added. Closed ones are among them.
    tags: [Sub-issues and dependencies]
    x-source: inferred
    x-access: *read
    parameters: *paging
    responses: *listed
