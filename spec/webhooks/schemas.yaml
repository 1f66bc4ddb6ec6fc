HookEvents:
  type: array
  maxItems: 200
  description: Names of events, or `*` for all. A name that this server never sends is kept all the same.
  items: { type: string, pattern: "^([*]|[a-z][a-z0-9_]{0,63})$" }

HookConfigInput:
  type: object
  properties:
    url: { type: string, maxLength: 2048, description: An http or https URL. A new webhook needs one. }
    content_type:
      type: string
      enum: [json, form]
      description: With `form`, which a new webhook starts with, the JSON is sent in the field `payload`.
    secret:
      type: string
      maxLength: 1024
      description: The key of the signatures. An empty text removes it, and `********` leaves it as it is.
    username:
      type: string
      maxLength: 255
      pattern: "^[^:]*$"
      description: With `password`, it is sent as Basic authentication. An empty text removes it.
    password:
      type: string
      maxLength: 1024
      description: Changed like `secret`. A `url` with another scheme, host or port removes it, unless it is sent again.
    insecure_ssl:
      description: With 1, the receiver's certificate is not checked.
      oneOf: [{ type: string, enum: ["0", "1"] }, { type: integer, minimum: 0, maximum: 1 }, { type: boolean }]

HookConfig:
  type: object
  required: [url, content_type, insecure_ssl]
  properties:
    url: { type: string }
    content_type: { type: string, enum: [json, form] }
    insecure_ssl: { type: string, enum: ["0", "1"] }
    secret: { type: string, enum: ["********"], description: Present if there is a secret. }
    username: { type: string }
    password: { type: string, enum: ["********"], description: Present if there is a password. }

NewHook:
  type: object
  required: [config]
  properties:
    name: { type: string, enum: [web] }
    config: { $ref: "#/HookConfigInput" }
    events: { $ref: "#/HookEvents", description: "Names of events, or `*` for all. Without it, `push` alone." }
    active: { type: boolean, default: true }

HookChanges:
  type: object
  properties:
    config: { $ref: "#/HookConfigInput" }
    events: { $ref: "#/HookEvents" }
    add_events: { $ref: "#/HookEvents" }
    remove_events: { $ref: "#/HookEvents" }
    active: { type: boolean }

OrgHook:
  type: object
  required: [type, id, name, active, events, config, url, ping_url, deliveries_url, created_at, updated_at]
  properties:
    type: { type: string, enum: [Organization, Repository] }
    id: { type: integer }
    name: { type: string, enum: [web] }
    active: { type: boolean, description: Whether events are sent. }
    events: { $ref: "#/HookEvents" }
    config: { $ref: "#/HookConfig" }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    ping_url: { $ref: "../shared/schemas.yaml#/Url" }
    deliveries_url: { $ref: "../shared/schemas.yaml#/Url" }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

RepoHook:
  allOf:
    - $ref: "#/OrgHook"
    - type: object
      required: [test_url, last_response]
      properties:
        test_url: { $ref: "../shared/schemas.yaml#/Url" }
        last_response:
          type: object
          description: How the latest delivery ended.
          required: [code, status, message]
          properties:
            code: { type: [integer, "null"] }
            status: { type: string, enum: [unused, active, misconfigured, connection_error] }
            message: { type: [string, "null"] }

HookDeliverySummary:
  type: object
  required:
    [
      id,
      guid,
      delivered_at,
      redelivery,
      duration,
      status,
      status_code,
      event,
      action,
      installation_id,
      repository_id,
      throttled_at,
    ]
  properties:
    id: { type: integer }
    guid: { type: string, format: uuid, description: A redelivery has that of the original. }
    delivered_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    redelivery: { type: boolean }
    duration: { type: number, description: In seconds. }
    status: { type: string, description: "`OK`, or what went wrong." }
    status_code: { type: integer, description: "The receiver's status, or 0 if it gave none." }
    event: { type: string }
    action: { type: [string, "null"] }
    installation_id: { type: [integer, "null"], description: Set for a delivery to an app. }
    repository_id: { type: [integer, "null"] }
    throttled_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }

HookDelivery:
  allOf:
    - $ref: "#/HookDeliverySummary"
    - type: object
      required: [url, request, response]
      properties:
        url: { type: string, description: Where it was sent. }
        request:
          type: object
          required: [headers, payload]
          properties:
            headers: { type: object, additionalProperties: { type: string } }
            payload: { type: object, additionalProperties: { description: Any JSON value. } }
        response:
          type: object
          required: [headers, payload]
          properties:
            headers: { type: object, additionalProperties: { type: string } }
            payload: { type: [string, "null"], description: "The first 16 KiB of the body, or null without an answer." }
