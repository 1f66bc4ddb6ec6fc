/organizations:
  get:
    operationId: listOrgs
    summary: List all organizations
    description: Oldest first.
    tags: [Organizations]
    x-source: inferred
    x-access: &open { tokens: any, role: none, public: true }
    parameters:
      - $ref: "../shared/parameters.yaml#/SinceId"
      - $ref: "../shared/parameters.yaml#/PerPage"
    responses:
      "200": { $ref: "./responses.yaml#/OrganizationList" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/orgs/{org}:
  get:
    operationId: getOrg
    summary: Get an organization
    description: An owner also gets the settings, with the `read:org` scope or Administration (read).
    tags: [Organizations]
    x-source: inferred
    x-access: *open
    parameters:
      - $ref: "../shared/parameters.yaml#/Org"
    responses:
      "200":
        description: The organization.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Organization" }
            example: { $ref: "./examples.yaml#/AcmeProfile" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  patch:
    operationId: updateOrg
    summary: Change an organization's profile and settings
    description: >
      Only the fields that are sent change, and an empty text or null clears one. Unlike on GitHub, this also sets the
      `members_can_*` privileges that GitHub changes only on its settings pages, and the `repo` scope is not enough.
      Where a privilege is off, installed apps may still do what owners may. The settings for projects and pages are
      only stored.
    tags: [Organization settings]
    x-source: inferred
    x-access: &administer
      tokens: any
      scopes: [admin:org]
      permissions: { allOf: [{ organization_administration: write }] }
      role: org-owner
    parameters:
      - $ref: "../shared/parameters.yaml#/Org"
    requestBody:
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/OrganizationChanges" }
          example: { billing_email: billing@example.com, default_repository_permission: none }
    responses:
      "200":
        description: The organization as it is now.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Organization" }
            example: { $ref: "./examples.yaml#/AcmeProfile" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: deleteOrg
    summary: Delete an organization
    description: >
      Its repositories, teams, secrets, migrations and apps, and the tokens that were granted on it, are gone when the
      answer arrives, and its login is free. This cannot be undone. Members keep their accounts and public forks, and
      their private forks are suspended. Whoever belonged to the enterprise only through this organization loses their
      enterprise roles.
    tags: [Organization settings]
    x-source: inferred
    x-access: *administer
    parameters:
      - $ref: "../shared/parameters.yaml#/Org"
    responses:
      "202":
        description: The organization was deleted.
        content:
          application/json:
            schema: { $ref: "../shared/schemas.yaml#/Empty" }
            example: {}
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/admin/organizations:
  post:
    operationId: createOrg
    summary: Create an organization
    tags: [Organizations]
    x-source: inferred
    x-access: { tokens: [classic], scopes: [site_admin, admin:enterprise], role: site-admin }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewOrganization" }
          example: { login: initech, admin: bo, profile_name: Initech }
    responses:
      "201":
        description: The new organization.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/OrganizationSummary" }
            example: { $ref: "./examples.yaml#/Initech" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/user/orgs:
  get:
    operationId: listOwnOrgs
    summary: List the caller's organizations
    description: A token with fine-grained permissions gets only the organizations that it was granted.
    tags: [Organizations]
    x-source: inferred
    x-access: { tokens: users, scopes: [read:org, repo, user], role: none }
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": { $ref: "./responses.yaml#/OrganizationList" }
      "401": { $ref: "../shared/responses.yaml#/Unauthorized" }

/users/{username}/orgs:
  get:
    operationId: listUserOrgs
    summary: List a user's public memberships
    tags: [Organizations]
    x-source: inferred
    x-access: *open
    parameters:
      - $ref: "../shared/parameters.yaml#/Username"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": { $ref: "./responses.yaml#/OrganizationList" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
