# What the request pipeline adds to every operation that it applies to. Generation writes these into the published
# contract, so an operation lists only its own parameters, its success and the refusals that are worth naming.
versionParameter:
  name: X-Service-Api-Version
  x-github-name: X-GitHub-Api-Version
  in: header
  description: The API version. Any value but the listed ones is refused with 400.
  schema: { type: string, enum: ["2022-11-28"], default: "2022-11-28" }

headers:
  ETag:
    description: Send it back in `If-None-Match` to get a free 304 while nothing has changed.
    schema: { type: string, examples: ['"5c1f0e7b9a3d4c6e8f2a1b0c9d8e7f6a5b4c3d2e1f0a9b8c7d6e5f4a3b2c1d0e"'] }
  Link:
    description: The URLs of the `prev`, `next`, `last` and `first` pages, where they exist.
    schema: { type: string }
  X-RateLimit-Limit:
    description: The requests allowed in one window.
    schema: { type: integer, examples: [5000] }
  X-RateLimit-Remaining:
    description: The requests left in this window.
    schema: { type: integer, examples: [4999] }
  X-RateLimit-Used:
    description: The requests made in this window.
    schema: { type: integer, examples: [1] }
  X-RateLimit-Reset:
    description: When the window ends, in seconds since 1970 (UTC).
    schema: { type: integer, examples: [1767272400] }
  X-RateLimit-Resource:
    description: The budget that the request counted against.
    schema: { type: string, examples: [core] }
