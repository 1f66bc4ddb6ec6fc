RunStatus:
  type: string
  description: >-
    `pending` is held back by a concurrency group or `max-parallel`, `waiting` by an environment's rules, and `queued`
    lacks only a runner. `requested` comes before all of these.
  enum: [requested, pending, waiting, queued, in_progress, completed]

RunCommit:
  type: object
  required: [id, tree_id, message, timestamp, author, committer]
  properties:
    id: { type: string }
    tree_id: { type: string }
    message: { type: string }
    timestamp: { $ref: "../shared/schemas.yaml#/Timestamp" }
    author: &person
      type: object
      required: [name, email]
      properties:
        name: { type: string }
        email: { type: string }
    committer: *person

WorkflowRun:
  type: object
  required:
    [
      id,
      node_id,
      name,
      path,
      display_title,
      workflow_id,
      run_number,
      run_attempt,
      event,
      status,
      conclusion,
      failure_reason,
      head_branch,
      head_sha,
      head_commit,
      check_suite_id,
      check_suite_node_id,
      pull_requests,
      repository,
      head_repository,
      url,
      html_url,
      jobs_url,
      logs_url,
      check_suite_url,
      artifacts_url,
      cancel_url,
      rerun_url,
      previous_attempt_url,
      workflow_url,
      created_at,
      updated_at,
      run_started_at,
    ]
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    name: { type: string, description: The workflow's name at the run's commit. }
    path: { type: string }
    display_title: { type: string }
    workflow_id: { type: integer }
    run_number: { type: integer, description: Counts the runs of one workflow. }
    run_attempt: { type: integer }
    event:
      type: string
      description: The trigger that started it.
      enum:
        - branch_protection_rule
        - check_run
        - check_suite
        - create
        - delete
        - deployment
        - deployment_status
        - fork
        - issue_comment
        - issues
        - label
        - milestone
        - public
        - pull_request
        - pull_request_review
        - pull_request_review_comment
        - pull_request_target
        - push
        - release
        - repository_dispatch
        - schedule
        - status
        - watch
        - workflow_dispatch
        - workflow_run
    status: { $ref: "#/RunStatus" }
    conclusion:
      type: [string, "null"]
      description: Null until the run is completed. With `action_required`, it goes on once it is approved.
      enum: [success, failure, cancelled, skipped, action_required, startup_failure, null]
    failure_reason: { type: [string, "null"], description: Why the run could not start. }
    head_branch:
      {
        type: string,
        description: "The name of the branch or tag. For a pull request it is the head's, which may be a fork's.",
      }
    head_sha:
      { type: string, description: "For a pull request it is the head, and not the merge that the jobs check out." }
    head_commit: { $ref: "#/RunCommit" }
    referenced_workflows:
      type: array
      description: The reusable workflows that this attempt calls, at any depth.
      items: { $ref: "#/ReferencedWorkflow" }
    check_suite_id: { type: integer, description: The same as `id`. }
    check_suite_node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    pull_requests: { type: array, items: { $ref: "../checks/schemas.yaml#/CheckPullRequest" } }
    actor: { $ref: "../users/schemas.yaml#/SimpleUser" }
    triggering_actor: { $ref: "../users/schemas.yaml#/SimpleUser" }
    repository: { $ref: "../repositories/schemas.yaml#/MinimalRepository" }
    head_repository:
      description: The fork, if a pull request from one started the run. Null if that is deleted or hidden.
      oneOf: [{ $ref: "../repositories/schemas.yaml#/MinimalRepository" }, { type: "null" }]
    url: { $ref: "../shared/schemas.yaml#/Url" }
    html_url: { $ref: "../shared/schemas.yaml#/Url" }
    jobs_url: { $ref: "../shared/schemas.yaml#/Url" }
    logs_url: { $ref: "../shared/schemas.yaml#/Url" }
    check_suite_url: { $ref: "../shared/schemas.yaml#/Url" }
    artifacts_url: { $ref: "../shared/schemas.yaml#/Url" }
    cancel_url: { $ref: "../shared/schemas.yaml#/Url" }
    rerun_url: { $ref: "../shared/schemas.yaml#/Url" }
    previous_attempt_url: { type: [string, "null"], format: uri }
    workflow_url: { $ref: "../shared/schemas.yaml#/Url" }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    run_started_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

ReferencedWorkflow:
  type: object
  required: [path, sha]
  properties:
    path: { type: string, description: "As in `acme/widgets/.github/workflows/build.yml@v1`." }
    sha: { type: string, description: The commit that the file was read from. }
    ref: { type: string, description: The full name of the ref. A call that names a commit has none. }

WorkflowRunList:
  type: object
  required: [total_count, workflow_runs]
  properties:
    total_count: { type: integer }
    workflow_runs: { type: array, items: { $ref: "#/WorkflowRun" } }

