OrganizationRole:
  type: object
  required: [id, name, description, base_role, source, permissions, organization, created_at, updated_at]
  properties:
    id: { type: integer }
    name: { type: string }
    description: { type: string }
    base_role:
      type: string
      description: What the role gives on each of the organization's repositories.
      enum: [read, triage, write, maintain, admin]
    source: { type: string, enum: [Predefined] }
    permissions:
      type: array
      description: What the role allows beyond its base role.
      items: { $ref: "#/OrganizationRolePermission" }
    organization: { type: "null", description: A predefined role belongs to no organization. }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

OrganizationRolePermission:
  type: string
  enum: [manage_security_products]

OrganizationRoleList:
  type: object
  required: [total_count, roles]
  properties:
    total_count: { type: integer }
    roles: { type: array, items: { $ref: "#/OrganizationRole" } }

RoleAssignment:
  type: string
  description: "`indirect` is through a team, or a team above this one, and `mixed` is both ways."
  enum: [direct, indirect, mixed]

OrganizationRoleTeam:
  allOf:
    - $ref: "../organizations/schemas.yaml#/Team"
    - type: object
      required: [assignment]
      properties:
        assignment: { $ref: "#/RoleAssignment" }

OrganizationRoleUser:
  allOf:
    - $ref: "../users/schemas.yaml#/SimpleUser"
    - type: object
      required: [assignment, inherited_from]
      properties:
        assignment: { $ref: "#/RoleAssignment" }
        inherited_from:
          type: array
          description: The teams that were given the role, and pass it on to this user.
          items: { $ref: "../organizations/schemas.yaml#/TeamSummary" }
