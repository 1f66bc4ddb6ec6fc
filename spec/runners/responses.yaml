Runner:
  description: The runner.
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/Runner" }
      example: { $ref: "./examples.yaml#/Trainer" }
RunnerList:
  description: A page of runners, oldest first.
  content:
    application/json:
      schema:
        type: object
        required: [total_count, runners]
        properties:
          total_count: { type: integer }
          runners: { type: array, items: { $ref: "./schemas.yaml#/Runner" } }
      example:
        total_count: 2
        runners: [{ $ref: "./examples.yaml#/Builder" }, { $ref: "./examples.yaml#/Trainer" }]
RunnerLabels:
  description: All of the runner's labels, the read-only ones first.
  content:
    application/json:
      schema: &labels
        type: object
        required: [total_count, labels]
        properties:
          total_count: { type: integer }
          labels: { type: array, items: { $ref: "./schemas.yaml#/RunnerLabel" } }
      example: { $ref: "./examples.yaml#/Labels" }
RemainingRunnerLabels:
  description: The labels that remain.
  content:
    application/json:
      schema: *labels
      example: { $ref: "./examples.yaml#/ReadOnlyLabels" }
RunnerEnrolmentToken:
  description: The token. It can be used any number of times within the hour.
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/RunnerEnrolmentToken" }
      example: { token: fge_example, expires_at: "2026-01-01T13:00:00Z" }
RunnerNameTaken:
  description: Another runner has the name.
  content:
    application/json:
      schema: { $ref: "../shared/schemas.yaml#/Error" }
      example:
        message: Already exists - A runner with the name builder already exists.
        documentation_url: https://forge.example/docs/
        status: "409"
RunnerBusy:
  description: The runner holds a job.
  content:
    application/json:
      schema: { $ref: "../shared/schemas.yaml#/ValidationError" }
      example:
        message: &busy The runner "builder" is still running a job, and cannot be removed.
        errors: [{ resource: Runner, field: runner_id, code: custom, message: *busy }]
        documentation_url: https://forge.example/docs/
        status: "422"
