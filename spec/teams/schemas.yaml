FullTeam:
  allOf:
    - $ref: "../organizations/schemas.yaml#/Team"
    - type: object
      required: [members_count, repos_count, created_at, updated_at, organization]
      properties:
        members_count: { type: integer, description: "Its members and those of the teams below it, each counted once." }
        repos_count: { type: integer, description: Its own and inherited repositories that the caller may see. }
        created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
        updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
        organization: { $ref: "../organizations/schemas.yaml#/Organization" }

TeamName:
  type: string
  description: The slug is made from it. No two teams of an organization share a slug.
  minLength: 1
  maxLength: 255

TeamSettings:
  type: object
  properties:
    description: { type: [string, "null"], maxLength: 1024 }
    privacy:
      type: string
      description: Every member of the organization sees a closed team. A secret one can have no parent and no child.
      enum: [secret, closed]
    notification_setting:
      type: string
      description: Whether a mention of the team notifies its members.
      enum: [notifications_enabled, notifications_disabled]
    permission:
      type: string
      description: The role that the team gets on a repository when none is named.
      enum: [pull, push, admin]
    parent_team_id:
      type: [integer, "null"]
      description: The team above this one, or null for none. To name a new parent, the caller must maintain it.

TeamChanges:
  allOf:
    - $ref: "#/TeamSettings"
    - type: object
      properties:
        name: { $ref: "#/TeamName" }

NewTeam:
  allOf:
    - $ref: "#/TeamSettings"
    - type: object
      required: [name]
      properties:
        name: { $ref: "#/TeamName" }
        maintainers:
          type: array
          description: Logins of members of the organization.
          maxItems: 1000
          items: { type: string }
        repo_names:
          type: array
          description: Repositories of the organization that the caller administers, each as `owner/name`.
          maxItems: 1000
          items: { type: string }

TeamRole: { type: string, enum: [member, maintainer] }

TeamMembership:
  type: object
  required: [url, role, state]
  properties:
    url: { $ref: "../shared/schemas.yaml#/Url" }
    role: { $ref: "#/TeamRole", description: An owner of the organization is always shown as a maintainer. }
    state:
      type: string
      description: "`pending` until the user accepts the invitation to the organization."
      enum: [active, pending]

TeamMembershipInput:
  type: object
  properties:
    role: { $ref: "#/TeamRole", default: member }

TeamRepository:
  description: A repository whose `permissions` and `role_name` are the team's, not the caller's.
  allOf:
    - $ref: "../repositories/schemas.yaml#/Repository"
    - type: object
      required: [role_name]
      properties:
        role_name: { $ref: "../collaborators/schemas.yaml#/RoleName" }

TeamGrant:
  type: object
  properties:
    permission: { $ref: "../collaborators/schemas.yaml#/CollaboratorRole" }
