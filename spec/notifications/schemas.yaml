NotificationReason:
  type: string
  enum:
    [
      assign,
      author,
      ci_activity,
      comment,
      invitation,
      manual,
      mention,
      review_requested,
      security_alert,
      state_change,
      subscribed,
      team_mention,
    ]

Thread:
  type: object
  required: [id, repository, subject, reason, unread, updated_at, last_read_at, url, subscription_url]
  properties:
    id: { type: string }
    repository: { $ref: "../repositories/schemas.yaml#/Repository" }
    subject:
      type: object
      required: [title, url, latest_comment_url, type]
      properties:
        title: { type: string }
        url:
          {
            $ref: "../shared/schemas.yaml#/Url",
            description: "The issue, pull request, commit or release. For another type, the repository.",
          }
        latest_comment_url:
          { $ref: "../shared/schemas.yaml#/Url", description: The same as `url` if there is no comment. }
        type:
          {
            type: string,
            enum: [Issue, Commit, RepositoryInvitation, CheckSuite, PullRequest, Release, RepositoryAdvisory],
          }
    reason: { $ref: "#/NotificationReason" }
    unread: { type: boolean }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    last_read_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    subscription_url: { $ref: "../shared/schemas.yaml#/Url" }

ThreadSubscription:
  type: object
  required: [subscribed, ignored, reason, created_at, url, thread_url]
  properties:
    subscribed: { type: boolean }
    ignored: { type: boolean }
    reason: { $ref: "#/NotificationReason" }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    thread_url: { $ref: "../shared/schemas.yaml#/Url" }

ThreadChoice:
  type: object
  properties:
    ignored: { type: boolean, description: Blocks every notification from the thread., default: false }

ReadMark:
  type: object
  properties:
    last_read_at:
      { $ref: "../shared/schemas.yaml#/Timestamp", description: Threads updated after this time are left as they are. }
    read: { type: boolean, description: False marks them as unread., default: true }

NewNotification:
  type: object
  required: [username, reason, title]
  properties:
    username: { type: string, description: A user who has a role on the repository. }
    reason: { type: string, enum: [ci_activity, review_requested] }
    title: { type: string, minLength: 1, maxLength: 256 }