WorkflowJobStep:
  type: object
  required: [number, name, status, conclusion, started_at, completed_at]
  properties:
    number: { type: integer, description: Counted from 1. }
    name: { type: string }
    status: { type: string, enum: [queued, in_progress, completed] }
    conclusion: &conclusion
      type: [string, "null"]
      enum: [success, failure, neutral, cancelled, skipped, timed_out, null]
    started_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }
    completed_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }

WorkflowJob:
  type: object
  required:
    [
      id,
      node_id,
      run_id,
      run_attempt,
      name,
      workflow_name,
      head_branch,
      head_sha,
      status,
      conclusion,
      failure_reason,
      steps,
      labels,
      runner_id,
      runner_name,
      runner_group_id,
      runner_group_name,
      url,
      html_url,
      run_url,
      check_run_url,
      created_at,
      started_at,
      completed_at,
    ]
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    run_id: { type: integer }
    run_attempt: { type: integer }
    name: { type: string }
    workflow_name: { type: string }
    head_branch: { type: string }
    head_sha: { type: string }
    status: { $ref: "#/RunStatus" }
    conclusion: *conclusion
    failure_reason: { type: [string, "null"], description: "Why the server ended the job, if it did." }
    steps: { type: array, items: { $ref: "#/WorkflowJobStep" } }
    labels: { type: array, description: A runner needs all of these., items: { type: string } }
    runner_id: { type: [integer, "null"] }
    runner_name: { type: [string, "null"] }
    runner_group_id: { type: [integer, "null"] }
    runner_group_name: { type: [string, "null"] }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    html_url: { $ref: "../shared/schemas.yaml#/Url" }
    run_url: { $ref: "../shared/schemas.yaml#/Url" }
    check_run_url: { $ref: "../shared/schemas.yaml#/Url" }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    started_at: { type: string, format: date-time, description: The same as `created_at` until a runner takes the job. }
    completed_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }

WorkflowJobList:
  type: object
  required: [total_count, jobs]
  properties:
    total_count: { type: integer }
    jobs: { type: array, items: { $ref: "#/WorkflowJob" } }

RunPlatformTiming:
  type: object
  required: [total_ms, jobs, job_runs]
  properties:
    total_ms: { type: integer }
    jobs: { type: integer }
    job_runs:
      type: array
      items:
        type: object
        required: [job_id, duration_ms]
        properties:
          job_id: { type: integer }
          duration_ms: { type: integer }

RunTiming:
  type: object
  required: [billable, run_duration_ms]
  properties:
    billable:
      type: object
      description: The jobs of all attempts that have ended and were paid for, by platform.
      properties:
        UBUNTU: { $ref: "#/RunPlatformTiming" }
        WINDOWS: { $ref: "#/RunPlatformTiming" }
        MACOS: { $ref: "#/RunPlatformTiming" }
    run_duration_ms: { type: integer, description: How long the latest attempt took or has taken so far. }

RunEnvironment:
  type: object
  required: [id, node_id, name, url, html_url]
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    name: { type: string }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    html_url: { $ref: "../shared/schemas.yaml#/Url" }

PendingDeployment:
  type: object
  required: [environment, wait_timer, wait_timer_started_at, current_user_can_approve, reviewers]
  properties:
    environment: { $ref: "#/RunEnvironment" }
    wait_timer: { type: integer, description: In minutes. }
    wait_timer_started_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }
    current_user_can_approve: { type: boolean }
    reviewers: { type: array, items: { $ref: "../environments/schemas.yaml#/EnvironmentReviewer" } }

RunReviewInput:
  type: object
  required: [environment_ids, state, comment]
  properties:
    environment_ids: { type: array, minItems: 1, items: { type: integer } }
    state: { type: string, enum: [approved, rejected] }
    comment: { type: string, maxLength: 1024 }

RunReview:
  type: object
  required: [environments, state, user, comment]
  properties:
    environments:
      type: array
      items:
        allOf:
          - $ref: "#/RunEnvironment"
          - type: object
            required: [created_at, updated_at]
            properties:
              created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
              updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    state:
      { type: string, enum: [approved, rejected, pending], description: "`pending` is an app's report of progress." }
    user: { $ref: "../users/schemas.yaml#/SimpleUser" }
    comment: { type: string }

RerunOptions:
  type: [object, "null"]
  properties:
    enable_debug_logging: { type: boolean, description: Tells the runners of the new attempt to log in detail. }

WorkflowDispatch:
  type: object
  required: [ref]
  properties:
    ref: { type: string, minLength: 1, description: The branch or tag whose workflow file runs. }
    inputs:
      type: object
      description: Values for the inputs that the file declares. One that is left out takes its default.
      maxProperties: 25
      additionalProperties: { oneOf: [{ type: string }, { type: number }, { type: boolean }] }
    return_run_details: { type: boolean, description: Answer 200 with the new run's id and URLs. }
