ActionsBudget:
  id: 6f1c2a9e-4b7d-4e58-9a30-d2c5e8b17f44
  budget_type: ProductPricing
  budget_product_sku: actions
  budget_scope: organization
  budget_entity_name: ""
  budget_amount: 500
  prevent_further_usage: true
  budget_alerting: { will_alert: true, alert_recipients: [ada] }

WidgetsBudget:
  id: b83d50c7-19ae-42f6-8c41-7e0a96d3f215
  budget_type: SkuPricing
  budget_product_sku: actions_linux
  budget_scope: repository
  budget_entity_name: acme/widgets
  budget_amount: 50
  prevent_further_usage: false
  budget_alerting: { will_alert: false, alert_recipients: [] }

DailyMinutes:
  date: "2026-01-01"
  <<: &minutes
    product: actions
    sku: actions_linux
    unitType: minutes
    pricePerUnit: 0.008
    grossAmount: 2
    discountAmount: 0.4
    netAmount: 1.6
  quantity: 250
  repositoryName: acme/widgets

MinutesSummary:
  timePeriod: { year: 2026, month: 1 }
  usageItems: [{ <<: *minutes, grossQuantity: 250, discountQuantity: 50, netQuantity: 200 }]

PremiumRequests:
  timePeriod: { year: 2026, month: 1 }
  usageItems:
    - product: assistant
      sku: premium_request
      model: large
      unitType: requests
      pricePerUnit: 0.04
      grossQuantity: 120
      grossAmount: 4.8
      discountQuantity: 100
      discountAmount: 4
      netQuantity: 20
      netAmount: 0.8
