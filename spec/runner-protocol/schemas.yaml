ClaimOptions:
  type: object
  properties:
    forks: { type: boolean, default: true, description: Whether this runner takes jobs that run a fork's code. }
    wait_seconds:
      type: integer
      minimum: 0
      maximum: 50
      default: 0
      description: How long to wait for a job if there is none yet.

ClaimedJob:
  type: object
  required:
    [
      id,
      name,
      run_id,
      run_attempt,
      repository,
      environment,
      environment_url,
      timeout_minutes,
      silence_seconds,
      labels,
      from_fork,
      steps,
      env,
      service_env,
      defaults,
      container,
      services,
      outputs,
      contexts,
      token,
      permissions,
      variables,
      secrets,
    ]
  properties:
    id: { type: integer }
    name: { type: string }
    run_id: { type: integer }
    run_attempt: { type: integer }
    repository: { type: string, description: The repository's full name. }
    environment: { type: [string, "null"], description: The environment that the job deploys to. }
    environment_url:
      type: [string, "null"]
      description: The job's `environment.url`. Evaluate it after the last step, like `outputs`, and send it with the result.
    timeout_minutes: { type: integer, description: How long the job may run. }
    silence_seconds: { type: integer, description: The job times out when its runner says nothing for this long. }
    labels: { type: array, items: { type: string }, description: What the job's `runs-on` asks for. }
    from_fork: { type: boolean, description: "The job runs a fork's code, which is not trusted." }
    steps:
      type: array
      items:
        type: object
        required: [number, name, definition]
        properties:
          number: { type: integer }
          name: { type: string }
          definition:
            type: object
            description: The step's keys, such as `run`, `uses` and `with`. Expressions are left to the runner.
            additionalProperties: &any { description: Any JSON value. }
    env:
      type: object
      description: The `env` of the file and of the job, with their expressions.
      additionalProperties: *any
    service_env:
      type: object
      description: Variables for every step, such as `ACTIONS_RUNTIME_TOKEN`. They are plain text, without expressions.
      additionalProperties: { type: string }
    defaults:
      type: object
      description: The `defaults` of the file and of the job, merged, with their expressions.
      additionalProperties: *any
    container: { description: "The job's `container` with its expressions, or null." }
    services: { description: "The job's `services` with their expressions, or null." }
    outputs:
      type: object
      description: The job's `outputs`, with their expressions. The runner sends their values when it finishes.
      additionalProperties: *any
    contexts:
      type: object
      description: What expressions can read, such as `github`, `inputs`, `matrix` and `needs`.
      additionalProperties: *any
    token: { type: string, description: The workflow token. It works until the job ends. }
    permissions:
      type: object
      description: What the token may do.
      additionalProperties: { type: string, enum: [read, write] }
    variables: { type: object, additionalProperties: { type: string } }
    secrets:
      {
        type: object,
        description: In plain text. A called job has only those that were passed to it and its environment's.,
        additionalProperties: { type: string },
      }

JobAction:
  type: object
  required: [commit, local_only]
  properties:
    commit:
      type: [object, "null"]
      description: Null if this server does not have the action for this job.
      required: [sha, tarball_url]
      properties:
        sha: { type: string }
        tarball_url:
          {
            type: string,
            format: uri,
            description: "The repository's files. It needs no token, and lasts five minutes.",
          }
    local_only:
      type: boolean
      description: >
        The action's owner is an account on this server, so do not fetch it from GitHub, where someone else may have that
        name. It is false for the owners `actions` and `github`.

JobHeartbeat:
  type: object
  required: [cancelled]
  properties:
    cancelled: { type: boolean, description: The runner should stop working on the job. }
    ended: { type: boolean, description: "Present once the job has ended, when not even its last steps should run." }

StepReport:
  type: object
  required: [status]
  properties:
    status: { type: string, enum: [in_progress, completed] }
    conclusion:
      type: string
      description: Required with the status `completed`, and not allowed without it.
      enum: [success, failure, cancelled, skipped]

JobResult:
  type: object
  required: [conclusion]
  properties:
    conclusion: { type: string, enum: [success, failure, cancelled] }
    environment_url:
      type: string
      maxLength: 2048
      description: For the last status of the job's deployment. It is dropped if it holds a secret, or is no http or https URL.
    outputs:
      type: object
      description: What later jobs read as `needs.<job>.outputs`.
      additionalProperties: { type: string, maxLength: 65536 }
