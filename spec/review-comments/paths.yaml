/repos/{owner}/{repo}/pulls/comments:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listRepoReviewComments
    summary: List a repository's review comments
    tags: [Reviews]
    x-source: inferred
    x-access: &read
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ pull_requests: read }] }
      role: repo-read
      public: true
    parameters:
      - name: sort
        in: query
        description: What to sort by. Without it the oldest comes first, whatever `direction` says.
        schema: { type: string, enum: [created, updated, created_at] }
      - &direction
        name: direction
        in: query
        description: The order.
        schema: { type: string, enum: [asc, desc], default: asc }
      - $ref: "../issues/parameters.yaml#/UpdatedSince"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses: &listed
      "200":
        description: A page of review comments.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/ReviewComment" } }
            example: [{ $ref: "./examples.yaml#/WhyDegrees" }, { $ref: "./examples.yaml#/BecauseOfTheDial" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/pulls/comments/{comment_id}:
  parameters: &comment
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../issue-comments/parameters.yaml#/CommentId"
  get:
    operationId: getReviewComment
    summary: Get a review comment
    tags: [Reviews]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: The comment.
        content: &whyDegrees
          application/json:
            schema: { $ref: "./schemas.yaml#/ReviewComment" }
            example: { $ref: "./examples.yaml#/WhyDegrees" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  patch:
    operationId: updateReviewComment
    summary: Edit a review comment
    description: For its author, or anyone with the write role.
    tags: [Reviews]
    x-source: inferred
    x-access: &write
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ pull_requests: write }] }
      role: repo-read
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/ReviewCommentText" }
          example: { body: "Why not radians?" }
    responses:
      "200":
        description: The comment.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/ReviewComment" }
            example: { $ref: "./examples.yaml#/WhyDegrees", body: "Why not radians?" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: deleteReviewComment
    summary: Delete a review comment
    description: >
      For its author, or anyone with the write role. Its replies stay. A review that had nothing else to say goes with it.
    tags: [Reviews]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: The comment is deleted. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/pulls/{pull_number}/comments:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../pulls/parameters.yaml#/PullNumber"
  get:
    operationId: listReviewComments
    summary: List a pull request's review comments
    description: After a push, a background job moves them with their lines or makes them outdated.
    tags: [Reviews]
    x-source: inferred
    x-access: *read
    parameters:
      - name: sort
        in: query
        description: What to sort by.
        schema: { type: string, enum: [created, updated], default: created }
      - *direction
      - $ref: "../issues/parameters.yaml#/UpdatedSince"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses: *listed
  post:
    operationId: createReviewComment
    summary: Comment on a pull request's diff
    description: It is submitted at once, in a review of its own. So it is refused while you have a pending review.
    tags: [Reviews]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewReviewComment" }
          example:
            body: Why degrees?
            commit_id: { $ref: "../contents/examples.yaml#/Spin/sha" }
            path: src/spin.ts
            line: 1
    responses:
      "201":
        description: The comment.
        headers: &location
          Location:
            description: The new record.
            schema:
              { type: string, format: uri, examples: ["https://forge.example/repos/acme/widgets/pulls/comments/1"] }
        content: *whyDegrees
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
      "501": { $ref: "../shared/responses.yaml#/GitMissing" }

/repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../pulls/parameters.yaml#/PullNumber"
    - $ref: "../issue-comments/parameters.yaml#/CommentId"
  post:
    operationId: replyToReviewComment
    summary: Reply to a review comment
    description: It joins the comment's thread, in a review of its own. So it is refused while you have a pending review.
    tags: [Reviews]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/ReviewCommentText" }
          example: { body: The dial shows degrees. }
    responses:
      "201":
        description: The reply.
        headers: *location
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/ReviewComment" }
            example: { $ref: "./examples.yaml#/BecauseOfTheDial" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/comments:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../pulls/parameters.yaml#/PullNumber"
    - $ref: "../reviews/parameters.yaml#/ReviewId"
  get:
    operationId: listCommentsOfReview
    summary: List a review's comments
    tags: [Reviews]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of review comments, oldest first.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/ReviewComment" } }
            example: [{ $ref: "./examples.yaml#/WhyDegrees" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions:
  parameters: *comment
  get:
    operationId: listReviewCommentReactions
    summary: List the reactions to a review comment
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
    operationId: createReviewCommentReaction
    summary: React to a review comment
    description: Nobody can react while the conversation is locked.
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

/repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions/{reaction_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../issue-comments/parameters.yaml#/CommentId"
    - $ref: "../reactions/parameters.yaml#/ReactionId"
  delete:
    operationId: deleteReviewCommentReaction
    summary: Delete your reaction to a review comment
    tags: [Reactions]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: The reaction is deleted. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
