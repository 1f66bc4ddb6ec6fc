/enterprises/{enterprise}/actions/permissions:
  parameters:
    - $ref: "../enterprises/parameters.yaml#/Enterprise"
  get:
    operationId: getEnterpriseActionsPolicy
    summary: Get an enterprise's actions policy
    tags: [Enterprise actions]
    x-source: documented
    x-access: &admin
      tokens: [classic, oauth]
      scopes: ["admin:enterprise"]
      role: enterprise-admin
    responses:
      "200":
        description: The policy. Both values start as `all`.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/EnterpriseActionsPolicy" }
            example:
              enabled_organizations: selected
              selected_organizations_url: https://forge.example/enterprises/acme-corp/actions/permissions/organizations
              allowed_actions: selected
              selected_actions_url: https://forge.example/enterprises/acme-corp/actions/permissions/selected-actions
              sha_pinning_required: false
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  put:
    operationId: setEnterpriseActionsPolicy
    summary: Set an enterprise's actions policy
    description: >
      An optional field stays as it is if left out. What was selected is kept under another policy, and applies again
      under `selected`.
    tags: [Enterprise actions]
    x-source: documented
    x-access: *admin
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/EnterpriseActionsPolicyInput" }
          example: { enabled_organizations: selected, allowed_actions: selected }
    responses:
      "204": { description: The policy is set. }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/enterprises/{enterprise}/actions/permissions/organizations:
  parameters:
    - $ref: "../enterprises/parameters.yaml#/Enterprise"
  get:
    operationId: listEnterpriseActionsOrgs
    summary: List the organizations selected for actions
    description: >
      409 unless `enabled_organizations` is `selected`.
    tags: [Enterprise actions]
    x-source: documented
    x-access: *admin
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: The organizations in the order of their ids.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/SelectedOrganizations" }
            example:
              total_count: 2
              organizations:
                - $ref: "../organizations/examples.yaml#/Acme"
                - $ref: "../organizations/examples.yaml#/Initech"
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
  put:
    operationId: setEnterpriseActionsOrgs
    summary: Replace the organizations selected for actions
    description: >
      Each must be one of the enterprise's own. 409 unless `enabled_organizations` is `selected`.
    tags: [Enterprise actions]
    x-source: documented
    x-access: *admin
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/SelectedOrganizationIds" }
          example: { selected_organization_ids: [5] }
    responses:
      "204": { description: The list is replaced. }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/enterprises/{enterprise}/actions/permissions/organizations/{org_id}:
  parameters:
    - $ref: "../enterprises/parameters.yaml#/Enterprise"
    - $ref: "./parameters.yaml#/OrgId"
  put:
    operationId: enableEnterpriseActionsOrg
    summary: Select an organization for actions
    description: >
      409 unless `enabled_organizations` is `selected`.
    tags: [Enterprise actions]
    x-source: documented
    x-access: *admin
    responses:
      "204": { description: The organization is selected. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
  delete:
    operationId: disableEnterpriseActionsOrg
    summary: Deselect an organization for actions
    description: >
      409 unless `enabled_organizations` is `selected`.
    tags: [Enterprise actions]
    x-source: documented
    x-access: *admin
    responses:
      "204": { description: The organization is not selected. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }

/enterprises/{enterprise}/actions/permissions/selected-actions:
  parameters:
    - $ref: "../enterprises/parameters.yaml#/Enterprise"
  get:
    operationId: getEnterpriseAllowedActions
    summary: Get the allowed actions
    description: >
      409 unless `allowed_actions` is `selected`.
    tags: [Enterprise actions]
    x-source: inferred
    x-access: *admin
    responses:
      "200":
        description: What workflows may use.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/AllowedActions" }
            example:
              { service_owned_allowed: true, verified_allowed: false, patterns_allowed: ["acme/*", globex/lab@v2] }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
  put:
    operationId: setEnterpriseAllowedActions
    summary: Set the allowed actions
    description: >
      A field that is left out stays as it is. 409 unless `allowed_actions` is `selected`.
    tags: [Enterprise actions]
    x-source: inferred
    x-access: *admin
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/AllowedActionsChanges" }
          example: { service_owned_allowed: true, verified_allowed: false, patterns_allowed: ["acme/*", globex/lab@v2] }
    responses:
      "204": { description: They are set. }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
