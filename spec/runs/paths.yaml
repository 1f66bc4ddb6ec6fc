/repos/{owner}/{repo}/actions/runs:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listRuns
    summary: List a repository's workflow runs
    description: Newest first.
    tags: [Workflow runs]
    x-source: inferred
    x-access:
      &read { tokens: any, scopes: [repo], permissions: { allOf: [{ actions: read }] }, role: repo-read, public: true }
    parameters:
      - $ref: "./parameters.yaml#/RunActor"
      - $ref: "./parameters.yaml#/RunBranch"
      - $ref: "./parameters.yaml#/RunEvent"
      - $ref: "./parameters.yaml#/RunState"
      - $ref: "./parameters.yaml#/RunCreated"
      - $ref: "./parameters.yaml#/RunCheckSuite"
      - $ref: "./parameters.yaml#/RunHeadSha"
      - $ref: "./parameters.yaml#/ExcludePullRequests"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": &runs
        description: A page of runs.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/WorkflowRunList" }
            example:
              {
                total_count: 2,
                workflow_runs: [{ $ref: "./examples.yaml#/QueuedRun" }, { $ref: "./examples.yaml#/FailedRun" }],
              }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../workflows/parameters.yaml#/WorkflowId"
  get:
    operationId: listRunsOfWorkflow
    summary: List a workflow's runs
    description: Newest first.
    tags: [Workflow runs]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "./parameters.yaml#/RunActor"
      - $ref: "./parameters.yaml#/RunBranch"
      - $ref: "./parameters.yaml#/RunEvent"
      - $ref: "./parameters.yaml#/RunState"
      - $ref: "./parameters.yaml#/RunCreated"
      - $ref: "./parameters.yaml#/RunCheckSuite"
      - $ref: "./parameters.yaml#/RunHeadSha"
      - $ref: "./parameters.yaml#/ExcludePullRequests"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": *runs
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../workflows/parameters.yaml#/WorkflowId"
  post:
    operationId: dispatchWorkflow
    summary: Start a workflow run
    description: >
      The workflow must be enabled, and its file on that ref must have the `workflow_dispatch` trigger. An input of the
      type `string` or `environment` takes any text, and a `choice` takes one of its `options`. A `boolean` or a
      `number` may also be sent as text. Empty text counts as left out. An input that is left out and has no `default`
      is `""`, or `false` for a `boolean`. An unknown input, a value or default that does not fit, or a missing
      `required` input without a default gets a 422 that names it. So does a workflow that is disabled or cannot run.
      The inputs have at most 65,535 characters as JSON.
    tags: [Workflows]
    x-source: inferred
    x-access: &write { tokens: any, scopes: [repo], permissions: { allOf: [{ actions: write }] }, role: repo-write }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/WorkflowDispatch" }
          example: { ref: main, inputs: { level: debug } }
    responses:
      "204": { description: The run was created. }
      "200":
        description: The run was created, and `return_run_details` was true.
        content:
          application/json:
            schema:
              type: object
              required: [workflow_run_id, run_url, html_url]
              properties:
                workflow_run_id: { type: integer }
                run_url: { $ref: "../shared/schemas.yaml#/Url" }
                html_url: { $ref: "../shared/schemas.yaml#/Url" }
            example:
              workflow_run_id: 1
              run_url: https://forge.example/repos/acme/widgets/actions/runs/1
              html_url: https://forge.example/acme/widgets/actions/runs/1
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/actions/runs/{run_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/RunId"
  get:
    operationId: getRun
    summary: Get a workflow run
    description: As of its latest attempt.
    tags: [Workflow runs]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "./parameters.yaml#/ExcludePullRequests"
    responses:
      "200": &run
        description: The run.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/WorkflowRun" }
            example: { $ref: "./examples.yaml#/FailedRun" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  delete:
    operationId: deleteRun
    summary: Delete a workflow run
    description: Its attempts, jobs, logs and artifacts are deleted with it. A run that has not completed is 403.
    tags: [Workflow runs]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: The run was deleted. }
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }

/repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/RunId"
    - $ref: "./parameters.yaml#/AttemptNumber"
  get:
    operationId: getRunAttempt
    summary: Get an attempt of a workflow run
    tags: [Workflow runs]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "./parameters.yaml#/ExcludePullRequests"
    responses:
      "200": *run
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}/jobs:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/RunId"
    - $ref: "./parameters.yaml#/AttemptNumber"
  get:
    operationId: listAttemptJobs
    summary: List an attempt's jobs
    description: Oldest first.
    tags: [Workflow runs]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": &jobs
        description: A page of jobs.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/WorkflowJobList" }
            example:
              { total_count: 2, jobs: [{ $ref: "./examples.yaml#/BuildJob" }, { $ref: "./examples.yaml#/TestJob" }] }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/actions/runs/{run_id}/jobs:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/RunId"
  get:
    operationId: listRunJobs
    summary: List a workflow run's jobs
    description: Oldest first. A job appears once all that it needs have ended.
    tags: [Workflow runs]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "./parameters.yaml#/JobFilter"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": *jobs
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/actions/runs/{run_id}/timing:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/RunId"
  get:
    operationId: getRunTiming
    summary: Get the time that a workflow run took
    tags: [Workflow runs]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: The durations.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/RunTiming" }
            example:
              billable:
                UBUNTU:
                  {
                    total_ms: 180000,
                    jobs: 2,
                    job_runs: [{ job_id: 1, duration_ms: 90000 }, { job_id: 2, duration_ms: 90000 }],
                  }
              run_duration_ms: 190000
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/actions/runs/{run_id}/approve:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/RunId"
  post:
    operationId: approveRun
    summary: Approve a workflow run
    description: >
      Lets a run with the conclusion `action_required` start. The run of a fork's pull request ends that way if the
      repository's fork policy asks for approval. Approving gives it neither secrets nor a token that can write, and
      holds for this run alone.
    tags: [Workflow runs]
    x-source: inferred
    x-access: *write
    responses:
      "201": { $ref: "../shared/responses.yaml#/CreatedEmpty" }
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }

/repos/{owner}/{repo}/actions/runs/{run_id}/cancel:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/RunId"
  post:
    operationId: cancelRun
    summary: Cancel a workflow run
    description: >-
      A job in progress ends when its runner says so. Jobs whose `if` holds in a cancelled run, such as `always()`,
      still run. A completed run answers 409.
    tags: [Workflow runs]
    x-source: inferred
    x-access: *write
    responses:
      "202": &accepted
        description: The run was cancelled, or its runners are being told.
        content:
          application/json:
            schema: { $ref: "../shared/schemas.yaml#/Empty" }
            example: {}
      "409": { $ref: "../shared/responses.yaml#/Conflict" }

/repos/{owner}/{repo}/actions/runs/{run_id}/force-cancel:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/RunId"
  post:
    operationId: forceCancelRun
    summary: Cancel a workflow run by force
    description: >
      Ends every job at once, whatever its `if` says and without waiting for its runner. A completed run answers 409.
    tags: [Workflow runs]
    x-source: inferred
    x-access: *write
    responses:
      "202": *accepted
      "409": { $ref: "../shared/responses.yaml#/Conflict" }

/repos/{owner}/{repo}/actions/runs/{run_id}/rerun:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/RunId"
  post:
    operationId: rerunRun
    summary: Run a workflow run again
    description: Starts a new attempt of a completed run, with the same commit and inputs.
    tags: [Workflow runs]
    x-source: inferred
    x-access: *write
    requestBody: &rerun
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/RerunOptions" }
          example: { enable_debug_logging: true }
    responses:
      "201": { $ref: "../shared/responses.yaml#/CreatedEmpty" }
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }

/repos/{owner}/{repo}/actions/runs/{run_id}/rerun-failed-jobs:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/RunId"
  post:
    operationId: rerunFailedJobs
    summary: Run a workflow run's failed jobs again
    description: >
      The new attempt repeats the jobs that failed, timed out or were cancelled, and all that depend on them. It keeps
      the results of the others. A run without such a job is 403.
    tags: [Workflow runs]
    x-source: inferred
    x-access: *write
    requestBody: *rerun
    responses:
      "201": { $ref: "../shared/responses.yaml#/CreatedEmpty" }
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }

