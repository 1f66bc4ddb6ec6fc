/repos/{owner}/{repo}/environments:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listEnvironments
    summary: List a repository's environments
    description: Oldest first.
    tags: [Environments]
    x-source: inferred
    x-access:
      &read { tokens: any, scopes: [repo], permissions: { allOf: [{ actions: read }] }, role: repo-read, public: true }
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of environments.
        content:
          application/json:
            schema:
              type: object
              required: [total_count, environments]
              properties:
                total_count: { type: integer }
                environments: { type: array, items: { $ref: "./schemas.yaml#/Environment" } }
            example:
              total_count: 2
              environments: [{ $ref: "./examples.yaml#/Production" }, { $ref: "./examples.yaml#/Staging" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/environments/{environment_name}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/EnvironmentName"
  get:
    operationId: getEnvironment
    summary: Get an environment
    tags: [Environments]
    x-source: inferred
    x-access: *read
    responses:
      "200": &environment
        description: The environment.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Environment" }
            example: { $ref: "./examples.yaml#/Production" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  put:
    operationId: putEnvironment
    summary: Create or update an environment
    description: What the body leaves out stays as it is. The name keeps the case that it was created with.
    tags: [Environments]
    x-source: inferred
    x-access:
      &write { tokens: any, scopes: [repo], permissions: { allOf: [{ administration: write }] }, role: repo-admin }
    requestBody:
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/EnvironmentInput" }
          example:
            wait_timer: 30
            prevent_self_review: true
            reviewers: [{ type: User, id: 2 }, { type: Team, id: 1 }]
            deployment_branch_policy: { protected_branches: true, custom_branch_policies: false }
    responses:
      "200": *environment
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: deleteEnvironment
    summary: Delete an environment
    description: Its secrets and its key pair go with it.
    tags: [Environments]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: The environment was deleted. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
