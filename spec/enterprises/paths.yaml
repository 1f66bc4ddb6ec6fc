/ext/enterprises:
  post:
    operationId: createEnterprise
    summary: Create an enterprise
    tags: [Enterprises]
    x-source: extension
    x-access:
      tokens: [classic]
      scopes: [site_admin]
      role: site-admin
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewEnterprise" }
          example: { slug: globex-corp, name: Globex Corporation, admins: [cy], organizations: [globex] }
    responses:
      "201":
        description: The enterprise.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/FullEnterprise" }
            example:
              $ref: "./examples.yaml#/GlobexCorp"
              roles_enabled: true
              team_roles_enabled: true
              admins: [cy]
              organizations: [globex]
              teams: []
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/ext/enterprises/{enterprise}:
  parameters:
    - $ref: "./parameters.yaml#/Enterprise"
  get:
    operationId: getEnterprise
    summary: Get an enterprise
    tags: [Enterprises]
    x-source: extension
    x-access: &read
      tokens: [classic, oauth]
      scopes: ["read:enterprise"]
      role: enterprise-admin
    responses:
      "200":
        description: The enterprise.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/FullEnterprise" }
            example:
              $ref: "./examples.yaml#/AcmeCorp"
              roles_enabled: true
              team_roles_enabled: true
              admins: [ada]
              organizations: [acme, initech]
              teams: ["ent:auditors", "ent:security"]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  patch:
    operationId: updateEnterprise
    summary: Update an enterprise
    description: >
      A list that is sent replaces the stored one. To bring an organization in, the caller must also own it or be a
      site administrator. Whoever is no longer in the enterprise loses their roles.
    tags: [Enterprises]
    x-source: extension
    x-access: &write
      tokens: [classic, oauth]
      scopes: ["admin:enterprise"]
      role: enterprise-admin
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/EnterpriseChanges" }
          example: { team_roles_enabled: false, admins: [ada, bo] }
    responses:
      "200":
        description: The enterprise.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/FullEnterprise" }
            example:
              $ref: "./examples.yaml#/AcmeCorp"
              roles_enabled: true
              team_roles_enabled: false
              admins: [ada, bo]
              organizations: [acme, initech]
              teams: ["ent:auditors", "ent:security"]
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/ext/enterprises/{enterprise}/teams:
  parameters:
    - $ref: "./parameters.yaml#/Enterprise"
  post:
    operationId: createEnterpriseTeam
    summary: Create an enterprise team
    tags: [Enterprises]
    x-source: extension
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewEnterpriseTeam" }
          example: { name: Security, members: [bo] }
    responses:
      "201":
        description: The team.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/EnterpriseTeam" }
            example: { $ref: "./examples.yaml#/Security" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/ext/enterprises/{enterprise}/teams/{team_slug}:
  parameters:
    - $ref: "./parameters.yaml#/Enterprise"
    - $ref: "./parameters.yaml#/EnterpriseTeamSlug"
  get:
    operationId: getEnterpriseTeam
    summary: Get an enterprise team
    tags: [Enterprises]
    x-source: extension
    x-access: *read
    responses:
      "200":
        description: The team.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/EnterpriseTeam" }
            example: { $ref: "./examples.yaml#/Auditors" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  delete:
    operationId: deleteEnterpriseTeam
    summary: Delete an enterprise team
    tags: [Enterprises]
    x-source: extension
    x-access: *write
    responses:
      "204": { description: The team is gone with the roles that it gave. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/ext/enterprises/{enterprise}/teams/{team_slug}/members:
  parameters:
    - $ref: "./parameters.yaml#/Enterprise"
    - $ref: "./parameters.yaml#/EnterpriseTeamSlug"
  get:
    operationId: listEnterpriseTeamMembers
    summary: List an enterprise team's members
    tags: [Enterprises]
    x-source: extension
    x-access: *read
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: The members in the order of their ids.
        content:
          application/json:
            schema: { type: array, items: { $ref: "../users/schemas.yaml#/SimpleUser" } }
            example: [{ $ref: "../users/examples.yaml#/Bo" }, { $ref: "../users/examples.yaml#/Dee" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/ext/enterprises/{enterprise}/teams/{team_slug}/members/{username}:
  parameters:
    - $ref: "./parameters.yaml#/Enterprise"
    - $ref: "./parameters.yaml#/EnterpriseTeamSlug"
    - $ref: "../shared/parameters.yaml#/Username"
  put:
    operationId: addEnterpriseTeamMember
    summary: Add a member to an enterprise team
    description: >
      Any user can be added, and is then in the enterprise.
    tags: [Enterprises]
    x-source: extension
    x-access: *write
    responses:
      "204": { description: The user is a member. }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: removeEnterpriseTeamMember
    summary: Remove a member from an enterprise team
    tags: [Enterprises]
    x-source: extension
    x-access: *write
    responses:
      "204": { description: The user is not a member. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
