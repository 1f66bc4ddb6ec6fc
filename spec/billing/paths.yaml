/organizations/{org}/settings/billing/budgets:
  parameters: &org
    - $ref: "../shared/parameters.yaml#/Org"
  get:
    operationId: listBudgets
    summary: List an organization's budgets
    description: Oldest first. The budget of a repository that the token cannot see is left out.
    tags: [Billing]
    x-source: inferred
    x-access: &read
      tokens: any
      scopes: [admin:org]
      permissions: { allOf: [{ organization_administration: read }] }
      role: org-owner
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of budgets.
        content:
          application/json:
            schema:
              type: object
              required: [budgets, has_next_page]
              properties:
                budgets: { type: array, items: { $ref: "./schemas.yaml#/Budget" } }
                has_next_page: { type: boolean }
            example:
              budgets: [{ $ref: "./examples.yaml#/ActionsBudget" }, { $ref: "./examples.yaml#/WidgetsBudget" }]
              has_next_page: false
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/ext/organizations/{org}/settings/billing/budgets:
  parameters: *org
  post:
    operationId: createBudget
    summary: Create a budget
    tags: [Billing]
    x-source: extension
    x-access: &write
      tokens: any
      scopes: [admin:org]
      permissions: { allOf: [{ organization_administration: write }] }
      role: org-owner
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewBudget" }
          example:
            budget_product_sku: actions
            budget_amount: 500
            prevent_further_usage: true
            budget_alerting: { will_alert: true, alert_recipients: [ada] }
    responses:
      "201": &budget
        description: The budget.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Budget" }
            example: { $ref: "./examples.yaml#/ActionsBudget" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/organizations/{org}/settings/billing/budgets/{budget_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
    - $ref: "./parameters.yaml#/BudgetId"
  get:
    operationId: getBudget
    summary: Get a budget
    tags: [Billing]
    x-source: inferred
    x-access: *read
    responses:
      "200": *budget
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  patch:
    operationId: updateBudget
    summary: Update a budget
    description: Only what is sent changes, inside `budget_alerting` too. A new scope drops the old entity's name.
    tags: [Billing]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/BudgetChanges" }
          example: { budget_amount: 750 }
    responses:
      "200":
        description: The budget as it now is.
        content:
          application/json:
            schema:
              type: object
              required: [message, budget]
              properties:
                message: { type: string }
                budget: { $ref: "./schemas.yaml#/Budget" }
            example:
              message: Budget successfully updated.
              budget: { $ref: "./examples.yaml#/ActionsBudget", budget_amount: 750 }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: deleteBudget
    summary: Delete a budget
    tags: [Billing]
    x-source: inferred
    x-access: *write
    responses:
      "200":
        description: The budget is gone.
        content:
          application/json:
            schema:
              type: object
              required: [message, id]
              properties:
                message: { type: string }
                id: { type: string }
            example: { message: Budget successfully deleted., id: 6f1c2a9e-4b7d-4e58-9a30-d2c5e8b17f44 }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/organizations/{org}/settings/billing/usage:
  parameters: *org
  get:
    operationId: getOrgUsage
    summary: Get an organization's usage by day
    description: &byDay One item for each day, SKU, price and repository. Without a period, it covers the current year.
    tags: [Billing]
    x-source: inferred
    x-access: *read
    parameters: &period
      - $ref: "./parameters.yaml#/UsageYear"
      - $ref: "./parameters.yaml#/UsageMonth"
      - $ref: "./parameters.yaml#/UsageDay"
    responses:
      "200":
        description: The usage, oldest first.
        content:
          application/json:
            schema:
              type: object
              required: [usageItems]
              properties:
                usageItems:
                  type: array
                  items:
                    allOf:
                      - $ref: "./schemas.yaml#/DailyUsage"
                      - type: object
                        required: [organizationName]
                        properties:
                          organizationName: { type: string }
            example:
              usageItems: [{ $ref: "./examples.yaml#/DailyMinutes", organizationName: acme }]
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/organizations/{org}/settings/billing/usage/summary:
  parameters: *org
  get:
    operationId: getOrgUsageSummary
    summary: Sum up an organization's usage
    description: &bySku One item for each SKU and price. Without a period, it covers the current month.
    tags: [Billing]
    x-source: inferred
    x-access: *read
    parameters: &summary
      - $ref: "./parameters.yaml#/UsageYear"
      - $ref: "./parameters.yaml#/UsageMonth"
      - $ref: "./parameters.yaml#/UsageDay"
      - $ref: "./parameters.yaml#/UsageRepository"
      - $ref: "./parameters.yaml#/UsageProduct"
      - $ref: "./parameters.yaml#/UsageSku"
    responses:
      "200":
        description: The totals, with the filters that were sent.
        content:
          application/json:
            schema:
              allOf:
                - $ref: "./schemas.yaml#/UsageSummary"
                - type: object
                  required: [organization]
                  properties:
                    organization: { type: string }
            example: { $ref: "./examples.yaml#/MinutesSummary", organization: acme }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/organizations/{org}/settings/billing/premium_request/usage:
  parameters: *org
  get:
    operationId: getOrgPremiumUsage
    summary: Sum up an organization's premium requests
    description: &byModel One item for each SKU, model and price. Without a period, it covers the current month.
    tags: [Billing]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "./parameters.yaml#/UsageYear"
      - $ref: "./parameters.yaml#/UsageMonth"
      - $ref: "./parameters.yaml#/UsageDay"
      - $ref: "./parameters.yaml#/UsageUser"
      - $ref: "./parameters.yaml#/UsageModel"
      - $ref: "./parameters.yaml#/UsageProduct"
    responses:
      "200":
        description: The totals, with the filters that were sent.
        content:
          application/json:
            schema:
              allOf:
                - $ref: "./schemas.yaml#/PremiumUsage"
                - type: object
                  required: [organization]
                  properties:
                    organization: { type: string }
                    user: { type: string }
            example: { $ref: "./examples.yaml#/PremiumRequests", organization: acme }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/users/{username}/settings/billing/usage:
  parameters: &user
    - $ref: "../shared/parameters.yaml#/Username"
  get:
    operationId: getUserUsage
    summary: Get your own usage by day
    description: *byDay
    tags: [Billing]
    x-source: inferred
    x-access: &own { tokens: users, scopes: [user], permissions: { allOf: [{ plan: read }] }, role: none }
    parameters: *period
    responses:
      "200":
        description: The usage, oldest first.
        content:
          application/json:
            schema:
              type: object
              required: [usageItems]
              properties:
                usageItems: { type: array, items: { $ref: "./schemas.yaml#/DailyUsage" } }
            example:
              usageItems: [{ $ref: "./examples.yaml#/DailyMinutes", repositoryName: bo/notes }]
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }

/users/{username}/settings/billing/usage/summary:
  parameters: *user
  get:
    operationId: getUserUsageSummary
    summary: Sum up your own usage
    description: *bySku
    tags: [Billing]
    x-source: inferred
    x-access: *own
    parameters: *summary
    responses:
      "200":
        description: The totals, with the filters that were sent.
        content:
          application/json:
            schema:
              allOf:
                - $ref: "./schemas.yaml#/UsageSummary"
                - &ofUser
                  type: object
                  required: [user]
                  properties:
                    user: { type: string }
            example: { $ref: "./examples.yaml#/MinutesSummary", user: bo }
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }

