/repos/{owner}/{repo}/check-runs:
  parameters: &repository
    - &owner { $ref: "../shared/parameters.yaml#/Owner" }
    - &repo { $ref: "../shared/parameters.yaml#/Repo" }
  post:
    operationId: createCheckRun
    summary: Create a check run
    description: >
      It joins the app's suite for the commit, which is made if need be, and supersedes the suite's earlier runs of the
      same name. A suite keeps the newest 1000 runs of a name, and can have 1000 names.
    tags: [Checks]
    x-source: documented
    x-access: &write
      tokens: [installation, workflow]
      permissions: { allOf: [{ checks: write }] }
      role: repo-write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewCheckRun" }
          example:
            name: lint
            head_sha: &sha 7d1b31e74ee336d15cbd21741bc88a537ed063a0
            status: in_progress
            external_id: "41"
    responses:
      "201":
        description: The check run.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/CheckRun" }
            example: { $ref: "./examples.yaml#/LintRunning" }
      "422": &invalid { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/check-runs/{check_run_id}:
  parameters: &run
    - *owner
    - *repo
    - $ref: "./parameters.yaml#/CheckRunId"
  get:
    operationId: getCheckRun
    summary: Get a check run
    tags: [Checks]
    x-source: documented
    x-access: &read
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ checks: read }] }
      role: repo-read
      public: true
    responses:
      "200": &failedRun
        description: The check run.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/CheckRun" }
            example: { $ref: "./examples.yaml#/LintFailed" }
      "404": &notFound { $ref: "../shared/responses.yaml#/NotFound" }
  patch:
    operationId: updateCheckRun
    summary: Update a check run
    description: >
      Only the app that made it may. A workflow token may give a job's check run an output, but not change its name,
      status, conclusion or times.
    tags: [Checks]
    x-source: documented
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/CheckRunChanges" }
          example:
            conclusion: failure
            output:
              title: 1 problem
              summary: An angle can exceed a full turn.
              annotations:
                - path: src/spin.ts
                  start_line: 1
                  end_line: 1
                  annotation_level: failure
                  message: The angle is not normalized.
    responses:
      "200": *failedRun
      "403": &forbidden { $ref: "../shared/responses.yaml#/Forbidden" }

/repos/{owner}/{repo}/check-runs/{check_run_id}/rerequest:
  parameters: *run
  post:
    operationId: rerequestCheckRun
    summary: Request a check run again
    description: >
      The run must be completed, and the caller's own. Its suite becomes `queued`, and the run stays as it is until the
      app updates or replaces it. A job's check run is 422: re-run the job.
    tags: [Checks]
    x-source: documented
    x-access: *write
    responses:
      "201": &created { $ref: "../shared/responses.yaml#/CreatedEmpty" }
      "403": *forbidden
      "422": *invalid

/repos/{owner}/{repo}/check-suites:
  parameters: *repository
  post:
    operationId: createCheckSuite
    summary: Create a check suite
    description: An app has one suite for a commit. A push or the first check run makes it too.
    tags: [Checks]
    x-source: documented
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { type: object, required: [head_sha], properties: { head_sha: { type: string, maxLength: 255 } } }
          example: { head_sha: *sha }
    responses:
      "200":
        description: The suite that the app already had.
        content: &failedSuite
          application/json:
            schema: { $ref: "./schemas.yaml#/CheckSuite" }
            example: { $ref: "./examples.yaml#/FailedSuite" }
      "201":
        description: The new suite.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/CheckSuite" }
            example: { $ref: "./examples.yaml#/QueuedSuite" }
      "422": *invalid

/repos/{owner}/{repo}/check-suites/preferences:
  parameters: *repository
  patch:
    operationId: setCheckPreferences
    summary: Choose the apps for which a push makes a suite
    description: >
      Each app must be installed on the repository, and those that are not named keep their setting. An installation
      token may change only its own app's.
    tags: [Checks]
    x-source: documented
    x-access:
      tokens: [classic, oauth, fine-grained, app-user, installation]
      scopes: [public_repo]
      permissions: { allOf: [{ checks: write }] }
      role: repo-admin
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/CheckPreferences" }
          example: &preferences { auto_trigger_checks: [{ app_id: 2, setting: false }] }
    responses:
      "200":
        description: Every setting that the repository has.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/RepoCheckPreferences" }
            example:
              preferences: *preferences
              repository: { $ref: "../repositories/examples.yaml#/MinimalWidgets" }
      "422": *invalid

/repos/{owner}/{repo}/check-suites/{check_suite_id}:
  parameters: &suite
    - *owner
    - *repo
    - $ref: "./parameters.yaml#/CheckSuiteId"
  get:
    operationId: getCheckSuite
    summary: Get a check suite
    tags: [Checks]
    x-source: documented
    x-access: *read
    responses:
      "200": { description: The suite., content: *failedSuite }
      "404": *notFound

/repos/{owner}/{repo}/check-suites/{check_suite_id}/check-runs:
  parameters: *suite
  get:
    operationId: listSuiteCheckRuns
    summary: List a suite's check runs
    tags: [Checks]
    x-source: documented
    x-access: *read
    parameters:
      - &name { $ref: "./parameters.yaml#/CheckName" }
      - &status { $ref: "./parameters.yaml#/CheckStatusFilter" }
      - &filter { $ref: "./parameters.yaml#/CheckRunFilter" }
      - &perPage { $ref: "../shared/parameters.yaml#/PerPage" }
      - &page { $ref: "../shared/parameters.yaml#/Page" }
    responses:
      "200": { $ref: "./responses.yaml#/CheckRunList" }
      "404": *notFound

/repos/{owner}/{repo}/check-suites/{check_suite_id}/rerequest:
  parameters: *suite
  post:
    operationId: rerequestCheckSuite
    summary: Request a check suite again
    description: >
      The suite must be the caller's own. It becomes `queued`, and its runs stay as they are. A workflow run's suite is
      422: re-run the workflow.
    tags: [Checks]
    x-source: documented
    x-access: *write
    responses:
      "201": *created
      "403": *forbidden
      "422": *invalid

/repos/{owner}/{repo}/commits/{ref}/check-runs:
  parameters: &commit
    - *owner
    - *repo
    - $ref: "../statuses/parameters.yaml#/StatusRef"
  get:
    operationId: listCommitCheckRuns
    summary: List a commit's check runs
    description: Those of all its suites. An unknown ref is 422.
    tags: [Checks]
    x-source: documented
    x-access: *read
    parameters:
      - *name
      - *status
      - *filter
      - &app { $ref: "./parameters.yaml#/CheckAppFilter" }
      - *perPage
      - *page
    responses:
      "200": { $ref: "./responses.yaml#/CheckRunList" }
      "422": *invalid

/repos/{owner}/{repo}/commits/{ref}/check-suites:
  parameters: *commit
  get:
    operationId: listCommitCheckSuites
    summary: List a commit's check suites
    description: An unknown ref is 422.
    tags: [Checks]
    x-source: documented
    x-access: *read
    parameters: [*app, *name, *perPage, *page]
    responses:
      "200":
        description: A page of suites, oldest first.
        content:
          application/json:
            schema:
              type: object
              required: [total_count, check_suites]
              properties:
                total_count: { type: integer }
                check_suites: { type: array, items: { $ref: "./schemas.yaml#/CheckSuite" } }
            example:
              {
                total_count: 2,
                check_suites: [{ $ref: "./examples.yaml#/FailedSuite" }, { $ref: "./examples.yaml#/QueuedSuite" }],
              }
      "422": *invalid
