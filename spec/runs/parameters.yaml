RunId:
  name: run_id
  in: path
  required: true
  description: The run's id.
  schema: { type: integer }
  example: 1
JobId:
  name: job_id
  in: path
  required: true
  description: The job's id.
  schema: { type: integer }
  example: 1
AttemptNumber:
  name: attempt_number
  in: path
  required: true
  description: The attempt, counted from 1.
  schema: { type: integer }
  example: 1
RunActor:
  name: actor
  in: query
  description: Only runs that the account with this login started.
  schema: { type: string }
RunBranch:
  name: branch
  in: query
  description: Only runs on the branch or tag of this name.
  schema: { type: string }
RunEvent:
  name: event
  in: query
  description: Only runs that this event started, such as `push`.
  schema: { type: string }
RunState:
  name: status
  in: query
  description: Only runs with this status or this conclusion.
  schema:
    type: string
    enum:
      [
        requested,
        pending,
        waiting,
        queued,
        in_progress,
        completed,
        success,
        failure,
        cancelled,
        skipped,
        action_required,
        startup_failure,
        timed_out,
        neutral,
        stale,
      ]
RunCreated:
  name: created
  in: query
  description: Only runs created on a date or at a time, which may follow `>`, `>=`, `<` or `<=`, or within `from..to`, where `*` leaves an end open.
  schema: { type: string }
RunCheckSuite:
  name: check_suite_id
  in: query
  description: Only the run with this `check_suite_id`.
  schema: { type: integer }
RunHeadSha:
  name: head_sha
  in: query
  description: Only runs of this commit.
  schema: { type: string }
ExcludePullRequests:
  name: exclude_pull_requests
  in: query
  description: Leaves `pull_requests` empty.
  schema: { type: boolean }
JobFilter:
  name: filter
  in: query
  description: The jobs of the latest attempt, or of all.
  schema: { type: string, enum: [latest, all], default: latest }
