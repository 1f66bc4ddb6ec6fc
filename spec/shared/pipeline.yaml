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
  Last-Modified:
    description: >-
      When this caller was first given this answer. Send it back in `If-Modified-Since` to get a free 304 while nothing has
      changed. Each change moves it by at least a second, so after a burst it can be ahead of the clock.
    schema: { type: string, examples: ["Thu, 01 Jan 2026 10:40:00 GMT"] }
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

# Beside each `body` that is marked `x-markdown`.
renderedFields:
  body_html:
    type: string
    description: The body as safe HTML, if it is not null and `Accept` names the `html` or `full` media type.
  body_text:
    type: string
    description: The body without markup, if it is not null and `Accept` names the `text` or `full` media type.

# What a caller is told when its input breaks a schema, in GitHub's words. A schema's `x-validation` can replace the
# `resource`, `field` and `code` of its `record` failures.
validation:
  # Input of the wrong form. The answer's message is the headline, and then a line for each failure.
  request:
    headline: Invalid request.
    failures:
      required: { code: missing_field, message: '"{field}" wasn''t supplied.' }
      type: { code: invalid, message: "For '{pointer}', {value} is not {expected}." }
      enum: { code: invalid, message: "For '{pointer}', {value} is not a member of {expected}." }
      minimum: { code: invalid, message: "For '{pointer}', {value} must be greater than or equal to {expected}." }
      maximum: { code: invalid, message: "For '{pointer}', {value} must be less than or equal to {expected}." }
      minItems: { code: invalid, message: "For '{pointer}', {expected} required; only {count} were supplied." }
      maxItems: { code: invalid, message: "For '{pointer}', no more than {expected} allowed; {count} were supplied." }
      # These do not repeat the value, which may be a secret that was sent without being sealed.
      pattern: { code: invalid, message: "For '{pointer}', the value does not match {expected}." }
      format: { code: invalid, message: "For '{pointer}', the value is not a valid {expected}." }
      oneOf: { code: invalid, message: "For '{pointer}', the value does not match exactly one of the allowed forms." }
      unicode: { code: invalid, message: "For '{pointer}', the value holds a NUL character or broken Unicode." }
  # Input of the right form that a record cannot hold. If all failures are of this kind, the message is the headline.
  record:
    headline: Validation Failed
    failures:
      blank: { code: missing_field, message: "{field} can't be blank" }
      minLength: { code: custom, message: "{field} is too short (minimum is {expected} characters)" }
      maxLength: { code: custom, message: "{field} is too long (maximum is {expected} characters)" }
