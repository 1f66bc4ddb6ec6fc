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
