/repos/{owner}/{repo}/secret-scanning/alerts:
  parameters: &repo
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listSecretAlerts
    summary: List a repository's secret scanning alerts
    description: The answer is 404 while both `secret_scanning` and `secret_scanning_push_protection` are off.
    tags: [Secret scanning]
    x-source: inferred
    x-access: &read
      tokens: any
      scopes: [security_events, public_repo]
      permissions: { allOf: [{ secret_scanning_alerts: read }] }
      role: repo-admin
      orRoleWith: [manage_security_products]
    parameters: &filters
      - { name: state, in: query, description: Both by default., schema: { $ref: "./schemas.yaml#/SecretAlertState" } }
      - name: secret_type
        in: query
        description: Types of secret, with commas between them.
        schema: &list { type: string, maxLength: 2000 }
      - {
          name: resolution,
          in: query,
          description: "Resolutions, with commas between them.",
          schema: *list,
          example: revoked,
        }
      - {
          name: validity,
          in: query,
          description: "Validities, with commas between them.",
          schema: *list,
          example: unknown,
        }
      - name: assignee
        in: query
        description: A login, `*` for anyone or `none` for nobody.
        schema: { type: string, maxLength: 100 }
      - name: is_publicly_leaked
        in: query
        description: &notCompared Repositories are not compared, so `true` lists none.
        schema: &flag { type: boolean, default: false }
      - { name: is_multi_repo, in: query, description: *notCompared, schema: *flag }
      - $ref: "./parameters.yaml#/HideSecret"
      - name: sort
        in: query
        description: The time to sort by.
        schema: { type: string, enum: [created, updated], default: created }
      - $ref: "../shared/parameters.yaml#/Direction"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of alerts.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/SecretAlert" } }
            example: [{ $ref: "./examples.yaml#/SecondToken" }, { $ref: "./examples.yaml#/LeakedToken" }]
      "404": &notFound { $ref: "../shared/responses.yaml#/NotFound" }

/orgs/{org}/secret-scanning/alerts:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
  get:
    operationId: listOrgSecretAlerts
    summary: List an organization's secret scanning alerts
    description: Those of the repositories that have scanning on, and that the token reaches.
    tags: [Secret scanning]
    x-source: inferred
    x-access: { <<: *read, role: org-owner }
    parameters: *filters
    responses:
      "200":
        description: A page of alerts.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/OrgSecretAlert" } }
            example:
              - $ref: "./examples.yaml#/SecondToken"
                repository: { $ref: "../repositories/examples.yaml#/MinimalWidgets" }
              - $ref: "./examples.yaml#/LeakedToken"
                repository: { $ref: "../repositories/examples.yaml#/MinimalWidgets" }
      "404": *notFound

/repos/{owner}/{repo}/secret-scanning/alerts/{alert_number}:
  parameters: &alert
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/SecretAlertNumber"
  get:
    operationId: getSecretAlert
    summary: Get a secret scanning alert
    tags: [Secret scanning]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "./parameters.yaml#/HideSecret"
    responses:
      "200":
        description: The alert.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/SecretAlert" }
            example: { $ref: "./examples.yaml#/LeakedToken" }
      "404": *notFound
  patch:
    operationId: updateSecretAlert
    summary: Resolve, reopen or assign a secret scanning alert
    description: >
      The state `resolved` needs a `resolution`. Where the repository's security configuration has
      `secret_scanning_delegated_alert_dismissal` on, only the organization's owners and security managers may resolve.
    tags: [Secret scanning]
    x-source: inferred
    x-access: { <<: *read, permissions: { allOf: [{ secret_scanning_alerts: write }] }, whenArchived: true }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/SecretAlertChanges" }
          example: { state: resolved, resolution: revoked }
    responses:
      "200":
        description: The alert.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/SecretAlert" }
            example:
              $ref: "./examples.yaml#/LeakedToken"
              state: resolved
              resolution: revoked
              resolved_at: "2026-01-05T09:00:00Z"
              resolved_by: { $ref: "../users/examples.yaml#/Ada" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/secret-scanning/alerts/{alert_number}/locations:
  parameters: *alert
  get:
    operationId: listSecretLocations
    summary: List where an alert's secret was found
    description: The first 100, in the order in which they were found.
    tags: [Secret scanning]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of locations.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/SecretLocation" } }
            example:
              - { type: commit, details: { $ref: "./examples.yaml#/Place" } }
              - { type: commit, details: { $ref: "./examples.yaml#/OtherPlace" } }
      "404": *notFound

/repos/{owner}/{repo}/secret-scanning/push-protection-bypasses:
  parameters: *repo
  post:
    operationId: createPushProtectionBypass
    summary: Bypass push protection for a secret
    description: >
      Lets the caller, who must be the one who was refused, push that secret to this repository for three hours. Once it
      is pushed, its alert is open for `will_fix_later`, and resolved for the other reasons. Where the repository's security
      configuration has `secret_scanning_delegated_bypass` on, only its reviewers, the organization's owners and its
      security managers may bypass.
    tags: [Secret scanning]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ contents: write }] }
      role: repo-write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewBypass" }
          example: { reason: will_fix_later, placeholder_id: 3f9a1c5e7b2d4f6081a3c5e7f9b1d3e5 }
    responses:
      "200":
        description: The bypass.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Bypass" }
            example: { reason: will_fix_later, expire_at: "2026-01-05T12:00:00Z", token_type: NPM_ACCESS_TOKEN }
      "404": *notFound
