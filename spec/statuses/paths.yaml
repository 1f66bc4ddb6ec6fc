/repos/{owner}/{repo}/commits/{ref}/status:
  parameters: &commit
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/StatusRef"
  get:
    operationId: getCombinedStatus
    summary: Get a commit's combined status
    description: >
      The latest status of each context, oldest first. Only `statuses` is paged: `state` and `total_count` cover every
      context.
    tags: [Statuses]
    x-source: documented
    x-access: &read
      tokens: any
      scopes: ["repo:status", public_repo]
      permissions: { allOf: [{ statuses: read }] }
      role: repo-read
      public: true
    parameters: &paging
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: The combined status.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/CombinedStatus" }
            examples:
              success: { summary: Every context has passed, value: { $ref: "./examples.yaml#/CombinedSuccess" } }
              pending: { summary: The build is still running, value: { $ref: "./examples.yaml#/CombinedPending" } }
              failure: { summary: The build has failed, value: { $ref: "./examples.yaml#/CombinedFailure" } }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/commits/{ref}/statuses:
  parameters: *commit
  get:
    operationId: listStatuses
    summary: List a commit's statuses
    description: Newest first, with those that a later one has superseded.
    tags: [Statuses]
    x-source: documented
    x-access: *read
    parameters: *paging
    responses:
      "200": { $ref: "./responses.yaml#/StatusList" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/statuses/{ref}:
  parameters: *commit
  get:
    operationId: listStatusesLegacy
    summary: List a commit's statuses (legacy route)
    description: The same as `GET /repos/{owner}/{repo}/commits/{ref}/statuses`.
    tags: [Statuses]
    x-source: documented
    x-access: *read
    parameters: *paging
    responses:
      "200": { $ref: "./responses.yaml#/StatusList" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: createStatus
    summary: Create a commit status
    description: >
      A status never changes; a newer one for the same context supersedes it. A commit holds at most 1000 for each
      context. A branch or a tag stands for the commit that it points at now, and one that does not exist is 422.
    tags: [Statuses]
    x-source: inferred
    x-access:
      tokens: any
      scopes: ["repo:status", public_repo]
      permissions: { allOf: [{ statuses: write }] }
      role: repo-write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewStatus" }
          example:
            state: success
            context: ci/build
            description: The build passed
            target_url: https://ci.example/acme/widgets/builds/41
    responses:
      "201":
        description: The status.
        headers:
          Location:
            description: The list of the commit's statuses.
            schema:
              type: string
              format: uri
              examples: ["https://forge.example/repos/acme/widgets/statuses/7d1b31e74ee336d15cbd21741bc88a537ed063a0"]
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Status" }
            example: { $ref: "./examples.yaml#/BuildPassed", creator: { $ref: "../users/examples.yaml#/Ada" } }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
