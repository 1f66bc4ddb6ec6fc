/repos/{owner}/{repo}/issues/{issue_number}/reactions:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../issues/parameters.yaml#/IssueNumber"
  get:
    operationId: listIssueReactions
    summary: List the reactions to an issue
    tags: [Reactions]
    x-source: inferred
    x-access: &read
      tokens: any
      scopes: [public_repo]
      permissions: { anyOf: [{ issues: read }, { pull_requests: read }] }
      role: repo-read
      public: true
    parameters: &filter
      - $ref: "./parameters.yaml#/ReactionFilter"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses: &listed
      "200": { $ref: "./responses.yaml#/Reactions" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "410": { $ref: "../issues/responses.yaml#/IssuesDisabled" }
  post:
    operationId: createIssueReaction
    summary: React to an issue
    description: Nobody can react while the conversation is locked.
    tags: [Reactions]
    x-source: inferred
    x-access: &write
      tokens: any
      scopes: [public_repo]
      permissions: { anyOf: [{ issues: write }, { pull_requests: write }] }
      role: repo-read
    requestBody: &reaction
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewReaction" }
          example: { content: heart }
    responses: &added
      "200": { $ref: "./responses.yaml#/ReactionExists" }
      "201": { $ref: "./responses.yaml#/ReactionAdded" }
      "410": { $ref: "../issues/responses.yaml#/IssuesDisabled" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/issues/{issue_number}/reactions/{reaction_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../issues/parameters.yaml#/IssueNumber"
    - $ref: "./parameters.yaml#/ReactionId"
  delete:
    operationId: deleteIssueReaction
    summary: Delete your reaction to an issue
    tags: [Reactions]
    x-source: inferred
    x-access: *write
    responses: &removed
      "204": { description: The reaction is deleted. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "410": { $ref: "../issues/responses.yaml#/IssuesDisabled" }

/repos/{owner}/{repo}/issues/comments/{comment_id}/reactions:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../issue-comments/parameters.yaml#/CommentId"
  get:
    operationId: listIssueCommentReactions
    summary: List the reactions to a comment
    tags: [Reactions]
    x-source: inferred
    x-access: *read
    parameters: *filter
    responses: *listed
  post:
    operationId: createIssueCommentReaction
    summary: React to a comment
    description: >
      Nobody can react while the conversation is locked.
    tags: [Reactions]
    x-source: inferred
    x-access: *write
    requestBody: *reaction
    responses: *added

/repos/{owner}/{repo}/issues/comments/{comment_id}/reactions/{reaction_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../issue-comments/parameters.yaml#/CommentId"
    - $ref: "./parameters.yaml#/ReactionId"
  delete:
    operationId: deleteIssueCommentReaction
    summary: Delete your reaction to a comment
    tags: [Reactions]
    x-source: inferred
    x-access: *write
    responses: *removed
