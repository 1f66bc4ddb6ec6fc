/repos/{owner}/{repo}/comments:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listRepoCommitComments
    summary: List the comments on a repository's commits
    description: >
      Oldest first.
    tags: [Commit comments]
    x-source: inferred
    x-access: &read
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ metadata: read }] }
      role: repo-read
      public: true
    parameters: &paging
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": &comments
        description: A page of comments.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/CommitComment" } }
            example: [{ $ref: "./examples.yaml#/Praise" }, { $ref: "./examples.yaml#/Nit" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/comments/{comment_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../issue-comments/parameters.yaml#/CommentId"
  get:
    operationId: getCommitComment
    summary: Get a commit comment
    tags: [Commit comments]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: The comment.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/CommitComment" }
            example: { $ref: "./examples.yaml#/Praise" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  patch:
    operationId: updateCommitComment
    summary: Edit a commit comment
    description: >
      Its author may. Anyone else needs the write role.
    tags: [Commit comments]
    x-source: inferred
    x-access: &write
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ contents: write }] }
      role: repo-read
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/CommitCommentText" }
          example: { body: This spins well. }
    responses:
      "200":
        description: The comment.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/CommitComment" }
            example: { $ref: "./examples.yaml#/Praise", body: This spins well. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: deleteCommitComment
    summary: Delete a commit comment
    description: >
      Its author may. Anyone else needs the write role.
    tags: [Commit comments]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: The comment is deleted with its reactions and its entry in the feeds. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/commits/{ref}/comments:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../statuses/parameters.yaml#/StatusRef"
  get:
    operationId: listCommitComments
    summary: List a commit's comments
    description: >
      Oldest first.
    tags: [Commit comments]
    x-source: inferred
    x-access: *read
    parameters: *paging
    responses:
      "200": *comments
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: createCommitComment
    summary: Comment on a commit
    description: >
      A branch or a tag stands for the commit that it points at now, and one that does not exist is 422. The commit is
      kept for as long as it has comments. Its author, its earlier commenters, the repository's watchers and those who
      are mentioned are notified.
    tags: [Commit comments]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewCommitComment" }
          example: { body: This spins nicely. }
    responses:
      "201":
        description: The comment.
        headers:
          Location:
            description: The new record.
            schema: { type: string, format: uri, examples: ["https://forge.example/repos/acme/widgets/comments/1"] }
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/CommitComment" }
            example: { $ref: "./examples.yaml#/Praise" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/comments/{comment_id}/reactions:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../issue-comments/parameters.yaml#/CommentId"
  get:
    operationId: listCommitCommentReactions
    summary: List the reactions to a commit comment
    tags: [Reactions]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "../reactions/parameters.yaml#/ReactionFilter"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": { $ref: "../reactions/responses.yaml#/Reactions" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: createCommitCommentReaction
    summary: React to a commit comment
    tags: [Reactions]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "../reactions/schemas.yaml#/NewReaction" }
          example: { content: heart }
    responses:
      "200": { $ref: "../reactions/responses.yaml#/ReactionExists" }
      "201": { $ref: "../reactions/responses.yaml#/ReactionAdded" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/comments/{comment_id}/reactions/{reaction_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../issue-comments/parameters.yaml#/CommentId"
    - $ref: "../reactions/parameters.yaml#/ReactionId"
  delete:
    operationId: deleteCommitCommentReaction
    summary: Delete your reaction to a commit comment
    tags: [Reactions]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: The reaction is deleted. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
