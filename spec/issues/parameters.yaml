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
IssueStateFilter:
  name: state
  in: query
  description: Only issues in this state.
  schema: { type: string, enum: [open, closed, all], default: open }
LabelFilter:
  name: labels
  in: query
  description: Names with commas between them. An issue must have them all.
  schema: { type: string, maxLength: 500 }
TypeFilter:
  name: type
  in: query
  description: The name of an issue type, `none`, or `*` for any.
  schema: { type: string }
IssueSort:
  name: sort
  in: query
  description: What to sort by.
  schema: { type: string, enum: [created, updated, comments], default: created }
Involvement:
  name: filter
  in: query
  description: >
    How an issue concerns the caller. `repos` is every issue of the repositories on which they have a role, and `all` is
    any of the others.
  schema: { type: string, enum: [assigned, created, mentioned, subscribed, repos, all], default: assigned }
