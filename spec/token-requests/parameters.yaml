TokenRequestId:
  name: pat_request_id
  in: path
  required: true
  description: The request's id.
  schema: { type: integer }
  example: 5
TokenRequestSort:
  name: sort
  in: query
  description: What to sort by.
  schema: { type: string, enum: [created_at], default: created_at }
TokenRequestOwners:
  name: owner
  in: query
  description: Only the tokens of these users. Repeat `owner` or `owner[]`, or separate logins with commas.
  schema: { type: array, maxItems: 100, items: { type: string } }
TokenRequestRepository:
  name: repository
  in: query
  description: Only tokens that ask for the repository with this name, which those that ask for all do.
  schema: { type: string }
TokenRequestPermission:
  name: permission
  in: query
  description: Only tokens that ask for this permission, as in `issues`, or for at least a level, as in `issues_write`.
  schema: { type: string }
TokenRequestUsedBefore:
  name: last_used_before
  in: query
  description: Only tokens that have been used, and last before this time.
  schema: { type: string, format: date-time }
TokenRequestUsedAfter:
  name: last_used_after
  in: query
  description: Only tokens that were last used after this time.
  schema: { type: string, format: date-time }
TokenRequestTokenIds:
  name: token_id
  in: query
  description: Only these tokens. Repeat `token_id` or `token_id[]`, or separate ids with commas.
  schema: { type: array, maxItems: 100, items: { type: integer } }
