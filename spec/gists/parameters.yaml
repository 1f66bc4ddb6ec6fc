GistId:
  name: gist_id
  in: path
  required: true
  description: The gist's id.
  schema: { type: string, pattern: "^[0-9a-f]{32}$" }
  example: 5f1c0a9e7b3d4c28a6e19d07b2c4f831
GistVersion:
  name: sha
  in: path
  required: true
  description: The `version` of one of the gist's revisions.
  schema: { type: string, pattern: "^[0-9a-f]{40}$" }
  example: 3c9d2f6a81b04e57d1a8c6f29e0b7d4351a6c8e2
GistsSince:
  name: since
  in: query
  description: Only gists updated at or after this time.
  schema: { type: string, format: date-time }
