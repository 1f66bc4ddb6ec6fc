/orgs/{org}/code-security/configurations:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
  get:
    operationId: listSecurityConfigurations
    summary: List an organization's security configurations
    description: Oldest first.
    tags: [Code security]
    x-source: inferred
    x-access: &read
      tokens: any
      scopes: [read:org]
      permissions: { allOf: [{ organization_administration: read }] }
      role: org-owner
      orRoleWith: [manage_security_products]
    parameters:
      - name: target_type
        in: query
        description: The server has no configurations of its own, so `global` lists none.
        schema: { type: string, enum: [global, all], default: all }
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "./parameters.yaml#/BeforeCursor"
      - $ref: "./parameters.yaml#/AfterCursor"
    responses:
      "200":
        description: A page of configurations.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/SecurityConfiguration" } }
            example: [{ $ref: "./examples.yaml#/Baseline" }, { $ref: "./examples.yaml#/Strict" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: createSecurityConfiguration
    summary: Create a security configuration
    description: >
      Unless the body says otherwise, it is enforced, enables `dependency_graph`, leaves the two products and the two
      alert dismissals `not_set`, and disables the rest.
    tags: [Code security]
    x-source: inferred
    x-access: &write
      tokens: any
      scopes: [write:org]
      permissions: { allOf: [{ organization_administration: write }] }
      role: org-owner
      orRoleWith: [manage_security_products]
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewSecurityConfiguration" }
          example:
            name: Strict
            description: For code that handles payments
            dependency_bot_alerts: enabled
            secret_protection: enabled
            secret_scanning: enabled
            secret_scanning_push_protection: enabled
    responses:
      "201":
        description: The configuration.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/SecurityConfiguration" }
            example: { $ref: "./examples.yaml#/Strict" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/orgs/{org}/code-security/configurations/defaults:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
  get:
    operationId: listSecurityDefaults
    summary: List the configurations that new repositories get
    tags: [Code security]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: At most one for public repositories and one for private ones.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/SecurityDefault" } }
            example:
              - { default_for_new_repos: public, configuration: { $ref: "./examples.yaml#/Baseline" } }
              - { default_for_new_repos: private_and_internal, configuration: { $ref: "./examples.yaml#/Strict" } }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/orgs/{org}/code-security/configurations/detach:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
  delete:
    operationId: detachSecurityConfigurations
    summary: Detach repositories from their configurations
    description: They keep their features as they are.
    tags: [Code security]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [selected_repository_ids]
            properties:
              selected_repository_ids: { type: array, minItems: 1, maxItems: 250, items: { type: integer } }
          example: { selected_repository_ids: [1] }
    responses:
      "204": { description: The repositories have no configuration. }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/orgs/{org}/code-security/configurations/{configuration_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
    - $ref: "./parameters.yaml#/ConfigurationId"
  get:
    operationId: getSecurityConfiguration
    summary: Get a security configuration
    tags: [Code security]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: The configuration.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/SecurityConfiguration" }
            example: { $ref: "./examples.yaml#/Baseline" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  patch:
    operationId: updateSecurityConfiguration
    summary: Update a security configuration
    description: Only the fields that are sent change. The attached repositories follow at once.
    tags: [Code security]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/SecurityConfigurationChanges" }
          example: { secret_scanning_push_protection: enabled }
    responses:
      "200":
        description: The configuration.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/SecurityConfiguration" }
            example: { $ref: "./examples.yaml#/Baseline", secret_scanning_push_protection: enabled }
      "204": { description: The configuration was like that already. }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: deleteSecurityConfiguration
    summary: Delete a security configuration
    description: Its repositories keep their features as they are.
    tags: [Code security]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: The configuration was deleted. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/orgs/{org}/code-security/configurations/{configuration_id}/attach:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
    - $ref: "./parameters.yaml#/ConfigurationId"
  post:
    operationId: attachSecurityConfiguration
    summary: Attach a configuration to repositories
    description: >
      It takes the place of any that they had. The work is done by the time of the 202. A scope such as `all` covers the
      whole organization, whatever the token can see. A repository that is named by its id must be one that the token
      can see, so a classic token needs `repo` to name a private one.
    tags: [Code security]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/SecurityAttachment" }
          example: { scope: selected, selected_repository_ids: [1] }
    responses:
      "202":
        description: The repositories have the configuration.
        content:
          application/json:
            schema: { $ref: "../shared/schemas.yaml#/Empty" }
            example: {}
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/orgs/{org}/code-security/configurations/{configuration_id}/defaults:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
    - $ref: "./parameters.yaml#/ConfigurationId"
  put:
    operationId: setSecurityDefault
    summary: Make a configuration the default for new repositories
    description: Another configuration stays the default for any visibility that this one does not take.
    tags: [Code security]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            properties:
              default_for_new_repos: { $ref: "./schemas.yaml#/SecurityDefaultScope" }
          example: { default_for_new_repos: all }
    responses:
      "200":
        description: What the configuration is now the default for.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/SecurityDefault" }
            example: { $ref: "./examples.yaml#/BaselineForAll" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/orgs/{org}/code-security/configurations/{configuration_id}/repositories:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
    - $ref: "./parameters.yaml#/ConfigurationId"
  get:
    operationId: listConfiguredRepos
    summary: List a configuration's repositories
    description: Oldest first.
    tags: [Code security]
    x-source: inferred
    x-access: *read
    parameters:
      - name: status
        in: query
        description: Only repositories with one of these statuses. Attaching is never under way and never fails.
        explode: false
        schema:
          type: array
          default: [all]
          items:
            type: string
            enum: [all, attached, attaching, detached, removed, enforced, failed, updating, removed_by_enterprise]
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "./parameters.yaml#/BeforeCursor"
      - $ref: "./parameters.yaml#/AfterCursor"
    responses:
      "200":
        description: A page of repositories.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/ConfiguredRepository" } }
            example:
              - { status: enforced, repository: { $ref: "../repositories/examples.yaml#/MinimalWidgets" } }
              - { status: enforced, repository: { $ref: "../repositories/examples.yaml#/MinimalGadgets" } }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/orgs/{org}/{security_product}/{enablement}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
    - name: security_product
      in: path
      required: true
      description: The feature. With any other value the path is not this operation's.
      schema:
        type: string
        enum:
          - dependency_graph
          - dependency_bot_alerts
          - dependency_bot_security_updates
          - advanced_security
          - code_scanning_default_setup
          - secret_scanning
          - secret_scanning_push_protection
        x-github-values:
          dependency_bot_alerts: dependabot_alerts
          dependency_bot_security_updates: dependabot_security_updates
      example: secret_scanning
    - name: enablement
      in: path
      required: true
      description: Which way to switch it.
      schema: { type: string, enum: [enable_all, disable_all] }
      example: enable_all
  post:
    operationId: switchSecurityFeature
    summary: Switch a security feature in all of an organization's repositories
    description: >
      Archived repositories are left out, and so are those whose enforced configuration sets the feature. An unenforced
      configuration gives way, and its repositories become `removed`.
    tags: [Code security]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [write:org, repo]
      permissions: { allOf: [{ organization_administration: write }] }
      role: org-owner
      orRoleWith: [manage_security_products]
    requestBody:
      content:
        application/json:
          schema:
            type: object
            properties:
              query_suite:
                { type: string, enum: [default, extended], description: "Has no effect: the server has no scanner." }
          example: { query_suite: default }
    responses:
      "204": { description: The feature was switched. }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/organizations/{org}/dependency-bot/repository-access:
  x-github-path: /organizations/{org}/dependabot/repository-access
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
  get:
    operationId: getDependencyBotAccess
    summary: List the repositories that the dependency bot may read
    tags: [Code security]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [read:org]
      permissions: { allOf: [{ organization_administration: read }] }
      role: org-owner
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: The default level, and a page of the repositories that were given beyond it.
        content:
          application/json:
            schema:
              type: object
              required: [default_level, accessible_repositories]
              properties:
                default_level: { $ref: "./schemas.yaml#/DependencyBotLevel" }
                accessible_repositories:
                  { type: array, items: { $ref: "../repositories/schemas.yaml#/MinimalRepository" } }
            example:
              default_level: public
              accessible_repositories:
                - { $ref: "../repositories/examples.yaml#/MinimalWidgets" }
                - { $ref: "../repositories/examples.yaml#/MinimalVault" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  patch:
    operationId: updateDependencyBotAccess
    summary: Give the dependency bot repositories, or take them away
    tags: [Code security]
    x-source: inferred
    x-access: &administer
      tokens: any
      scopes: [admin:org]
      permissions: { allOf: [{ organization_administration: write }] }
      role: org-owner
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            properties:
              repository_ids_to_add: { type: array, items: { type: integer } }
              repository_ids_to_remove:
                type: array
                items: { type: integer }
                description: An id that is not in the list is passed over.
          example: { repository_ids_to_add: [1], repository_ids_to_remove: [3] }
    responses:
      "204": { description: The list was changed. }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/organizations/{org}/dependency-bot/repository-access/default-level:
  x-github-path: /organizations/{org}/dependabot/repository-access/default-level
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
  put:
    operationId: setDependencyBotLevel
    summary: Set the dependency bot's default level of access
    tags: [Code security]
    x-source: inferred
    x-access: *administer
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [default_level]
            properties:
              default_level: { $ref: "./schemas.yaml#/DependencyBotLevel" }
          example: { default_level: internal }
    responses:
      "204": { description: The level was set. }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/vulnerability-alerts:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: checkVulnerabilityAlerts
    summary: Check whether a repository has vulnerability alerts on
    description: They are the feature `dependency_bot_alerts`. The answer is 404 while it is off.
    tags: [Code security]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ administration: read }] }
      role: repo-admin
      orRoleWith: [manage_security_products]
    responses:
      "204": { description: The alerts are on. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  put:
    operationId: enableVulnerabilityAlerts
    summary: Turn a repository's vulnerability alerts on
    tags: [Code security]
    x-source: inferred
    x-access: &switchAlerts
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ administration: write }] }
      role: repo-admin
      orRoleWith: [manage_security_products]
    responses:
      "204": { description: The alerts are on. }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: disableVulnerabilityAlerts
    summary: Turn a repository's vulnerability alerts off
    tags: [Code security]
    x-source: inferred
    x-access: *switchAlerts
    responses:
      "204": { description: The alerts are off. }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
