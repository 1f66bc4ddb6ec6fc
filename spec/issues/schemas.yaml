OptionalUser:
  description: Null if there is none, or once the account is deleted.
  oneOf: [{ $ref: "../users/schemas.yaml#/SimpleUser" }, { type: "null" }]

IssueState: { type: string, enum: [open, closed] }
IssueStateReason: { type: [string, "null"], enum: [completed, not_planned, duplicate, reopened, null] }
LabelName: { type: string, minLength: 1, maxLength: 50, x-validation: { resource: Label, field: name, code: invalid } }
LockReason: { type: string, enum: [off-topic, too heated, resolved, spam] }
ActiveLockReason:
  oneOf: [{ $ref: "#/LockReason" }, { type: "null" }]

LabelList:
  type: array
  description: Names, in any case. One that the repository lacks becomes a new label.
  maxItems: 100
  items:
    oneOf:
      - $ref: "#/LabelName"
      - { type: object, required: [name], properties: { name: { $ref: "#/LabelName" } } }

Label:
  type: object
  required: [id, node_id, url, name, color, default, description]
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    name: { type: string }
    color: { type: string, description: Six hexadecimal digits. }
    default: { type: boolean, description: It has the name of a label that a repository starts with. }
    description: { type: [string, "null"] }

Milestone:
  type: object
  required:
    [
      id,
      node_id,
      url,
      html_url,
      labels_url,
      number,
      state,
      title,
      description,
      creator,
      open_issues,
      closed_issues,
      due_on,
      closed_at,
      created_at,
      updated_at,
    ]
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    html_url: { $ref: "../shared/schemas.yaml#/Url" }
    labels_url: { $ref: "../shared/schemas.yaml#/Url" }
    number: { type: integer }
    state: { $ref: "#/IssueState" }
    title: { type: string }
    description: { type: [string, "null"] }
    creator: { $ref: "#/OptionalUser" }
    open_issues: { type: integer, description: Pull requests count too. }
    closed_issues: { type: integer }
    due_on: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }
    closed_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

OptionalMilestone:
  oneOf: [{ $ref: "#/Milestone" }, { type: "null" }]

Issue:
  type: object
  required:
    [
      id,
      node_id,
      url,
      repository_url,
      labels_url,
      comments_url,
      events_url,
      timeline_url,
      html_url,
      number,
      state,
      state_reason,
      title,
      body,
      user,
      labels,
      assignee,
      assignees,
      milestone,
      type,
      locked,
      active_lock_reason,
      comments,
      author_association,
      performed_via_app,
      reactions,
      closed_by,
      closed_at,
      created_at,
      updated_at,
    ]
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    repository_url: { $ref: "../shared/schemas.yaml#/Url" }
    labels_url: { $ref: "../shared/schemas.yaml#/UrlTemplate" }
    comments_url: { $ref: "../shared/schemas.yaml#/Url" }
    events_url: { $ref: "../shared/schemas.yaml#/Url" }
    timeline_url: { $ref: "../shared/schemas.yaml#/Url" }
    html_url: { $ref: "../shared/schemas.yaml#/Url" }
    number: { type: integer }
    state: { $ref: "#/IssueState" }
    state_reason: { $ref: "#/IssueStateReason" }
    title: { type: string }
    body: { type: [string, "null"], x-markdown: true }
    user: { $ref: "#/OptionalUser" }
    labels: { type: array, items: { $ref: "#/Label" } }
    assignee: { $ref: "#/OptionalUser" }
    assignees: { type: array, items: { $ref: "../users/schemas.yaml#/SimpleUser" } }
    milestone: { $ref: "#/OptionalMilestone" }
    type:
      oneOf: [{ $ref: "../issue-types/schemas.yaml#/IssueType" }, { type: "null" }]
    parent_issue_url: { $ref: "../shared/schemas.yaml#/Url", description: Only on a sub-issue. }
    sub_issues_summary:
      type: object
      description: Not on a pull request. A sub-issue is completed once it is closed, for any reason.
      required: [total, completed, percent_completed]
      properties: { total: { type: integer }, completed: { type: integer }, percent_completed: { type: integer } }
    issue_dependencies_summary:
      type: object
      description: Not on a pull request. Only the totals count closed issues.
      required: [blocked_by, blocking, total_blocked_by, total_blocking]
      properties:
        blocked_by: { type: integer }
        blocking: { type: integer }
        total_blocked_by: { type: integer }
        total_blocking: { type: integer }
    locked: { type: boolean }
    active_lock_reason: { $ref: "#/ActiveLockReason" }
    draft: { type: boolean, description: Only on a pull request. }
    pull_request:
      type: object
      description: Only on a pull request.
      required: [url, html_url, diff_url, patch_url, merged_at]
      properties:
        url: { $ref: "../shared/schemas.yaml#/Url" }
        html_url: { $ref: "../shared/schemas.yaml#/Url" }
        diff_url: { $ref: "../shared/schemas.yaml#/Url" }
        patch_url: { $ref: "../shared/schemas.yaml#/Url" }
        merged_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }
    comments: { type: integer }
    author_association: { $ref: "../shared/schemas.yaml#/AuthorAssociation" }
    performed_via_app: { $ref: "../apps/schemas.yaml#/PerformedVia", x-github-name: performed_via_github_app }
    reactions: { $ref: "../reactions/schemas.yaml#/ReactionRollup" }
    closed_by: { $ref: "#/OptionalUser" }
    closed_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

IssueWithRepository:
  allOf:
    - $ref: "#/Issue"
    - type: object
      required: [repository]
      properties:
        repository: { $ref: "../repositories/schemas.yaml#/Repository" }

NewLock:
  type: object
  properties:
    lock_reason: { $ref: "#/ActiveLockReason" }

IssueInput:
  type: object
  properties:
    body: { type: [string, "null"], maxLength: 65536 }
    labels: { $ref: "#/LabelList" }
    milestone:
      description: A milestone's number, or null for none.
      oneOf: [{ type: integer }, { type: string, maxLength: 100 }, { type: "null" }]
    type:
      type: [string, "null"]
      maxLength: 64
      description: >
        The name of one of the organization's enabled issue types, or null for none. It is dropped for a pull request,
        and in a user's repository.
    assignee: { type: [string, "null"], description: "One login, if `assignees` is left out." }
    assignees:
      type: array
      description: The logins of users who can be assigned.
      maxItems: 10
      items: { type: string }

NewIssue:
  allOf:
    - $ref: "#/IssueInput"
    - type: object
      required: [title]
      properties:
        title: { type: string, minLength: 1, maxLength: 256 }

IssueChanges:
  allOf:
    - $ref: "#/IssueInput"
    - type: object
      properties:
        title: { type: string, minLength: 1, maxLength: 256 }
        state: { $ref: "#/IssueState" }
        state_reason: { $ref: "#/IssueStateReason" }
