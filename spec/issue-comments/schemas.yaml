Comment:
  type: object
  description: What every kind of comment has.
  required: [id, node_id, url, html_url, body, user, author_association, reactions, created_at, updated_at]
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    html_url: { $ref: "../shared/schemas.yaml#/Url" }
    body: { type: string, x-markdown: true }
    user: { $ref: "../issues/schemas.yaml#/OptionalUser" }
    author_association: { $ref: "../shared/schemas.yaml#/AuthorAssociation" }
    reactions: { $ref: "../reactions/schemas.yaml#/ReactionRollup" }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

IssueComment:
  allOf:
    - $ref: "#/Comment"
    - type: object
      required: [issue_url, performed_via_app]
      properties:
        issue_url: { $ref: "../shared/schemas.yaml#/Url" }
        performed_via_app: { $ref: "../apps/schemas.yaml#/PerformedVia", x-github-name: performed_via_github_app }

NewIssueComment:
  type: object
  required: [body]
  properties:
    body: { type: string, minLength: 1, maxLength: 65536, x-validation: { resource: IssueComment } }
