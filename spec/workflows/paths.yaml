/repos/{owner}/{repo}/actions/workflows:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listWorkflows
    summary: List a repository's workflows
    description: Oldest first, without the deleted ones and those that only a ruleset requires.
    tags: [Workflows]
    x-source: inferred
    x-access:
      &read { tokens: any, scopes: [repo], permissions: { allOf: [{ actions: read }] }, role: repo-read, public: true }
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of workflows.
        content:
          application/json:
            schema:
              type: object
              required: [total_count, workflows]
              properties:
                total_count: { type: integer }
                workflows: { type: array, items: { $ref: "./schemas.yaml#/Workflow" } }
            example:
              total_count: 2
              workflows: [{ $ref: "./examples.yaml#/Ci" }, { $ref: "./examples.yaml#/Release" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/actions/workflows/{workflow_id}:
  parameters: &workflow
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/WorkflowId"
  get:
    operationId: getWorkflow
    summary: Get a workflow
    description: One whose file was deleted is still found, as its runs name it.
    tags: [Workflows]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: The workflow.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Workflow" }
            example: { $ref: "./examples.yaml#/Ci" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/actions/workflows/{workflow_id}/disable:
  parameters: *workflow
  put:
    operationId: disableWorkflow
    summary: Disable a workflow
    description: >-
      It starts no run until it is enabled, even if its file changes. Runs that have started go on. A workflow that is
      already disabled answers 403, and so does one that a ruleset requires.
    tags: [Workflows]
    x-source: inferred
    x-access: &write { tokens: any, scopes: [repo], permissions: { allOf: [{ actions: write }] }, role: repo-write }
    responses:
      "204": { description: The workflow is disabled. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/actions/workflows/{workflow_id}/enable:
  parameters: *workflow
  put:
    operationId: enableWorkflow
    summary: Enable a workflow
    description: In a fork, this also lets the workflow's schedules fire, even if it is active already.
    tags: [Workflows]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: The workflow is active. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/actions/workflows/{workflow_id}/timing:
  parameters: *workflow
  get:
    operationId: getWorkflowTiming
    summary: Get a workflow's billable time
    description: That of the jobs that ended in this calendar month, over all attempts, and not rounded to minutes.
    tags: [Workflows]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: The time on each platform.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/WorkflowTiming" }
            example: { billable: { UBUNTU: { total_ms: 184000 }, WINDOWS: { total_ms: 61000 } } }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/dispatches:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  post:
    operationId: dispatchRepoEvent
    summary: Send a repository an event of your own
    description: >-
      Starts the default branch's workflows that are on `repository_dispatch` and whose `types`, if they have any, name
      the `event_type`. A job's token starts them too. Apps that subscribe get the event as a webhook.
    tags: [Workflows]
    x-source: inferred
    x-access: { tokens: any, scopes: [public_repo], permissions: { allOf: [{ contents: write }] }, role: repo-write }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [event_type]
            properties:
              event_type: { type: string, minLength: 1, maxLength: 100, description: It becomes the event's `action`. }
              client_payload:
                type: object
                maxProperties: 10
                additionalProperties: { description: Any JSON value. }
                description: At most 64 KiB of JSON.
          example: { event_type: parts-updated, client_payload: { version: 1.4.0 } }
    responses:
      "204": { description: The event was sent. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