/repos/{owner}/{repo}/actions/runs/{run_id}/pending_deployments:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/RunId"
  get:
    operationId: listPendingDeployments
    summary: List the environments that a workflow run waits for
    tags: [Workflow runs]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: The environments whose rules hold a job back.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/PendingDeployment" } }
            example:
              - environment: { $ref: "./examples.yaml#/ProductionOfRun" }
                wait_timer: 30
                wait_timer_started_at: "2026-01-01T12:00:00Z"
                current_user_can_approve: true
                reviewers: [{ type: User, reviewer: { $ref: "../users/examples.yaml#/Bo" } }]
              - environment: { $ref: "./examples.yaml#/StagingOfRun" }
                wait_timer: 0
                wait_timer_started_at: null
                current_user_can_approve: true
                reviewers: [{ type: Team, reviewer: { $ref: "../organizations/examples.yaml#/Core" } }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: reviewPendingDeployments
    summary: Approve or reject pending deployments
    description: >-
      For a required reviewer of each environment, or an administrator where the environment lets them bypass its
      rules. A rejection fails the jobs that wait.
    tags: [Workflow runs]
    x-source: inferred
    x-access: { tokens: users, scopes: [repo], permissions: { allOf: [{ deployments: write }] }, role: repo-read }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/RunReviewInput" }
          example: { environment_ids: [1, 2], state: approved, comment: The release notes are ready. }
    responses:
      "200":
        description: The deployments of the jobs that were waiting.
        content:
          application/json:
            schema: { type: array, items: { $ref: "../deployments/schemas.yaml#/Deployment" } }
            example:
              - $ref: "../deployments/examples.yaml#/ToStaging"
              - $ref: "../deployments/examples.yaml#/ToProduction"
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/actions/runs/{run_id}/deployment_protection_rule:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/RunId"
  post:
    operationId: reviewCustomRule
    summary: Approve or reject a deployment as an app
    description: >-
      The `deployment_callback_url` of the event `deployment_protection_rule`. An app answers for its own rule only, and
      for all of the run's jobs that wait for it in that environment. A comment without a `state` reports progress, at
      most 10 times for each attempt. `listRunReviews` shows each answer.
    tags: [Workflow runs]
    x-source: inferred
    x-access: { tokens: [installation], permissions: { allOf: [{ deployments: write }] }, role: repo-read }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [environment_name]
            properties:
              environment_name: { type: string }
              state: { type: string, enum: [approved, rejected] }
              comment: { type: string, maxLength: 1024, description: Required without a `state`. }
          example: { environment_name: preview, state: approved, comment: No alarm is ringing. }
    responses:
      "204": { description: The answer was recorded. }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/actions/runs/{run_id}/approvals:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/RunId"
  get:
    operationId: listRunReviews
    summary: List the reviews of a workflow run's deployments
    description: Of all attempts, oldest first.
    tags: [Workflow runs]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: The reviews.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/RunReview" } }
            example:
              - environments:
                  - {
                      $ref: "./examples.yaml#/StagingOfRun",
                      created_at: "2026-01-02T08:15:00Z",
                      updated_at: "2026-01-02T08:15:00Z",
                    }
                state: rejected
                user: { $ref: "../users/examples.yaml#/Bo" }
                comment: Wait for the schema change.
              - environments:
                  - {
                      $ref: "./examples.yaml#/ProductionOfRun",
                      created_at: "2026-01-01T12:00:00Z",
                      updated_at: "2026-01-01T12:00:00Z",
                    }
                state: approved
                user: { $ref: "../users/examples.yaml#/Bo" }
                comment: The release notes are ready.
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/actions/jobs/{job_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/JobId"
  get:
    operationId: getJob
    summary: Get a job
    tags: [Workflow runs]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: The job.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/WorkflowJob" }
            example: { $ref: "./examples.yaml#/BuildJob" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/actions/jobs/{job_id}/rerun:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/JobId"
  post:
    operationId: rerunJob
    summary: Run a job again
    description: The new attempt repeats this job and all that depend on it. A job of an earlier attempt is 403.
    tags: [Workflow runs]
    x-source: inferred
    x-access: *write
    requestBody: *rerun
    responses:
      "201": { $ref: "../shared/responses.yaml#/CreatedEmpty" }
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }
