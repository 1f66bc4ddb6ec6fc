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
    x-access: &read { tokens: any, scopes: [repo], permissions: { allOf: [{ actions: read }] }, role: repo-read, public: true }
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
            example: { total_count: 2, jobs: [{ $ref: "./examples.yaml#/BuildJob" }, { $ref: "./examples.yaml#/TestJob" }] }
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
                UBUNTU: { total_ms: 180000, jobs: 2, job_runs: [{ job_id: 1, duration_ms: 90000 }, { job_id: 2, duration_ms: 90000 }] }
              run_duration_ms: 190000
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
