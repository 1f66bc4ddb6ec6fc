BudgetChanges:
  type: object
  properties: &settings
    budget_type:
      type: string
      enum: [ProductPricing, SkuPricing]
      description: Whether `budget_product_sku` names a product, as it does unless this is set, or a SKU.
    budget_product_sku: &label { type: string, minLength: 1, maxLength: 100 }
    budget_scope:
      type: string
      enum: [organization, repository]
      description: The whole organization, unless this is set.
    budget_entity_name:
      type: string
      description: The repository, with or without its owner. For the whole organization, its login or nothing.
    budget_amount: { type: integer, minimum: 0, maximum: 1000000000, description: Whole dollars for each month. }
    prevent_further_usage: { type: boolean, description: Refuse paid usage once the amount is spent. }
    budget_alerting:
      type: object
      description: Stored only. No alert is sent.
      properties: &alerting
        will_alert: { type: boolean }
        alert_recipients: { type: array, maxItems: 100, items: { type: string }, description: Logins of users. }

NewBudget:
  type: object
  required: [budget_product_sku, budget_amount]
  properties: *settings

Budget:
  type: object
  required:
    [
      id,
      budget_type,
      budget_product_sku,
      budget_scope,
      budget_entity_name,
      budget_amount,
      prevent_further_usage,
      budget_alerting,
    ]
  properties:
    id: { type: string }
    <<: *settings
    budget_alerting: { type: object, required: [will_alert, alert_recipients], properties: *alerting }

UsageEntry:
  type: object
  required: [owner, product, sku, unit_type, price_per_unit, quantity]
  properties:
    owner: { type: string, description: The login of the user or organization that pays. }
    repository: { type: string, description: "One of the owner's, with or without the owner." }
    user: { type: string, description: The login of the user who caused it. }
    product: *label
    sku: *label
    model: { <<: *label, description: Makes the entry one of premium requests. }
    unit_type: *label
    price_per_unit: { type: number, minimum: 0, maximum: 1000000, description: "Dollars, to at most nine decimals." }
    quantity: { type: integer, minimum: 1, maximum: 1000000000 }
    discount_quantity: { type: integer, minimum: 0, default: 0, description: How much of `quantity` is free. }
    occurred_at: { type: string, format: date-time, description: "Now by default, and never later." }

UsageCharge:
  type: object
  description: Prices and amounts are in dollars.
  required: [product, sku, unitType, pricePerUnit, grossAmount, discountAmount, netAmount]
  properties:
    product: { type: string }
    sku: { type: string }
    unitType: { type: string }
    pricePerUnit: { type: number }
    grossAmount: { type: number }
    discountAmount: { type: number }
    netAmount: { type: number }

DailyUsage:
  allOf:
    - $ref: "#/UsageCharge"
    - type: object
      required: [date, quantity]
      properties:
        date: { type: string, format: date }
        quantity: { type: integer }
        repositoryName: { type: string, description: Left out if there is none that the token can see. }

UsageTotal:
  allOf:
    - $ref: "#/UsageCharge"
    - type: object
      required: [grossQuantity, discountQuantity, netQuantity]
      properties:
        grossQuantity: { type: integer }
        discountQuantity: { type: integer }
        netQuantity: { type: integer }

UsagePeriod:
  type: object
  required: [year]
  properties:
    year: { type: integer }
    month: { type: integer }
    day: { type: integer }

UsageSummary:
  type: object
  required: [timePeriod, usageItems]
  properties:
    timePeriod: { $ref: "#/UsagePeriod" }
    repository: { type: string }
    product: { type: string }
    sku: { type: string }
    usageItems: { type: array, items: { $ref: "#/UsageTotal" } }

PremiumUsage:
  type: object
  required: [timePeriod, usageItems]
  properties:
    timePeriod: { $ref: "#/UsagePeriod" }
    product: { type: string }
    model: { type: string }
    usageItems:
      type: array
      items:
        allOf:
          - $ref: "#/UsageTotal"
          - type: object
            required: [model]
            properties:
              model: { type: string }
