HookId:
  name: hook_id
  in: path
  required: true
  description: The webhook's id.
  schema: { type: integer }
  example: 1
DeliveryId:
  name: delivery_id
  in: path
  required: true
  description: The delivery's id.
  schema: { type: integer }
  example: 1
DeliveryCursor:
  name: cursor
  in: query
  description: Where the page starts. The `Link` header carries the value for the next page.
  schema: { type: string, pattern: "^(v1_[0-9]{1,15})?$" }