/users/{username}/settings/billing/premium_request/usage:
  parameters: *user
  get:
    operationId: getUserPremiumUsage
    summary: Sum up your own premium requests
    description: *byModel
    tags: [Billing]
    x-source: inferred
    x-access: *own
    parameters:
      - $ref: "./parameters.yaml#/UsageYear"
      - $ref: "./parameters.yaml#/UsageMonth"
      - $ref: "./parameters.yaml#/UsageDay"
      - $ref: "./parameters.yaml#/UsageModel"
      - $ref: "./parameters.yaml#/UsageProduct"
    responses:
      "200":
        description: The totals, with the filters that were sent.
        content:
          application/json:
            schema:
              allOf:
                - $ref: "./schemas.yaml#/PremiumUsage"
                - *ofUser
            example: { $ref: "./examples.yaml#/PremiumRequests", user: bo }
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }

/ext/billing/usage:
  post:
    operationId: recordUsage
    summary: Record metered usage
    description: Usage that costs something is refused with 409 once a budget that prevents further usage is spent.
    tags: [Billing]
    x-source: extension
    x-access: { tokens: [classic], scopes: [site_admin], role: site-admin }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/UsageEntry" }
          example:
            owner: acme
            repository: widgets
            product: actions
            sku: actions_linux
            unit_type: minutes
            price_per_unit: 0.008
            quantity: 250
            discount_quantity: 50
    responses:
      "204": { description: The usage is in the ledger. }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
