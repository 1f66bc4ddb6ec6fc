Tickets:
  id: 1
  key_prefix: TICKET-
  url_template: https://tickets.example/<num>
  is_alphanumeric: true
  updated_at: "2026-01-01T12:00:00Z"

Orders:
  id: 2
  key_prefix: ORDER-
  url_template: https://shop.example/orders?id=<num>
  is_alphanumeric: false
  updated_at: "2026-01-01T12:00:00Z"
