RoleReader:
  id: 1
  name: Role Reader
  description: ""
  source: Enterprise
  permissions: [read_enterprise_custom_enterprise_role]
  enterprise: { $ref: "../enterprises/examples.yaml#/AcmeCorp" }
  created_at: "2026-01-01T12:00:00Z"
  updated_at: "2026-01-01T12:00:00Z"

SecurityManager:
  id: 2
  name: Security Manager
  description: Looks after the security settings
  source: Enterprise
  permissions: [write_enterprise_security_configuration, read_enterprise_audit_logs]
  enterprise: { $ref: "../enterprises/examples.yaml#/AcmeCorp" }
  created_at: "2026-01-01T12:00:00Z"
  updated_at: "2026-01-01T12:00:00Z"
