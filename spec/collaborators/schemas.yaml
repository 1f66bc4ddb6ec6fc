CollaboratorRole:
  type: string
  description: "`read` is another name for `pull`, and `write` for `push`."
  enum: [pull, triage, push, maintain, admin, read, write]

RoleName: { type: string, enum: [none, read, triage, write, maintain, admin] }

Collaborator:
  allOf:
    - $ref: "../users/schemas.yaml#/SimpleUser"
    - type: object
      required: [permissions, role_name]
      properties:
        permissions: { $ref: "../repositories/schemas.yaml#/RepositoryPermissions" }
        role_name: { $ref: "#/RoleName" }

CollaboratorPermission:
  type: object
  required: [permission, role_name, user]
  properties:
    permission:
      type: string
      description: The role on a coarser scale, where `triage` is `read` and `maintain` is `write`.
      enum: [none, read, write, admin]
    role_name: { $ref: "#/RoleName" }
    user: { $ref: "#/Collaborator" }

CollaboratorGrant:
  type: object
  properties:
    permission: { $ref: "#/CollaboratorRole", default: push }

InvitedRole: { type: string, enum: [read, triage, write, maintain, admin] }

RepositoryInvitation:
  type: object
  required: [id, node_id, repository, invitee, inviter, permissions, created_at, expired, url, html_url]
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    repository: { $ref: "../repositories/schemas.yaml#/MinimalRepository" }
    invitee: { $ref: "../users/schemas.yaml#/SimpleUser" }
    inviter: { $ref: "../users/schemas.yaml#/SimpleUser" }
    permissions: { $ref: "#/InvitedRole" }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    expired: { type: boolean }
    url: { $ref: "../shared/schemas.yaml#/Url", description: Where the invitee accepts or declines. }
    html_url: { $ref: "../shared/schemas.yaml#/Url" }
