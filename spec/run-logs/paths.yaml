/repos/{owner}/{repo}/actions/jobs/{job_id}/logs:
  parameters:
    - &owner { $ref: "../shared/parameters.yaml#/Owner" }
    - &repo { $ref: "../shared/parameters.yaml#/Repo" }
    - { $ref: "../runs/parameters.yaml#/JobId" }
  get:
    operationId: downloadJobLog
    summary: Download a job's log
    description: As plain text. While the job runs, it holds the lines so far.
    tags: [Workflow runs]
    x-source: inferred
    x-access: &download { tokens: any, scopes: [repo], permissions: { allOf: [{ actions: read }] }, role: repo-read }
    responses:
      "302": { $ref: "./responses.yaml#/JobLogRedirect" }
      "404": &notFound { $ref: "../shared/responses.yaml#/NotFound" }
      "410": &expired { $ref: "../artifacts/responses.yaml#/Expired" }

/repos/{owner}/{repo}/actions/runs/{run_id}/logs:
  parameters: [*owner, *repo, &run { $ref: "../runs/parameters.yaml#/RunId" }]
  get:
    operationId: downloadRunLogs
    summary: Download a run's logs
    description: A zip of the latest attempt, with a file for each job and a folder for its steps.
    tags: [Workflow runs]
    x-source: inferred
    x-access: *download
    responses: &redirect
      "302": { $ref: "./responses.yaml#/RunLogsRedirect" }
      "404": *notFound
      "410": *expired
  delete:
    operationId: deleteRunLogs
    summary: Delete a run's logs
    description: Those of all its attempts. A run that has not completed gets 403.
    tags: [Workflow runs]
    x-source: inferred
    x-access: { tokens: any, scopes: [repo], permissions: { allOf: [{ actions: write }] }, role: repo-write }
    responses:
      "204": { description: The logs were deleted. }
      "404": *notFound

/repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}/logs:
  parameters: [*owner, *repo, *run, { $ref: "../runs/parameters.yaml#/AttemptNumber" }]
  get:
    operationId: downloadAttemptLogs
    summary: Download the logs of one attempt
    description: A zip, with a file for each job and a folder for its steps.
    tags: [Workflow runs]
    x-source: inferred
    x-access: *download
    responses: *redirect

/ext/runner/jobs/{job_id}/logs:
  parameters: [{ $ref: "../runner-protocol/parameters.yaml#/HeldJobId" }]
  post:
    operationId: appendJobLog
    summary: Add text to a job's log
    description: >
      For the runner that holds the job. The text is UTF-8 without NUL, and may end in the middle of a line. The job's
      secrets, its token and each value announced by a line `::add-mask::VALUE` are replaced with `***` before it is
      stored, and that line is left out. One append is limited by the setting `max_body_bytes`, and the whole log by
      `max_upload_bytes`. More is 413.
    tags: [Runner protocol]
    x-source: extension
    x-access: { tokens: [runner], role: none }
    parameters:
      - name: step
        in: query
        description: The number of the step that wrote the text. By default it is the step in progress, if any.
        schema: { type: integer, minimum: 1, maximum: 10000 }
      - name: sequence
        in: query
        description: >
          Numbers the job's appends, so that one can safely be sent again. An append whose number is not above the last
          one taken succeeds and adds nothing.
        schema: { type: integer, minimum: 1 }
    requestBody:
      required: true
      content:
        text/plain:
          schema: { type: string }
          example: "Compiled 12 files\n"
    responses:
      "204": { description: The text was added. }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }

/repos/{owner}/{repo}/check-runs/{check_run_id}/annotations:
  parameters:
    - *owner
    - *repo
    - name: check_run_id
      in: path
      required: true
      description: A check run's id, or a job's.
      schema: { type: integer, minimum: 1 }
      example: 1
  get:
    operationId: listJobAnnotations
    summary: List a check run's annotations
    description: >
      Those that its app has sent, oldest first. For a job they follow the first 50 `::error`, `::warning` and
      `::notice` commands in the first 16 MiB of its log, which last as long as the log is kept. An example is `::error
      file=src/spin.ts,line=3::Too many turns`. A command also takes `endLine`, `col`, `endColumn` and `title`.
    tags: [Checks]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ checks: read }] }
      role: repo-read
      public: true
    parameters:
      - $ref: "../shared/parameters.yaml#/Page"
      - $ref: "../shared/parameters.yaml#/PerPage"
    responses:
      "200":
        description: A page of annotations.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/JobAnnotation" } }
            example:
              - path: src/spin.ts
                start_line: 1
                end_line: 1
                start_column: null
                end_column: null
                annotation_level: warning
                title: null
                message: The angle is not normalized.
                raw_details: null
                blob_href: https://forge.example/acme/widgets/blob/0d1a26e67d8f5eaf1f6ba5c57fc3c7d91ac0fd1c/src/spin.ts
              - path: src/spin.ts
                start_line: 1
                end_line: 1
                start_column: 14
                end_column: 23
                annotation_level: notice
                title: Coverage
                message: No test calls spinWidget.
                raw_details: null
                blob_href: https://forge.example/acme/widgets/blob/0d1a26e67d8f5eaf1f6ba5c57fc3c7d91ac0fd1c/src/spin.ts
      "404": *notFound
