ConfigurationId:
  name: configuration_id
  in: path
  required: true
  description: The configuration's id.
  schema: { type: integer }
  example: 1
BeforeCursor:
  name: before
  in: query
  description: The cursor of a `prev` link.
  schema: &cursor { type: string, pattern: "^[0-9]{1,15}$" }
AfterCursor:
  name: after
  in: query
  description: The cursor of a `next` link.
  schema: *cursor
