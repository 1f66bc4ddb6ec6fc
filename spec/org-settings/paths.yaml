/orgs/{org}/installations:
  parameters: &org
    - $ref: "../shared/parameters.yaml#/Org"
  get:
    operationId: listOrgInstallations
    summary: List the apps installed on an organization
    tags: [Organization settings]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [read:org]
      permissions: { allOf: [{ organization_administration: read }] }
      role: org-owner
    parameters: &paging
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of installations, oldest first.
        content:
          application/json:
            schema:
              type: object
              required: [total_count, installations]
              properties:
                total_count: { type: integer }
                installations: { type: array, items: { $ref: "../apps/schemas.yaml#/Installation" } }
            example:
              total_count: 2
              installations:
                - $ref: "../apps/examples.yaml#/OnAcme"
                - $ref: "../apps/examples.yaml#/OnAcme"
                  id: 3
                  app_id: 2
                  app_slug: release-bot
                  client_id: Iv23liR7k2mQx9TzB4wd
                  access_tokens_url: https://forge.example/app/installations/3/access_tokens
                  html_url: https://forge.example/organizations/acme/settings/installations/3
      "404": &notFound { $ref: "../shared/responses.yaml#/NotFound" }

/orgs/{org}/interaction-limits:
  parameters: *org
  get:
    operationId: getOrgInteractionLimit
    summary: Get an organization's interaction limit
    tags: [Organization settings]
    x-source: inferred
    x-access: &read
      tokens: any
      scopes: [admin:org]
      permissions: { allOf: [{ organization_administration: read }] }
      role: org-owner
    responses:
      "200":
        description: The limit, or an empty object if none is in force.
        content:
          application/json:
            schema:
              anyOf: [{ $ref: "./schemas.yaml#/InteractionLimit" }, { $ref: "../shared/schemas.yaml#/Empty" }]
            example: &limit { limit: existing_users, origin: organization, expires_at: "2026-01-08T12:00:00Z" }
      "404": *notFound
  put:
    operationId: setOrgInteractionLimit
    summary: Limit who may interact with an organization's public repositories
    description: >
      Limits who may open issues, edit them and comment in the organization's public repositories, and replaces any
      earlier limit. Anyone else gets 422, with the time at which the limit ends. `contributors_only` looks at the
      default branch's latest 2,000 commits, and finds their authors by a verified or no-reply address. `expiry` is
      `one_day` by default. `one_month` is 30 days, and `six_months` is 180.
    tags: [Organization settings]
    x-source: inferred
    x-access: &write { <<: *read, permissions: { allOf: [{ organization_administration: write }] } }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewInteractionLimit" }
          example: { limit: existing_users, expiry: one_week }
    responses:
      "200":
        description: The limit.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/InteractionLimit" }
            example: *limit
      "422": &invalid { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: removeOrgInteractionLimit
    summary: Lift an organization's interaction limit
    tags: [Organization settings]
    x-source: inferred
    x-access: *write
    responses: { "204": { description: No limit is in force. }, "404": *notFound }

/orgs/{org}/secret-scanning/pattern-configurations:
  parameters: *org
  get:
    operationId: getOrgSecretPatterns
    summary: List an organization's settings for secret-scanning patterns
    description: Lists those that were set. Any other pattern has its default.
    tags: [Organization settings]
    x-source: inferred
    x-access: { <<: *read, scopes: [read:org] }
    responses:
      "200":
        description: The settings, in the order in which their patterns were first named.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/SecretPatternConfiguration" }
            example:
              pattern_config_version: "1"
              provider_pattern_overrides:
                - { token_type: CLOUD_API_KEY, default_setting: disabled, setting: disabled }
              custom_pattern_overrides:
                - { token_type: cp_1, custom_pattern_version: v3, default_setting: disabled, setting: disabled }
      "404": *notFound
  patch:
    operationId: updateOrgSecretPatterns
    summary: Set push protection for secret-scanning patterns
    description: >
      Decides which types of secret push protection refuses in the organization's repositories. Alerts are raised either
      way. A pattern that is not named keeps its setting. A `token_type` is an alert's `secret_type` in capitals. Any other
      name is accepted, matches nothing and is listed as `disabled`. So is a custom pattern, as none can be defined.
    tags: [Organization settings]
    x-source: inferred
    x-access: { <<: *write, scopes: [write:org] }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/SecretPatternChanges" }
          example:
            provider_pattern_settings: [{ token_type: CLOUD_API_KEY, push_protection_setting: enabled }]
            custom_pattern_settings:
              [{ token_type: cp_1, custom_pattern_version: v3, push_protection_setting: enabled }]
    responses:
      "200":
        description: The settings were stored.
        content:
          application/json:
            schema:
              type: object
              properties:
                pattern_config_version: { type: string, description: Absent until a pattern is set. }
            example: { pattern_config_version: "1" }
      "409": &conflict { $ref: "../shared/responses.yaml#/Conflict" }

/orgs/{org}/settings/immutable-releases:
  parameters: *org
  get:
    operationId: getImmutableReleases
    summary: Get where an organization requires immutable releases
    description: The policy starts as `none`. It applies to releases that are published from then on.
    tags: [Organization settings]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: The policy.
        content:
          application/json:
            schema:
              type: object
              required: [enforced_repositories]
              properties:
                enforced_repositories: { $ref: "./schemas.yaml#/ImmutableReleasesReach" }
                selected_repositories_url: { $ref: "../shared/schemas.yaml#/Url" }
            example:
              enforced_repositories: selected
              selected_repositories_url: https://forge.example/orgs/acme/settings/immutable-releases/repositories
      "404": *notFound
  put:
    operationId: setImmutableReleases
    summary: Set where an organization requires immutable releases
    description: Repositories can be named only with `selected`, and any other value empties the selection.
    tags: [Organization settings]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [enforced_repositories]
            properties:
              enforced_repositories: { $ref: "./schemas.yaml#/ImmutableReleasesReach" }
              selected_repository_ids: { $ref: "../secrets/schemas.yaml#/SelectedRepositoryIds" }
          example: { enforced_repositories: selected, selected_repository_ids: [1, 3] }
    responses: { "204": { description: The policy was stored. }, "422": *invalid }

/orgs/{org}/settings/immutable-releases/repositories:
  parameters: *org
  get:
    operationId: listImmutableReleaseRepos
    summary: List the repositories selected for immutable releases
    description: Empty unless the policy is `selected`. A private repository needs the `repo` scope.
    tags: [Organization settings]
    x-source: inferred
    x-access: *read
    parameters: *paging
    responses: { "200": { $ref: "../secrets/responses.yaml#/SelectedRepositories" }, "404": *notFound }
  put:
    operationId: setImmutableReleaseRepos
    summary: Replace the repositories selected for immutable releases
    description: The policy must be `selected`. A selected repository that the caller cannot see stays selected.
    tags: [Organization settings]
    x-source: inferred
    x-access:
      &select { <<: *read, permissions: { allOf: [{ organization_administration: write }, { metadata: read }] } }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [selected_repository_ids]
            properties:
              selected_repository_ids: { $ref: "../secrets/schemas.yaml#/SelectedRepositoryIds" }
          example: { selected_repository_ids: [1, 3] }
    responses: { "204": { description: The selection was replaced. }, "409": *conflict }

/orgs/{org}/settings/immutable-releases/repositories/{repository_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
    - $ref: "../shared/parameters.yaml#/RepositoryId"
  put: &addSelected
    operationId: addImmutableReleaseRepo
    summary: Select a repository for immutable releases
    description: The policy must be `selected`. A private repository needs the `repo` scope.
    tags: [Organization settings]
    x-source: inferred
    x-access: *select
    responses: { "204": { description: The repository is selected. }, "409": *conflict }
  delete:
    <<: *addSelected
    operationId: removeImmutableReleaseRepo
    summary: Deselect a repository for immutable releases
    responses: { "204": { description: The repository is not selected. }, "409": *conflict }
