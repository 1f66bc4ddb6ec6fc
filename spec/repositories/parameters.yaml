SortByName:
  name: sort
  in: query
  description: What to sort by.
  schema: { type: string, enum: [created, updated, pushed, full_name], default: full_name }
SortDirection:
  name: direction
  in: query
  description: Without it, `full_name` ascends and the other sorts descend.
  schema: { type: string, enum: [asc, desc] }
