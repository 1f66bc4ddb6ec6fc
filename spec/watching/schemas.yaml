Subscription:
  type: object
  required: [subscribed, ignored, reason, created_at, url, repository_url]
  properties:
    subscribed: { type: boolean, description: The user watches the repository. }
    ignored: { type: boolean, description: The user wants no notification from the repository. }
    reason: { type: [string, "null"], description: Null for a subscription that the user made. }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    repository_url: { $ref: "../shared/schemas.yaml#/Url" }

SubscriptionChoice:
  type: object
  properties:
    subscribed: { type: boolean, description: Watch the repository., default: true }
    ignored: { type: boolean, description: Block its notifications. Wins over `subscribed`., default: false }
