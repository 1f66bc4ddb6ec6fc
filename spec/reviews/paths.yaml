/repos/{owner}/{repo}/pulls/{pull_number}/reviews:
  parameters: &pull
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../pulls/parameters.yaml#/PullNumber"
  get:
    operationId: listReviews
    summary: List a pull request's reviews
    tags: [Reviews]
    x-source: inferred
    x-access: &read
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ pull_requests: read }] }
      role: repo-read
      public: true
    parameters: &paging
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of reviews, in the order in which they were started.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/Review" } }
            example: [{ $ref: "./examples.yaml#/ChangesRequested" }, { $ref: "./examples.yaml#/ReviewOfReply" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: createReview
    summary: Review a pull request
    description: >
      One comment outside the diff refuses the whole review. The pull request's author can only comment. Where stale
      approvals are dismissed, only the head can be approved. A workflow's token approves only under
      `can_approve_pull_request_reviews`.
    tags: [Reviews]
    x-source: inferred
    x-access: &write
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ pull_requests: write }] }
      role: repo-read
    requestBody:
      required: false
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewReview" }
          example:
            event: REQUEST_CHANGES
            body: One question.
            comments: [{ path: src/spin.ts, line: 1, body: "Why degrees?" }]
    responses: &submitted
      "200": &review
        description: The review.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Review" }
            example: { $ref: "./examples.yaml#/ChangesRequested" }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
      "501": { $ref: "../shared/responses.yaml#/GitMissing" }

/repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}:
  parameters: &one
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../pulls/parameters.yaml#/PullNumber"
    - $ref: "./parameters.yaml#/ReviewId"
  get:
    operationId: getReview
    summary: Get a review
    tags: [Reviews]
    x-source: inferred
    x-access: *read
    responses:
      "200": *review
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  put:
    operationId: updateReview
    summary: Edit a review's text
    description: For its author, or anyone with the write role.
    tags: [Reviews]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "../review-comments/schemas.yaml#/ReviewCommentText" }
          example: { body: Just one question. }
    responses:
      "200":
        description: The review.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Review" }
            example: { $ref: "./examples.yaml#/ChangesRequested", body: Just one question. }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: deletePendingReview
    summary: Delete your pending review
    description: Its comments go with it. A review that has been submitted cannot be deleted.
    tags: [Reviews]
    x-source: inferred
    x-access: *write
    responses:
      "200":
        description: The review as it was.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Review" }
            example: { $ref: "./examples.yaml#/PendingReview" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/events:
  parameters: *one
  post:
    operationId: submitReview
    summary: Submit your pending review
    description: The rules are those of a review that is submitted at once. It stays a review of the commit that it was started on.
    tags: [Reviews]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [event]
            properties:
              event: { $ref: "./schemas.yaml#/ReviewAction" }
              body: { $ref: "./schemas.yaml#/ReviewSummary" }
          example: { event: REQUEST_CHANGES, body: One question. }
    responses: *submitted

/repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/dismissals:
  parameters: *one
  put:
    operationId: dismissReview
    summary: Dismiss a review
    description: >
      An approval or a request for changes then no longer counts. If the base branch has `dismissal_restrictions`, only
      those whom they list and the repository's administrators may do this.
    tags: [Reviews]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ pull_requests: write }] }
      role: repo-write
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [message]
            properties:
              message: { type: string, maxLength: 65536, description: The reason. }
              event: { type: string, enum: [DISMISS] }
          example: { message: The question is answered. }
    responses:
      "200":
        description: The review.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Review" }
            example: { $ref: "./examples.yaml#/ChangesRequested", state: DISMISSED }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/ext/repos/{owner}/{repo}/pulls/{pull_number}/threads:
  parameters: *pull
  get:
    operationId: listReviewThreads
    summary: List a pull request's review threads
    tags: [Reviews]
    x-source: extension
    x-access: *read
    parameters: *paging
    responses:
      "200":
        description: A page of threads, oldest first.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/ReviewThread" } }
            example: [{ $ref: "./examples.yaml#/OpenThread" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/ext/repos/{owner}/{repo}/pulls/{pull_number}/threads/{thread_id}/resolved:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../pulls/parameters.yaml#/PullNumber"
    - $ref: "./parameters.yaml#/ReviewThreadId"
  put:
    operationId: resolveReviewThread
    summary: Resolve a review thread
    description: For the pull request's author, or anyone with the write role.
    tags: [Reviews]
    x-source: extension
    x-access: *write
    responses:
      "200":
        description: The thread.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/ReviewThread" }
            example:
              $ref: "./examples.yaml#/OpenThread"
              resolved: true
              resolved_by: { $ref: "../users/examples.yaml#/Ada" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: unresolveReviewThread
    summary: Open a review thread again
    description: For the pull request's author, or anyone with the write role.
    tags: [Reviews]
    x-source: extension
    x-access: *write
    responses:
      "200":
        description: The thread.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/ReviewThread" }
            example: { $ref: "./examples.yaml#/OpenThread" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
