Assignee:
  name: assignee
  in: path
  required: true
  description: The user's login. Case does not matter.
  schema: { type: string }
  example: bo
