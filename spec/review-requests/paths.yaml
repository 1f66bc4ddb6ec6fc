/repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../pulls/parameters.yaml#/PullNumber"
  get:
    operationId: listRequestedReviewers
    summary: List a pull request's requested reviewers
    description: >
      Those whose review is still awaited, in the order in which they were asked. A submitted review ends the request to
      its author and those to their teams, unless they opened the pull request. A request also ends when the user or
      team loses its last role on the repository. Teams that the caller may not see are left out, here and in the pull
      request.
    tags: [Pull requests]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ pull_requests: read }] }
      role: repo-read
      public: true
    responses:
      "200":
        description: The users and teams.
        content:
          application/json:
            schema:
              type: object
              required: [users, teams]
              properties:
                users: { type: array, items: { $ref: "../users/schemas.yaml#/SimpleUser" } }
                teams: { type: array, items: { $ref: "../organizations/schemas.yaml#/Team" } }
            example: { users: [{ $ref: "../users/examples.yaml#/Dee" }], teams: [] }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: requestReviewers
    summary: Request reviews
    description: >
      Each user and team needs a role on the repository, and the author cannot be asked. If one of them is refused, nobody
      is asked. Someone who has reviewed can be asked again. At most 100 requests wait on one pull request.
    tags: [Pull requests]
    x-source: inferred
    x-access: &triage
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ pull_requests: write }] }
      role: repo-triage
    requestBody: &reviewers
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/ReviewerNames" }
          example: { reviewers: [dee] }
    responses:
      "201":
        description: The pull request.
        content:
          application/json:
            schema: { $ref: "../pulls/schemas.yaml#/SimplePullRequest" }
            example: { $ref: "../pulls/examples.yaml#/SimpleFaster" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: removeRequestedReviewers
    summary: Withdraw requests for reviews
    description: A name that has no request is passed over.
    tags: [Pull requests]
    x-source: inferred
    x-access: *triage
    requestBody: *reviewers
    responses:
      "200":
        description: The pull request.
        content:
          application/json:
            schema: { $ref: "../pulls/schemas.yaml#/SimplePullRequest" }
            example: { $ref: "../pulls/examples.yaml#/SimpleFaster", requested_reviewers: [] }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
