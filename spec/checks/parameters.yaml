CheckRunId:
  name: check_run_id
  in: path
  required: true
  description: A check run's id. A workflow job's id is also that of its check run.
  schema: { type: integer, minimum: 1 }
  example: 3
CheckSuiteId:
  name: check_suite_id
  in: path
  required: true
  description: A check suite's id. A workflow run's id is also that of its suite.
  schema: { type: integer, minimum: 1 }
  example: 3
CheckName:
  name: check_name
  in: query
  description: Only check runs with exactly this name, or the suites that have one.
  schema: { type: string }
CheckStatusFilter:
  name: status
  in: query
  description: Only check runs with this status.
  schema: { type: string, enum: [queued, in_progress, completed] }
CheckRunFilter:
  name: filter
  in: query
  description: Each suite's latest runs, or also those that a newer run of the same name or a re-run has superseded.
  schema: { type: string, enum: [latest, all], default: latest }
CheckAppFilter:
  name: app_id
  in: query
  description: Only those of this app.
  schema: { type: integer }
