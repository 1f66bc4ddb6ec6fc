Event:
  type: object
  required: [id, type, actor, repo, payload, public, created_at]
  properties:
    id: { type: string }
    type:
      type: string
      enum:
        [
          CommitCommentEvent,
          CreateEvent,
          DeleteEvent,
          ForkEvent,
          IssueCommentEvent,
          IssuesEvent,
          MemberEvent,
          PublicEvent,
          PullRequestEvent,
          PullRequestReviewCommentEvent,
          PullRequestReviewEvent,
          PushEvent,
          ReleaseEvent,
          WatchEvent,
        ]
    actor: { $ref: "#/EventActor" }
    repo:
      type: object
      required: [id, name, url]
      properties:
        id: { type: integer }
        name: { type: string, description: With its owner. }
        url: { $ref: "../shared/schemas.yaml#/Url" }
    org: { $ref: "#/EventActor", description: "The repository's owner, if that is an organization." }
    payload:
      description: It depends on `type`, and is empty for a PublicEvent.
      anyOf:
        - $ref: "#/PushPayload"
        - $ref: "#/RefPayload"
        - $ref: "#/CommitCommentPayload"
        - $ref: "#/PullRequestPayload"
        - $ref: "#/ActionPayload"
        - $ref: "../shared/schemas.yaml#/Empty"
    public: { type: boolean, description: "It happened in public, and the repository is public now." }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

EventActor:
  type: object
  required: [id, login, display_login, avatar_id, url, avatar_url]
  properties:
    id: { type: integer }
    login: { type: string }
    display_login: { type: string, description: "The login, without a bot's suffix." }
    avatar_id: { type: string, description: Always empty., x-github-name: gravatar_id }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    avatar_url: { $ref: "../shared/schemas.yaml#/Url" }

PushPayload:
  type: object
  required: [repository_id, push_id, size, distinct_size, ref, head, before, commits]
  properties:
    repository_id: { type: integer }
    push_id: { type: integer }
    size: { type: integer, description: The number of commits that the branch gained. }
    distinct_size: { type: integer, description: How many of those were on no other branch. }
    ref: { type: string }
    head: { type: string }
    before: { type: string }
    commits:
      type: array
      description: The newest 20, oldest first.
      items:
        type: object
        required: [sha, author, message, distinct, url]
        properties:
          sha: { type: string }
          author:
            type: object
            required: [email, name]
            properties: { email: { type: string }, name: { type: string } }
          message: { type: string, description: The first 1000 characters. }
          distinct: { type: boolean }
          url: { $ref: "../shared/schemas.yaml#/Url" }

RefPayload:
  type: object
  description: Of a CreateEvent or a DeleteEvent. Only the first has `master_branch` and `description`.
  required: [ref, full_ref, ref_type, pusher_type]
  properties:
    ref: { type: [string, "null"], description: Null for a repository. }
    full_ref: { type: [string, "null"] }
    ref_type: { type: string, enum: [repository, branch, tag] }
    pusher_type: { type: string, enum: [user] }
    master_branch: { type: string }
    description: { type: [string, "null"] }

CommitCommentPayload:
  type: object
  required: [action, comment]
  properties:
    action: { type: string, enum: [created] }
    comment: { $ref: "../commit-comments/schemas.yaml#/CommitComment" }

PullRequestPayload:
  type: object
  description: Of the three events about pull requests. The records in it are shown as they are now.
  required: [action, pull_request]
  properties:
    action:
      type: string
      description: "`created` for a review or a review comment."
      enum: [opened, closed, merged, reopened, created]
    number: { type: integer, description: In a PullRequestEvent. }
    comment:
      { $ref: "../review-comments/schemas.yaml#/ReviewComment", description: In a PullRequestReviewCommentEvent. }
    review:
      type: object
      description: In a PullRequestReviewEvent.
      required: [id, node_id, user, body, state, commit_id, html_url, pull_request_url, _links, updated_at]
      properties:
        id: { type: integer }
        node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
        user: { $ref: "../issues/schemas.yaml#/OptionalUser" }
        body: { type: string }
        state: { type: string, description: "As a review's, but in lower case." }
        commit_id: { type: string }
        author_association: { $ref: "../shared/schemas.yaml#/AuthorAssociation" }
        html_url: { $ref: "../shared/schemas.yaml#/Url" }
        pull_request_url: { $ref: "../shared/schemas.yaml#/Url" }
        submitted_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
        updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
        _links:
          type: object
          required: [html, pull_request]
          properties:
            html: { $ref: "../pulls/schemas.yaml#/PullRequestLink" }
            pull_request: { $ref: "../pulls/schemas.yaml#/PullRequestLink" }
    pull_request:
      type: object
      required: [id, number, url, head, base]
      properties:
        id: { type: integer }
        number: { type: integer }
        url: { $ref: "../shared/schemas.yaml#/Url" }
        head: &side
          type: object
          required: [ref, sha, repo]
          properties:
            ref: { type: string }
            sha: { type: string }
            repo:
              type: [object, "null"]
              description: Null for a head repository that is deleted, or that the caller cannot read.
              required: [id, url, name]
              properties:
                { id: { type: integer }, url: { $ref: "../shared/schemas.yaml#/Url" }, name: { type: string } }
        base: *side

ActionPayload:
  type: object
  description: Of the other events. The records in it are shown as they are now.
  required: [action]
  properties:
    action: { type: string, enum: [started, forked, added, opened, closed, reopened, created, published] }
    forkee: { $ref: "../repositories/schemas.yaml#/Repository", description: In a ForkEvent. }
    member: { $ref: "../users/schemas.yaml#/SimpleUser", description: In a MemberEvent. }
    release: { $ref: "../releases/schemas.yaml#/Release", description: In a ReleaseEvent. }
    issue: { $ref: "../issues/schemas.yaml#/Issue", description: In an IssuesEvent or an IssueCommentEvent. }
    comment: { $ref: "../issue-comments/schemas.yaml#/IssueComment", description: In an IssueCommentEvent. }
