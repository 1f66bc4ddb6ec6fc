CodeScanningState: { type: string, enum: [open, dismissed, fixed] }

CodeScanningLevel: { type: string, enum: [none, note, warning, error] }

CodeScanningReason:
  type: [string, "null"]
  enum: [false positive, won't fix, used in tests, null]

CodeScanningTool:
  type: object
  required: [name, version, guid]
  properties:
    name: { type: string }
    version: &text { type: [string, "null"] }
    guid: *text

CodeScanningAlertRule:
  type: object
  required: [id, name, severity, security_severity_level, description, full_description, tags, help, help_uri]
  properties:
    id: { type: string }
    name: { type: string }
    severity: { $ref: "#/CodeScanningLevel" }
    security_severity_level:
      type: [string, "null"]
      enum: [low, medium, high, critical, null]
      description: From the property `security-severity`. Medium starts at 4, high at 7 and critical at 9.
    description: { type: string }
    full_description: { type: string }
    tags: { type: array, items: { type: string } }
    help: { type: [string, "null"], description: Markdown. }
    help_uri: *text

CodeScanningInstance:
  type: object
  description: An alert as it was last found on one ref, in one category.
  required: [ref, analysis_key, environment, category, state, commit_sha, message, location, classifications]
  properties:
    ref: { type: string }
    analysis_key: &key
      type: string
      description: The workflow's path and the job's key if a job uploaded it, or else `(default)`.
    environment: &environment { type: string, description: "Always `{}`." }
    category: &category { type: string, description: "The run's `automationDetails.id`, up to its last slash." }
    state: { $ref: "#/CodeScanningState" }
    commit_sha: { type: string }
    message: { type: object, required: [text], properties: { text: { type: string } } }
    location:
      type: object
      required: [path, start_line, end_line, start_column, end_column]
      properties:
        path: { type: string, description: Empty if the result names no file. }
        start_line: { type: integer }
        end_line: { type: integer }
        start_column: { type: integer }
        end_column: { type: integer }
    classifications:
      type: array
      description: What the file's path suggests that it is.
      items: { type: string, enum: [generated, test, library] }

CodeScanningAlert:
  type: object
  required:
    - number
    - created_at
    - updated_at
    - url
    - html_url
    - instances_url
    - state
    - fixed_at
    - dismissed_by
    - dismissed_at
    - dismissed_reason
    - dismissed_comment
    - rule
    - tool
    - most_recent_instance
  properties:
    number: { type: integer }
    created_at: &time { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: *time
    url: &url { $ref: "../shared/schemas.yaml#/Url" }
    html_url: *url
    instances_url: *url
    state: { $ref: "#/CodeScanningState" }
    fixed_at: &optionalTime { $ref: "../shared/schemas.yaml#/NullableTimestamp" }
    dismissed_by: { oneOf: [{ $ref: "../users/schemas.yaml#/SimpleUser" }, { type: "null" }] }
    dismissed_at: *optionalTime
    dismissed_reason: { $ref: "#/CodeScanningReason" }
    dismissed_comment: *text
    rule: { $ref: "#/CodeScanningAlertRule" }
    tool: { $ref: "#/CodeScanningTool" }
    most_recent_instance: { $ref: "#/CodeScanningInstance" }
    repository:
      { $ref: "../repositories/schemas.yaml#/MinimalRepository", description: Only in an organization's list. }

CodeScanningAlertChange:
  type: object
  required: [state]
  properties:
    state: { type: string, enum: [open, dismissed] }
    dismissed_reason: { $ref: "#/CodeScanningReason", description: Required to dismiss. }
    dismissed_comment: { type: [string, "null"], maxLength: 280 }

CodeScanningAnalysis:
  type: object
  required:
    - id
    - url
    - ref
    - commit_sha
    - analysis_key
    - environment
    - category
    - error
    - warning
    - created_at
    - results_count
    - rules_count
    - sarif_id
    - tool
    - deletable
  properties:
    id: { type: integer }
    url: *url
    ref: { type: string }
    commit_sha: { type: string }
    analysis_key: *key
    environment: *environment
    category: *category
    error: { type: string, description: "Always empty, as an upload that fails leaves no analysis." }
    warning: { type: string, description: "Says how many results were left out, if there were too many." }
    created_at: *time
    results_count: { type: integer }
    rules_count: { type: integer }
    sarif_id: { type: string }
    tool: { $ref: "#/CodeScanningTool" }
    deletable: { type: boolean, description: "It is the latest of its ref, tool and category." }

CodeScanningDeletion:
  type: object
  required: [next_analysis_url, confirm_delete_url]
  properties:
    next_analysis_url:
      type: [string, "null"]
      format: uri
      description: The analysis that can be deleted next, unless that is the only one left.
    confirm_delete_url:
      type: [string, "null"]
      format: uri
      description: The same with `confirm_delete`, and also for the only one left.

SarifLog:
  type: object
  description: A SARIF 2.1.0 log with one run.
  required: [$schema, version, runs]
  properties:
    $schema: { type: string }
    version: { type: string }
    runs:
      type: array
      items:
        type: object
        required: [tool, results]
        properties:
          tool:
            type: object
            properties:
              driver:
                type: object
                properties:
                  name: { type: string }
                  version: { type: string }
                  guid: { type: string }
                  rules: { type: array, items: { $ref: "#/SarifRule" } }
          automationDetails: { type: object, properties: { id: { type: string } } }
          results: { type: array, items: { $ref: "#/SarifResult" } }

SarifText: { type: object, properties: { text: { type: string }, markdown: { type: string } } }

SarifRule:
  type: object
  properties:
    id: { type: string }
    name: { type: string }
    shortDescription: { $ref: "#/SarifText" }
    fullDescription: { $ref: "#/SarifText" }
    help: { $ref: "#/SarifText" }
    helpUri: { type: string }
    properties: { type: object, properties: { tags: { type: array, items: { type: string } } } }

SarifResult:
  type: object
  properties:
    ruleId: { type: string }
    ruleIndex: { type: integer }
    level: { $ref: "#/CodeScanningLevel" }
    message: { $ref: "#/SarifText" }
    locations:
      type: array
      items:
        type: object
        properties:
          physicalLocation:
            type: object
            properties:
              artifactLocation: { type: object, properties: { uri: { type: string } } }
              region:
                type: object
                properties:
                  startLine: { type: integer }
                  endLine: { type: integer }
                  startColumn: { type: integer }
                  endColumn: { type: integer }
    properties:
      type: object
      properties:
        security-severity: { type: string, description: The least score of its level. }
        github/alertNumber: { type: integer }
        github/alertUrl: { type: string }

NewSarifUpload:
  type: object
  required: [commit_sha, ref, sarif]
  properties:
    commit_sha: { type: string, pattern: "^[0-9a-fA-F]{40}$", description: The commit that was scanned. }
    ref:
      type: string
      pattern: "^refs/(heads|tags|pull)/.+$"
      maxLength: 1000
      description: A whole ref, such as `refs/heads/main`, `refs/pull/7/head` or `refs/pull/7/merge`.
    sarif: { type: string, description: "The file, compressed with gzip and then encoded as Base64." }
    checkout_uri:
      type: string
      maxLength: 1000
      description: Where the repository was checked out, as in `file:///work/widgets`. It is taken off absolute paths.
    tool_name: { type: string, maxLength: 255, description: For a run that names no tool. Without it that is `API`. }

SarifReceipt:
  type: object
  required: [id, url]
  properties:
    id: { type: string }
    url: *url

SarifStatus:
  type: object
  required: [processing_status, analyses_url, errors]
  properties:
    processing_status: { type: string, enum: [pending, complete, failed] }
    analyses_url: { type: [string, "null"], format: uri, description: Set once it is complete. }
    errors: { type: [array, "null"], items: { type: string }, description: Why it failed. }
