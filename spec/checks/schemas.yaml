CheckPullRequest:
  type: object
  description: An open pull request from a branch of this repository, whose head is the commit or its branch.
  required: [id, number, url, head, base]
  properties:
    id: { type: integer }
    number: { type: integer }
    url: &url { $ref: "../shared/schemas.yaml#/Url" }
    head: &side
      type: object
      required: [ref, sha, repo]
      properties:
        ref: { type: string }
        sha: { type: string }
        repo:
          type: object
          required: [id, url, name]
          properties: { id: { type: integer }, url: *url, name: { type: string } }
    base: *side

CheckRun:
  type: object
  required:
    [
      id,
      node_id,
      name,
      head_sha,
      status,
      conclusion,
      started_at,
      completed_at,
      external_id,
      output,
      check_suite,
      app,
      pull_requests,
      url,
      html_url,
      details_url,
    ]
  properties:
    id: { type: integer }
    node_id: &nodeId { $ref: "../shared/schemas.yaml#/NodeId" }
    name: { type: string }
    head_sha: { type: string }
    status: &status { $ref: "../runs/schemas.yaml#/RunStatus" }
    conclusion:
      type: [string, "null"]
      enum: [success, failure, neutral, cancelled, skipped, timed_out, action_required, null]
    started_at: &time { $ref: "../shared/schemas.yaml#/Timestamp" }
    completed_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }
    external_id: { type: string, description: Empty unless the app has set one. }
    output:
      type: object
      required: [title, summary, text, annotations_count, annotations_url]
      properties:
        title: { type: [string, "null"] }
        summary: { type: [string, "null"] }
        text: { type: [string, "null"] }
        annotations_count: { type: integer }
        annotations_url: *url
    check_suite:
      type: object
      required: [id]
      properties: { id: { type: integer } }
    app: &app { $ref: "../apps/schemas.yaml#/AppSummary" }
    pull_requests: &pulls { type: array, items: { $ref: "#/CheckPullRequest" } }
    url: *url
    html_url: *url
    details_url: { type: string, description: "By default the app's page, or a job's." }

CheckSuite:
  type: object
  required:
    [
      id,
      node_id,
      head_branch,
      head_sha,
      head_commit,
      before,
      after,
      status,
      conclusion,
      latest_check_runs_count,
      rerequestable,
      runs_rerequestable,
      app,
      repository,
      pull_requests,
      url,
      check_runs_url,
      created_at,
      updated_at,
    ]
  properties:
    id: { type: integer }
    node_id: *nodeId
    head_branch:
      { type: [string, "null"], description: Null if the commit was no branch's tip when the suite was made. }
    head_sha: { type: string }
    head_commit: { $ref: "../runs/schemas.yaml#/RunCommit" }
    before:
      { type: [string, "null"], description: "Where the branch was, if a push made the suite for an installed app." }
    after: { type: string, description: The same as `head_sha`. }
    status: *status
    conclusion:
      type: [string, "null"]
      enum: [success, failure, neutral, cancelled, skipped, timed_out, action_required, startup_failure, null]
    latest_check_runs_count: { type: integer }
    rerequestable:
      &rerequestable { type: boolean, description: "False for a workflow run's suite: re-run the workflow." }
    runs_rerequestable: *rerequestable
    app: *app
    repository: &repository { $ref: "../repositories/schemas.yaml#/MinimalRepository" }
    pull_requests: *pulls
    url: *url
    check_runs_url: *url
    created_at: *time
    updated_at: *time

CheckPreferences:
  type: object
  properties:
    auto_trigger_checks:
      type: array
      maxItems: 100
      items:
        type: object
        required: [app_id, setting]
        properties:
          app_id: { type: integer }
          setting: { type: boolean, description: Whether a push makes a suite for the app. It does until this is set. }

RepoCheckPreferences:
  type: object
  required: [preferences, repository]
  properties:
    preferences: { $ref: "#/CheckPreferences" }
    repository: *repository

NewAnnotation:
  type: object
  required: [path, start_line, end_line, annotation_level, message]
  properties:
    path: { type: string, minLength: 1, maxLength: 4096 }
    start_line: &position { type: integer, minimum: 0, maximum: 2147483647 }
    end_line: *position
    start_column: &column
      type: [integer, "null"]
      minimum: 0
      maximum: 2147483647
      description: Only for an annotation on one line.
    end_column: *column
    annotation_level: { type: string, enum: [notice, warning, failure] }
    title: { type: string, maxLength: 255 }
    message: &long { type: string, maxLength: 65535 }
    raw_details: *long

CheckRunChanges:
  type: object
  properties:
    name: { type: string, maxLength: 255, description: An empty name changes nothing. }
    details_url: &detailsUrl { type: string, maxLength: 2048, description: An http or https URL. }
    external_id: &externalId { type: string, maxLength: 1024, description: The app's own id for the run. }
    status: &newStatus
      type: string
      enum: [queued, in_progress, completed]
      description: A run starts as `queued`. `completed` needs a conclusion, and any other status clears it.
    conclusion: &conclusion
      type: string
      enum: [success, failure, neutral, cancelled, skipped, timed_out, action_required]
      description: Completes the run, whatever `status` says.
    started_at: *time
    completed_at: *time
    output:
      type: object
      required: [summary]
      properties: &output
        title: { type: string, maxLength: 1024 }
        summary: *long
        text: *long
        annotations:
          type: array
          maxItems: 50
          description: They are added to those that the run has, up to 10,000.
          items: { $ref: "#/NewAnnotation" }
        images:
          type: array
          maxItems: 50
          description: They replace those that the run has. Only its page shows them, as links.
          items:
            type: object
            required: [alt, image_url]
            properties:
              alt: { type: string, maxLength: 1024 }
              image_url: *detailsUrl
              caption: { type: string, maxLength: 1024 }
    actions: &actions
      type: array
      maxItems: 3
      description: >
        Buttons on the run's page, which replace those that it has. Pressing one sends the app `check_run` with the
        action `requested_action`.
      items:
        type: object
        required: [label, description, identifier]
        properties:
          label: { type: string, maxLength: 20 }
          description: { type: string, maxLength: 40 }
          identifier: { type: string, maxLength: 20 }

NewCheckRun:
  type: object
  required: [name, head_sha]
  properties:
    name: { type: string, minLength: 1, maxLength: 255 }
    head_sha: { type: string, maxLength: 255 }
    details_url: *detailsUrl
    external_id: *externalId
    status: *newStatus
    conclusion: *conclusion
    started_at: *time
    completed_at: *time
    output: { type: object, required: [title, summary], properties: *output }
    actions: *actions
