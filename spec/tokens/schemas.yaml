TokenInput:
  type: object
  properties:
    name: { type: string, description: A note to know it by., maxLength: 255 }
    expires_at:
      type: string
      format: date-time
      description: A time in the future. Without it the token lasts until it is revoked.

NewClassicToken:
  allOf:
    - $ref: "#/TokenInput"
    - type: object
      required: [user]
      properties:
        user: { type: string, description: The login of the user that it acts as. }
        scopes: { type: array, items: { type: string } }

NewFineGrainedToken:
  allOf:
    - $ref: "#/TokenInput"
    - type: object
      required: [user]
      properties:
        user: { type: string, description: The login of the user that it acts as. }
        resource_owner: { type: string, description: "The account that it reaches: an organization, or else the user." }
        repositories: { $ref: "../apps/schemas.yaml#/RepositoryNames" }
        permissions: { $ref: "../apps/schemas.yaml#/GrantedPermissions" }
        approval:
          type: string
          description: Until it is approved, the token reaches only public data.
          enum: [approved, pending, denied]
          default: approved

NewWorkflowToken:
  allOf:
    - $ref: "#/TokenInput"
    - type: object
      required: [repository]
      properties:
        repository: { type: string, description: As `owner/name`. }
        permissions: { $ref: "../apps/schemas.yaml#/GrantedPermissions" }

IssuedToken:
  type: object
  required: [id, token, name, expires_at, created_at]
  properties:
    id: { type: integer }
    token: { type: string, description: Shown only here. }
    name: { type: [string, "null"] }
    scopes: { type: array, description: For a classic token., items: { type: string } }
    permissions: { $ref: "../apps/schemas.yaml#/GrantedPermissions" }
    expires_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

AccessTokenInput:
  type: object
  required: [access_token]
  properties:
    access_token: { type: string, description: A token that the web or device flow gave to this client. }

TokenScope:
  type: object
  required: [access_token]
  properties:
    access_token: { type: string, description: A user token of the app that is not scoped itself. }
    target: { type: string, description: The login of the account where the app is installed. }
    target_id: { type: integer, description: "That account's id, in place of `target`." }
    repositories: { $ref: "../apps/schemas.yaml#/RepositoryNames" }
    repository_ids: { type: array, description: Added to `repositories`., maxItems: 500, items: { type: integer } }
    permissions: { $ref: "../apps/schemas.yaml#/GrantedPermissions" }

ScopedAuthorization:
  allOf:
    - $ref: "../site-admin/schemas.yaml#/Authorization"
    - type: object
      required: [installation]
      properties:
        installation:
          type: object
          description: What the token reaches.
          required: [account, permissions, repository_selection, repositories_url, single_file_name]
          properties:
            account: { $ref: "../users/schemas.yaml#/SimpleUser" }
            permissions: { $ref: "../apps/schemas.yaml#/GrantedPermissions" }
            repository_selection: { $ref: "../apps/schemas.yaml#/InstallationReach" }
            repositories_url: { $ref: "../shared/schemas.yaml#/Url" }
            single_file_name: { type: [string, "null"], description: Always null. }
