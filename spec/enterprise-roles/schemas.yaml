EnterpriseRole:
  type: object
  required: [id, name, description, source, permissions, enterprise, created_at, updated_at]
  properties:
    id: { type: integer }
    name: { type: string }
    description: { type: string }
    source: { type: string, enum: [Enterprise] }
    permissions: { type: array, items: { $ref: "#/EnterprisePermission" } }
    enterprise: { $ref: "../enterprises/schemas.yaml#/Enterprise" }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

EnterprisePermission:
  type: string
  enum:
    - read_enterprise_audit_logs
    - read_enterprise_custom_enterprise_role
    - write_enterprise_custom_enterprise_role
    - read_enterprise_security_configuration
    - write_enterprise_security_configuration

EnterpriseRoleList:
  type: object
  required: [total_count, roles]
  properties:
    total_count: { type: integer }
    roles: { type: array, items: { $ref: "#/EnterpriseRole" } }

EnterpriseRoleHolder:
  allOf:
    - $ref: "../users/schemas.yaml#/SimpleUser"
    - type: object
      required: [assignment, inherited_from]
      properties:
        assignment:
          type: string
          description: "`indirect` is through teams alone, and `mixed` is both ways."
          enum: [direct, indirect, mixed]
        inherited_from: { type: array, items: { $ref: "../enterprises/schemas.yaml#/EnterpriseTeam" } }

NewEnterpriseRole:
  type: object
  required: [name, permissions]
  properties:
    name: { type: string, maxLength: 255, description: "Unique in the enterprise, without regard to case." }
    description: { type: string, maxLength: 1024 }
    permissions:
      type: array
      description: Any of the values of a role's `permissions`. A misspelled one is answered with the nearest.
      maxItems: 100
      items: { type: string, maxLength: 255 }
