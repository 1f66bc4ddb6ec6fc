BudgetId:
  name: budget_id
  in: path
  required: true
  description: The budget's id.
  schema: { type: string }
  example: 6f1c2a9e-4b7d-4e58-9a30-d2c5e8b17f44

UsageYear:
  name: year
  in: query
  description: The current year by default.
  schema: { type: integer, minimum: 1000, maximum: 9999 }
UsageMonth:
  name: month
  in: query
  description: Only this month of the year.
  schema: { type: integer, minimum: 1, maximum: 12 }
UsageDay:
  name: day
  in: query
  description: Only this day of `month`, or else of the current month.
  schema: { type: integer, minimum: 1, maximum: 31 }
UsageRepository:
  name: repository
  in: query
  description: Only this repository, as `owner/name`. Case does not matter.
  schema: { type: string }
UsageProduct:
  name: product
  in: query
  description: Only this product. Case does not matter.
  schema: { type: string }
UsageSku:
  name: sku
  in: query
  description: Only this SKU. Case does not matter.
  schema: { type: string }
UsageModel:
  name: model
  in: query
  description: Only this model. Case does not matter.
  schema: { type: string }
UsageUser:
  name: user
  in: query
  description: Only what the user with this login used. Case does not matter.
  schema: { type: string }
