/repos/{owner}/{repo}/issues/comments:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listRepoIssueComments
    summary: List the comments on a repository's issues
    description: >
      With those on its pull requests, but without review comments. In a private repository, a token gets only the kind
      that its permissions open.
    tags: [Comments]
    x-source: inferred
    x-access: &read
      tokens: any
      scopes: [public_repo]
      permissions: { anyOf: [{ issues: read }, { pull_requests: read }] }
      role: repo-read
      public: true
    parameters:
      - name: sort
        in: query
        description: What to sort by. Without it the oldest comes first, whatever `direction` says.
        schema: { type: string, enum: [created, updated] }
      - $ref: "../shared/parameters.yaml#/Direction"
      - $ref: "../issues/parameters.yaml#/UpdatedSince"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": &comments
        description: A page of comments.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/IssueComment" } }
            example: [{ $ref: "./examples.yaml#/Question" }, { $ref: "./examples.yaml#/Answer" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/issues/comments/{comment_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/CommentId"
  get:
    operationId: getIssueComment
    summary: Get a comment
    tags: [Comments]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: The comment.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/IssueComment" }
            example: { $ref: "./examples.yaml#/Question" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "410": { $ref: "../issues/responses.yaml#/IssuesDisabled" }
  patch:
    operationId: updateIssueComment
    summary: Edit a comment
    description: >
      Its author may, unless the conversation is locked. Anyone else needs the write role. Only those whom the new text
      newly mentions are notified.
    tags: [Comments]
    x-source: inferred
    x-access: &write
      tokens: any
      scopes: [public_repo]
      permissions: { anyOf: [{ issues: write }, { pull_requests: write }] }
      role: repo-read
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewIssueComment" }
          example: { body: "At which speed?" }
    responses:
      "200":
        description: The comment.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/IssueComment" }
            example: { $ref: "./examples.yaml#/Question", body: "At which speed?" }
      "410": { $ref: "../issues/responses.yaml#/IssuesDisabled" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: deleteIssueComment
    summary: Delete a comment
    description: >
      Its author may, unless the conversation is locked. Anyone else needs the write role.
    tags: [Comments]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: The comment is deleted with its reactions and its entry in the feeds. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "410": { $ref: "../issues/responses.yaml#/IssuesDisabled" }

/repos/{owner}/{repo}/issues/{issue_number}/comments:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../issues/parameters.yaml#/IssueNumber"
  get:
    operationId: listIssueComments
    summary: List an issue's comments
    description: >
      Oldest first.
    tags: [Comments]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "../issues/parameters.yaml#/UpdatedSince"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": *comments
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "410": { $ref: "../issues/responses.yaml#/IssuesDisabled" }
  post:
    operationId: createIssueComment
    summary: Comment on an issue
    description: >
      Or on a pull request. A locked conversation needs the write role.
    tags: [Comments]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewIssueComment" }
          example: { body: "At what speed?" }
    responses:
      "201":
        description: The comment.
        headers:
          Location:
            description: The new record.
            schema:
              { type: string, format: uri, examples: ["https://forge.example/repos/acme/widgets/issues/comments/1"] }
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/IssueComment" }
            example: { $ref: "./examples.yaml#/Question" }
      "410": { $ref: "../issues/responses.yaml#/IssuesDisabled" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
