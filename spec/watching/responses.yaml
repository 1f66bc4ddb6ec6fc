Subscription:
  description: The caller's subscription.
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/Subscription" }
      example:
        subscribed: true
        ignored: false
        reason: null
        created_at: "2026-01-01T10:15:00Z"
        url: https://forge.example/repos/acme/widgets/subscription
        repository_url: https://forge.example/repos/acme/widgets
