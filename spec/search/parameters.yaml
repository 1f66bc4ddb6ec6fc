SearchOrder:
  name: order
  in: query
  description: Ignored without `sort`.
  schema: { type: string, enum: [desc, asc], default: desc }
