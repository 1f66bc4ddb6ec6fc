WobbleThread:
  id: "1"
  repository: { $ref: "../repositories/examples.yaml#/Widgets" }
  subject:
    title: The widget wobbles
    url: https://forge.example/repos/acme/widgets/issues/1
    latest_comment_url: https://forge.example/repos/acme/widgets/issues/comments/2
    type: Issue
  reason: mention
  unread: true
  updated_at: "2026-01-01T10:20:00Z"
  last_read_at: null
  url: https://forge.example/notifications/threads/1
  subscription_url: https://forge.example/notifications/threads/1/subscription

BuildThread:
  $ref: "#/WobbleThread"
  id: "4"
  subject:
    title: The build passed on main
    url: https://forge.example/repos/acme/widgets
    latest_comment_url: https://forge.example/repos/acme/widgets
    type: CheckSuite
  reason: ci_activity
  updated_at: "2026-01-01T10:40:00Z"
  url: https://forge.example/notifications/threads/4
  subscription_url: https://forge.example/notifications/threads/4/subscription

WobbleSubscription:
  subscribed: true
  ignored: false
  reason: manual
  created_at: "2026-01-01T10:10:00Z"
  url: https://forge.example/notifications/threads/1/subscription
  thread_url: https://forge.example/notifications/threads/1
