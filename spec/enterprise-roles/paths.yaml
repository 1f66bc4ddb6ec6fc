/enterprises/{enterprise}/enterprise-roles:
  parameters:
    - $ref: "../enterprises/parameters.yaml#/Enterprise"
  get:
    operationId: listEnterpriseRoles
    summary: List an enterprise's roles
    tags: [Enterprise roles]
    x-source: documented
    x-access: &read
      tokens: users
      scopes: ["read:enterprise"]
      permissions: { allOf: [{ enterprise_custom_enterprise_roles: read }] }
      role: enterprise-admin
      orRoleWith: [read_enterprise_custom_enterprise_role, write_enterprise_custom_enterprise_role]
    responses:
      "200":
        description: Every role, oldest first.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/EnterpriseRoleList" }
            example:
              total_count: 2
              roles: [{ $ref: "./examples.yaml#/RoleReader" }, { $ref: "./examples.yaml#/SecurityManager" }]
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/enterprises/{enterprise}/enterprise-roles/teams/{team_slug}:
  parameters:
    - $ref: "../enterprises/parameters.yaml#/Enterprise"
    - $ref: "../enterprises/parameters.yaml#/EnterpriseTeamSlug"
  delete:
    operationId: removeAllEnterpriseRolesFromTeam
    summary: Remove all roles from a team
    description: >
      422 while roles, or team roles, are turned off.
    tags: [Enterprise roles]
    x-source: documented
    x-access: &write
      tokens: users
      scopes: ["admin:enterprise"]
      permissions: { allOf: [{ enterprise_custom_enterprise_roles: write }] }
      role: enterprise-admin
      orRoleWith: [write_enterprise_custom_enterprise_role]
    responses:
      "204": { description: The team has no role. }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/enterprises/{enterprise}/enterprise-roles/teams/{team_slug}/{role_id}:
  parameters:
    - $ref: "../enterprises/parameters.yaml#/Enterprise"
    - $ref: "../enterprises/parameters.yaml#/EnterpriseTeamSlug"
    - $ref: "../enterprises/parameters.yaml#/EnterpriseRoleId"
  put:
    operationId: assignEnterpriseRoleToTeam
    summary: Assign a role to a team
    description: >
      Its members hold the role's permissions at once. 422 while roles, or team roles, are turned off.
    tags: [Enterprise roles]
    x-source: documented
    x-access: *write
    responses:
      "204": { description: The team has the role. }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: removeEnterpriseRoleFromTeam
    summary: Remove a role from a team
    description: >
      422 while roles, or team roles, are turned off.
    tags: [Enterprise roles]
    x-source: documented
    x-access: *write
    responses:
      "204": { description: The team does not have the role. }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/enterprises/{enterprise}/enterprise-roles/users/{username}:
  parameters:
    - $ref: "../enterprises/parameters.yaml#/Enterprise"
    - $ref: "../shared/parameters.yaml#/Username"
  delete:
    operationId: removeAllEnterpriseRolesFromUser
    summary: Remove all roles from a user
    description: >
      Roles held through a team stay. 422 while roles are turned off.
    tags: [Enterprise roles]
    x-source: documented
    x-access: *write
    responses:
      "204": { description: The user has no role of their own. }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/enterprises/{enterprise}/enterprise-roles/users/{username}/{role_id}:
  parameters:
    - $ref: "../enterprises/parameters.yaml#/Enterprise"
    - $ref: "../shared/parameters.yaml#/Username"
    - $ref: "../enterprises/parameters.yaml#/EnterpriseRoleId"
  put:
    operationId: assignEnterpriseRoleToUser
    summary: Assign a role to a user
    description: >
      The user must be an administrator of the enterprise, or a member of one of its organizations or teams. 422 for
      anyone else, and while roles are turned off.
    tags: [Enterprise roles]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: The user has the role. }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: removeEnterpriseRoleFromUser
    summary: Remove a role from a user
    description: >
      The user may still hold it through a team. 422 while roles are turned off.
    tags: [Enterprise roles]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: The role is not assigned to the user. }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/enterprises/{enterprise}/enterprise-roles/{role_id}:
  parameters:
    - $ref: "../enterprises/parameters.yaml#/Enterprise"
    - $ref: "../enterprises/parameters.yaml#/EnterpriseRoleId"
  get:
    operationId: getEnterpriseRole
    summary: Get an enterprise role
    tags: [Enterprise roles]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: The role.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/EnterpriseRole" }
            example: { $ref: "./examples.yaml#/RoleReader" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/enterprises/{enterprise}/enterprise-roles/{role_id}/teams:
  parameters:
    - $ref: "../enterprises/parameters.yaml#/Enterprise"
    - $ref: "../enterprises/parameters.yaml#/EnterpriseRoleId"
  get:
    operationId: listEnterpriseRoleTeams
    summary: List the teams that have a role
    tags: [Enterprise roles]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: The teams, oldest first.
        content:
          application/json:
            schema: { type: array, items: { $ref: "../enterprises/schemas.yaml#/EnterpriseTeam" } }
            example:
              - { $ref: "../enterprises/examples.yaml#/Auditors" }
              - { $ref: "../enterprises/examples.yaml#/Security" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/enterprises/{enterprise}/enterprise-roles/{role_id}/users:
  parameters:
    - $ref: "../enterprises/parameters.yaml#/Enterprise"
    - $ref: "../enterprises/parameters.yaml#/EnterpriseRoleId"
  get:
    operationId: listEnterpriseRoleUsers
    summary: List the users who have a role
    description: >
      Those who have it directly, through a team, or both.
    tags: [Enterprise roles]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: The users in the order of their ids.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/EnterpriseRoleHolder" } }
            example:
              - { $ref: "../users/examples.yaml#/Ada", assignment: direct, inherited_from: [] }
              - $ref: "../users/examples.yaml#/Dee"
                assignment: indirect
                inherited_from: [{ $ref: "../enterprises/examples.yaml#/Auditors" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/ext/enterprises/{enterprise}/roles:
  parameters:
    - $ref: "../enterprises/parameters.yaml#/Enterprise"
  post:
    operationId: createEnterpriseRole
    summary: Create an enterprise role
    tags: [Enterprise roles]
    x-source: extension
    x-access: &admin
      tokens: [classic, oauth]
      scopes: ["admin:enterprise"]
      role: enterprise-admin
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewEnterpriseRole" }
          example:
            name: Security Manager
            description: Looks after the security settings
            permissions: [write_enterprise_security_configuration, read_enterprise_audit_logs]
    responses:
      "201":
        description: The role.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/EnterpriseRole" }
            example: { $ref: "./examples.yaml#/SecurityManager" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/ext/enterprises/{enterprise}/roles/{role_id}:
  parameters:
    - $ref: "../enterprises/parameters.yaml#/Enterprise"
    - $ref: "../enterprises/parameters.yaml#/EnterpriseRoleId"
  delete:
    operationId: deleteEnterpriseRole
    summary: Delete an enterprise role
    tags: [Enterprise roles]
    x-source: extension
    x-access: *admin
    responses:
      "204": { description: The role is gone with its assignments. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
