Review:
  type: object
  required: [id, node_id, user, body, state, commit_id, author_association, html_url, pull_request_url, _links]
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    user:
      { $ref: "../users/schemas.yaml#/SimpleUser", description: "`ghost`, with the id 0, once the account is deleted." }
    body: { type: string, x-markdown: true }
    state: { type: string, enum: [PENDING, COMMENTED, APPROVED, CHANGES_REQUESTED, DISMISSED] }
    commit_id: { type: string, description: The commit that was reviewed. }
    submitted_at: { $ref: "../shared/schemas.yaml#/Timestamp", description: Absent while it is pending. }
    author_association: { $ref: "../shared/schemas.yaml#/AuthorAssociation" }
    html_url: { $ref: "../shared/schemas.yaml#/Url" }
    pull_request_url: { $ref: "../shared/schemas.yaml#/Url" }
    _links:
      type: object
      required: [html, pull_request]
      properties:
        html: { $ref: "../pulls/schemas.yaml#/PullRequestLink" }
        pull_request: { $ref: "../pulls/schemas.yaml#/PullRequestLink" }

ReviewAction: { type: string, enum: [APPROVE, REQUEST_CHANGES, COMMENT] }

ReviewSummary:
  type: string
  maxLength: 65536
  description: A review that does not approve needs this, or a comment.

NewReview:
  type: object
  properties:
    event: { $ref: "#/ReviewAction", description: Without it the review is pending. }
    body: { $ref: "#/ReviewSummary" }
    commit_id: { $ref: "../review-comments/schemas.yaml#/ReviewedCommit" }
    comments:
      type: array
      maxItems: 200
      items:
        allOf:
          - $ref: "../review-comments/schemas.yaml#/ReviewCommentText"
          - $ref: "../review-comments/schemas.yaml#/ReviewCommentPlace"

ReviewThread:
  type: object
  description: A review comment with its replies.
  required: [id, node_id, outdated, resolved, resolved_by, comments, first_comment]
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    outdated: { type: boolean, description: "Its lines have changed, or have left the diff." }
    resolved: { type: boolean }
    resolved_by: { $ref: "../issues/schemas.yaml#/OptionalUser" }
    comments: { type: integer, description: How many it has. }
    first_comment: { $ref: "../review-comments/schemas.yaml#/ReviewComment" }
