IssueNumber:
  name: issue_number
  in: path
  required: true
  description: The issue's number in its repository.
  schema: { type: integer }
  example: 1
UpdatedSince:
  name: since
  in: query
  description: Only those updated at this time or later.
  schema: { type: string, format: date-time }
