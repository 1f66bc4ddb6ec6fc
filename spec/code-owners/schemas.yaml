CodeOwnersError:
  type: object
  required: [line, column, kind, source, suggestion, message, path]
  properties:
    line: { type: integer, description: Counted from 1. }
    column: { type: integer, description: Counted from 1. }
    kind: { type: string, enum: [Invalid pattern, Invalid owner, Unknown owner, Limit exceeded] }
    source: { type: string, description: The first 500 characters of the line. }
    suggestion: { type: [string, "null"] }
    message: { type: string, description: "All of the above, for a terminal." }
    path: { type: string, description: The file that was read. }
