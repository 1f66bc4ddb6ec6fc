/repos/{owner}/{repo}/deployments:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listDeployments
    summary: List a repository's deployments
    description: Newest first.
    tags: [Deployments]
    x-source: inferred
    x-access: &read
      tokens: any
      scopes: [repo_deployment, public_repo]
      permissions: { allOf: [{ deployments: read }] }
      role: repo-read
      public: true
    parameters:
      - { name: sha, in: query, description: Only those of this commit., schema: { type: string } }
      - { name: ref, in: query, description: Only those that were made with this `ref`., schema: { type: string } }
      - { name: task, in: query, description: Only those of this task., schema: { type: string } }
      - { name: environment, in: query, description: Only those in this environment., schema: { type: string } }
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of deployments.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/Deployment" } }
            example: [{ $ref: "./examples.yaml#/ToProduction" }, { $ref: "./examples.yaml#/ToStaging" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: createDeployment
    summary: Create a deployment
    description: |
      Asks whoever listens for the `deployment` event to deploy a commit. The environment's protection rules hold back
      jobs only, and do not apply here.

      With `auto_merge`, a branch that is behind the default branch is not deployed. The default branch is merged into
      it as by `mergeBranch`, whose access and rules apply, and the answer is 202. A tag or a SHA that is behind is 409.
    tags: [Deployments]
    x-source: inferred
    x-access: &write
      tokens: any
      scopes: [repo_deployment, public_repo]
      permissions: { allOf: [{ deployments: write }] }
      role: repo-write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewDeployment" }
          example:
            ref: main
            environment: staging
            description: Try the faster spin
            payload: { region: north }
            required_contexts: []
    responses:
      "201":
        description: The new deployment. It has no status yet.
        content:
          application/json: &deployment
            schema: { $ref: "./schemas.yaml#/Deployment" }
            example: { $ref: "./examples.yaml#/ToStaging" }
      "202":
        description: The branch was brought up to date instead. Send the request again to deploy it.
        content:
          application/json:
            schema: { type: object, required: [message], properties: { message: { type: string } } }
            example: { message: Auto-merged main into feature/faster on deployment. }
      "409":
        description: The default branch cannot be merged, or a required context has not passed.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/DeploymentConflict" }
            example:
              message: 'Conflict: Commit status checks failed for main. Required status check "ci" is pending.'
              errors:
                - resource: Deployment
                  field: required_contexts
                  code: invalid
                  contexts: [{ context: ci, state: pending }]
              documentation_url: https://forge.example/docs/
              status: "409"
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
      "501": { $ref: "../shared/responses.yaml#/GitMissing" }

/repos/{owner}/{repo}/deployments/{deployment_id}:
  parameters: &ofDeployment
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/DeploymentId"
  get:
    operationId: getDeployment
    summary: Get a deployment
    tags: [Deployments]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: The deployment.
        content:
          application/json: *deployment
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  delete:
    operationId: deleteDeployment
    summary: Delete a deployment
    description: >-
      One whose latest status is `success` is active, and can be deleted only if its environment has no other
      deployment. Give it any other status first.
    tags: [Deployments]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: The deployment and its statuses were deleted. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/deployments/{deployment_id}/statuses:
  parameters: *ofDeployment
  get:
    operationId: listDeploymentStatuses
    summary: List a deployment's statuses
    description: Newest first.
    tags: [Deployments]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of statuses.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/DeploymentStatus" } }
            example: [{ $ref: "./examples.yaml#/Live" }, { $ref: "./examples.yaml#/UnderWay" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: createDeploymentStatus
    summary: Report on a deployment
    tags: [Deployments]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewDeploymentStatus" }
          example:
            state: success
            description: It spins
            environment_url: https://staging.widgets.example
            log_url: https://deploy.example/logs/1
    responses:
      "201":
        description: The new status.
        headers:
          Location:
            description: Its URL.
            schema: { type: string, format: uri }
        content:
          application/json: &status
            schema: { $ref: "./schemas.yaml#/DeploymentStatus" }
            example: { $ref: "./examples.yaml#/Live" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/deployments/{deployment_id}/statuses/{status_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/DeploymentId"
    - $ref: "./parameters.yaml#/DeploymentStatusId"
  get:
    operationId: getDeploymentStatus
    summary: Get a deployment's status
    tags: [Deployments]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: The status.
        content:
          application/json: *status
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
