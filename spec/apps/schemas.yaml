# Generation adds the `x-github-values` of shared/permissions.yaml to the schema of this name.
PermissionName: { type: string, description: A name from the permission index. }

GrantedPermissions:
  type: object
  description: Each permission with its level; only a few have `admin`. Metadata (read) comes with every grant.
  propertyNames: { $ref: "#/PermissionName" }
  additionalProperties: { type: string, enum: [read, write, admin] }

RepositoryNames:
  type: array
  description: Names of the account's repositories, with or without the owner.
  maxItems: 500
  items: { type: string }

InstallationReach: { type: string, enum: [all, selected] }

CallbackUrls:
  type: array
  description: The http or https URLs to which the OAuth web flow may send a user back.
  items: { type: string }

AppEvents:
  type: array
  description: The webhook events that the app subscribes to. Each needs its permission, which Webhooks lists.
  maxItems: 200
  items: { type: string, maxLength: 100 }

AppSummary:
  type: object
  required:
    - id
    - slug
    - node_id
    - client_id
    - owner
    - name
    - description
    - external_url
    - html_url
    - permissions
    - events
    - created_at
    - updated_at
  properties:
    id: { type: integer }
    slug: { type: string }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    client_id: { type: string }
    owner: { $ref: "../users/schemas.yaml#/SimpleUser" }
    name: { type: string }
    description: { type: [string, "null"] }
    external_url: { $ref: "../shared/schemas.yaml#/Url" }
    html_url: { $ref: "../shared/schemas.yaml#/Url" }
    permissions: { $ref: "#/GrantedPermissions" }
    events: { $ref: "#/AppEvents" }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

App:
  allOf:
    - $ref: "#/AppSummary"
    - type: object
      required: [installations_count]
      properties:
        installations_count: { type: integer }

ConvertedApp:
  allOf:
    - $ref: "#/App"
    - type: object
      required: [client_secret, webhook_secret, pem]
      properties:
        client_secret: { type: string }
        webhook_secret: { type: [string, "null"], description: Null if the manifest has no `hook_attributes`. }
        pem: { type: string, description: "The private key, as PKCS#1 in PEM." }

PerformedVia:
  description: The app through whose token it was made, if any.
  oneOf: [{ $ref: "#/AppSummary" }, { type: "null" }]

Installation:
  type: object
  required:
    - id
    - account
    - repository_selection
    - access_tokens_url
    - repositories_url
    - html_url
    - app_id
    - app_slug
    - client_id
    - target_id
    - target_type
    - permissions
    - events
    - single_file_name
    - suspended_by
    - suspended_at
    - created_at
    - updated_at
  properties:
    id: { type: integer }
    account: { $ref: "../users/schemas.yaml#/SimpleUser" }
    repository_selection: { $ref: "#/InstallationReach" }
    access_tokens_url: { $ref: "../shared/schemas.yaml#/Url" }
    repositories_url: { $ref: "../shared/schemas.yaml#/Url" }
    html_url: { $ref: "../shared/schemas.yaml#/Url" }
    app_id: { type: integer }
    app_slug: { type: string }
    client_id: { type: string }
    target_id: { type: integer, description: The account's id. }
    target_type: { type: string, description: "`User` or `Organization`." }
    permissions: { $ref: "#/GrantedPermissions" }
    events: { $ref: "#/AppEvents" }
    single_file_name: { type: [string, "null"], description: Always null. }
    has_multiple_single_files: { type: boolean }
    single_file_paths: { type: array, items: { type: string }, description: "Empty, as an app names no single files." }
    suspended_by:
      description: The app's bot, while the installation is suspended.
      oneOf: [{ $ref: "../users/schemas.yaml#/SimpleUser" }, { type: "null" }]
    suspended_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

InstallationTokenLimits:
  type: object
  properties:
    repositories: { $ref: "#/RepositoryNames" }
    repository_ids: { type: array, description: Added to `repositories`., maxItems: 500, items: { type: integer } }
    permissions: { $ref: "#/GrantedPermissions" }

InstallationToken:
  type: object
  required: [token, expires_at, permissions, repository_selection]
  properties:
    token: { type: string, description: Shown only here. }
    expires_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    permissions: { $ref: "#/GrantedPermissions" }
    repository_selection: { $ref: "#/InstallationReach" }
    repositories:
      type: array
      description: Present if the request named repositories.
      items: { $ref: "../repositories/schemas.yaml#/Repository" }

InstallationRepositories:
  type: object
  required: [total_count, repository_selection, repositories]
  properties:
    total_count: { type: integer }
    repository_selection: { $ref: "#/InstallationReach" }
    repositories: { type: array, items: { $ref: "../repositories/schemas.yaml#/Repository" } }

InstallationInput:
  type: object
  required: [repositories]
  properties:
    repositories:
      description: "`all` includes the repositories that the account gets later."
      oneOf: [{ type: string, enum: [all] }, { $ref: "#/RepositoryNames" }]

NewApp:
  type: object
  required: [slug, owner]
  properties:
    slug: { type: string, description: "Its bot's login is the slug with `[bot]` after it." }
    owner: { type: string, description: The login of a user or an organization. }
    name: { type: string, description: The slug by default., minLength: 1, maxLength: 255 }
    permissions: { $ref: "#/GrantedPermissions" }
    callback_urls: { $ref: "#/CallbackUrls" }
    setup_url:
      { type: string, maxLength: 2048, description: Where a user is sent after installing the app on its page. }
    events: { $ref: "#/AppEvents" }
    webhook:
      type: object
      description: Where the app's events are sent, as JSON. It is pinged at once.
      required: [url]
      properties:
        url: { type: string, maxLength: 2048 }
        secret: { type: string, maxLength: 1024, description: The key of the signatures. }
    public_key:
      type: string
      description: RSA of at least 2048 bits, as SPKI, PKCS#1 or a certificate in PEM. Without it a pair is generated.
      maxLength: 20000

AppRegistration:
  type: object
  required: [id, slug, owner, name, permissions, events, callback_urls, client_id, client_secret]
  properties:
    id: { type: integer }
    slug: { type: string }
    owner: { type: string }
    name: { type: string }
    permissions: { $ref: "#/GrantedPermissions" }
    events: { $ref: "#/AppEvents" }
    callback_urls: { $ref: "#/CallbackUrls" }
    client_id: { type: string }
    client_secret: { type: string, description: Shown only here. }
    private_key: { type: string, description: "PKCS#1 in PEM, if the pair was generated. Shown only here." }

NewOAuthApp:
  type: object
  required: [name, owner]
  properties:
    name: { type: string, minLength: 1, maxLength: 255 }
    owner: { type: string, description: The login of a user or an organization. }
    callback_urls: { $ref: "#/CallbackUrls" }

OAuthAppRegistration:
  type: object
  required: [id, name, owner, callback_urls, client_id, client_secret]
  properties:
    id: { type: integer }
    name: { type: string }
    owner: { type: string }
    callback_urls: { $ref: "#/CallbackUrls" }
    client_id: { type: string }
    client_secret: { type: string, description: Shown only here. }
