IssueEventName:
  type: string
  description: >
    `mentioned` and `subscribed` come as a pair, and their actor is the user who was mentioned. `referenced` tells of a
    pushed commit whose message names the issue. `comment_deleted` is only for someone else's comment.
  enum:
    - labeled
    - unlabeled
    - assigned
    - unassigned
    - milestoned
    - demilestoned
    - renamed
    - locked
    - unlocked
    - closed
    - reopened
    - mentioned
    - subscribed
    - referenced
    - comment_deleted
    - pinned
    - unpinned
    - transferred
    - sub_issue_added
    - sub_issue_removed
    - parent_issue_added
    - parent_issue_removed
    - blocked_by_added
    - blocked_by_removed
    - blocking_added
    - blocking_removed
    - issue_type_added
    - issue_type_changed
    - issue_type_removed
    - merged
    - head_ref_deleted
    - head_ref_restored
    - head_ref_force_pushed
    - base_ref_changed
    - automatic_base_change_succeeded
    - convert_to_draft
    - ready_for_review
    - review_requested
    - review_request_removed
    - review_dismissed
    - auto_merge_enabled
    - auto_squash_enabled
    - auto_rebase_enabled
    - auto_merge_disabled

IssueTypeInEvent:
  type: object
  description: As it was then.
  required: [name, color]
  properties: { name: { type: string }, color: { $ref: "../issue-types/schemas.yaml#/IssueTypeColor" } }

RelatedIssue:
  type: object
  description: As it is now. Only a caller who may read it is shown the event.
  required: [id, number, title, state, state_reason, html_url, repository]
  properties:
    id: { type: integer }
    number: { type: integer }
    title: { type: string }
    state: { $ref: "../issues/schemas.yaml#/IssueState" }
    state_reason: { $ref: "../issues/schemas.yaml#/IssueStateReason" }
    html_url: { $ref: "../shared/schemas.yaml#/Url" }
    repository:
      type: object
      required: [id, name, full_name]
      properties: { id: { type: integer }, name: { type: string }, full_name: { type: string } }

IssueEvent:
  type: object
  description: Each optional field comes only with the events that it describes.
  required: [id, node_id, url, event, actor, commit_id, commit_url, created_at, performed_via_app]
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    event: { $ref: "#/IssueEventName" }
    actor:
      { $ref: "../users/schemas.yaml#/SimpleUser", description: "`ghost`, with the id 0, once the account is deleted." }
    commit_id:
      type: [string, "null"]
      description: The commit that closed or named the issue, that a merge made, or that was force-pushed.
    commit_url: { type: [string, "null"], format: uri }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    performed_via_app: { $ref: "../apps/schemas.yaml#/PerformedVia", x-github-name: performed_via_github_app }
    label:
      type: object
      description: As it was then.
      required: [name, color]
      properties: { name: { type: string }, color: { type: string } }
    milestone:
      type: object
      description: As it was then.
      required: [title]
      properties: { title: { type: string } }
    issue_type: { $ref: "#/IssueTypeInEvent" }
    prev_issue_type: { $ref: "#/IssueTypeInEvent" }
    sub_issue: { $ref: "#/RelatedIssue" }
    parent_issue: { $ref: "#/RelatedIssue" }
    blocked_by: { $ref: "#/RelatedIssue" }
    blocking: { $ref: "#/RelatedIssue" }
    rename:
      type: object
      required: [from, to]
      properties: { from: { type: string }, to: { type: string } }
    assignee:
      { $ref: "../users/schemas.yaml#/SimpleUser", description: "`ghost`, with the id 0, once the account is deleted." }
    assigner:
      { $ref: "../users/schemas.yaml#/SimpleUser", description: "`ghost`, with the id 0, once the account is deleted." }
    lock_reason: { $ref: "../issues/schemas.yaml#/ActiveLockReason" }
    state_reason: { $ref: "../issues/schemas.yaml#/IssueStateReason" }
    review_requester:
      { $ref: "../users/schemas.yaml#/SimpleUser", description: "`ghost`, with the id 0, once the account is deleted." }
    requested_reviewer:
      { $ref: "../users/schemas.yaml#/SimpleUser", description: "`ghost`, with the id 0, once the account is deleted." }
    requested_team: { $ref: "../organizations/schemas.yaml#/Team" }
    dismissed_review:
      type: object
      required: [state, review_id, dismissal_message]
      properties:
        state: { type: string, description: "What it was before: `approved` or `changes_requested`." }
        review_id: { type: integer }
        dismissal_message: { type: [string, "null"] }
        dismissal_commit_id: { type: string, description: The push that made it stale. }

IssueEventWithIssue:
  allOf:
    - $ref: "#/IssueEvent"
    - type: object
      required: [issue]
      properties:
        issue: { $ref: "../issues/schemas.yaml#/Issue" }

TimelineComment:
  allOf:
    - $ref: "../issue-comments/schemas.yaml#/IssueComment"
    - type: object
      required: [event, actor]
      properties:
        event: { type: string, enum: [commented] }
        actor:
          {
            $ref: "../users/schemas.yaml#/SimpleUser",
            description: "`ghost`, with the id 0, once the account is deleted.",
          }

TimelineCommit:
  allOf:
    - $ref: "../git-data/schemas.yaml#/GitCommit"
    - type: object
      required: [event]
      properties:
        event: { type: string, enum: [committed] }

TimelineReview:
  type: object
  required: [event, id, node_id, user, body, state, commit_id, author_association, html_url, pull_request_url, _links]
  properties:
    event: { type: string, enum: [reviewed] }
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    user:
      { $ref: "../users/schemas.yaml#/SimpleUser", description: "`ghost`, with the id 0, once the account is deleted." }
    body: { type: [string, "null"], x-markdown: true }
    state: { type: string, description: "As the review's own, in lower case." }
    commit_id: { type: string }
    submitted_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    author_association: { $ref: "../shared/schemas.yaml#/AuthorAssociation" }
    html_url: { $ref: "../shared/schemas.yaml#/Url" }
    pull_request_url: { $ref: "../shared/schemas.yaml#/Url" }
    _links: { $ref: "../reviews/schemas.yaml#/Review/properties/_links" }

CrossReference:
  type: object
  description: Another issue or pull request has named this one, in its body, a comment or a review. Each is listed once.
  required: [event, actor, source, created_at, updated_at]
  properties:
    event: { type: string, enum: [cross-referenced] }
    actor:
      { $ref: "../users/schemas.yaml#/SimpleUser", description: "`ghost`, with the id 0, once the account is deleted." }
    source:
      type: object
      required: [type, issue]
      properties:
        type: { type: string, enum: [issue] }
        issue: { $ref: "../issues/schemas.yaml#/IssueWithRepository" }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

TimelineItem:
  oneOf:
    - $ref: "#/IssueEvent"
    - $ref: "#/TimelineComment"
    - $ref: "#/TimelineCommit"
    - $ref: "#/TimelineReview"
    - $ref: "#/CrossReference"
