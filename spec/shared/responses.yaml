CreatedEmpty:
  description: Created.
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/Empty" }
      example: {}
NotModified:
  description: Nothing has changed since the `If-None-Match` or `If-Modified-Since` that was sent.
Moved:
  description: The repository was renamed, or the issue transferred. Repeat the request at the new URL.
  headers:
    Location:
      description: The new URL.
      schema: { type: string, format: uri, examples: ["https://forge.example/repositories/1"] }
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/Moved" }
      example:
        message: Moved Permanently
        url: https://forge.example/repositories/1
        documentation_url: https://forge.example/docs/
BadRequest:
  description: The API version is not supported, or the body is not a JSON object.
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/Error" }
      example: { message: Problems parsing JSON, documentation_url: "https://forge.example/docs/", status: "400" }
Unauthorized:
  description: The token is unknown or has expired, or the operation needs one.
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/Error" }
      example: { message: Requires authentication, documentation_url: "https://forge.example/docs/", status: "401" }
Forbidden:
  description: The caller may see the resource but not do this, or has run into a rate limit.
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/Error" }
      example:
        {
          message: Resource not accessible by personal access token,
          documentation_url: "https://forge.example/docs/",
          status: "403",
        }
NotFound:
  description: The resource does not exist, or the caller may not see it.
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/Error" }
      example: { message: Not Found, documentation_url: "https://forge.example/docs/", status: "404" }
Conflict:
  description: The resource is not in a state that allows this.
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/Error" }
      example:
        {
          message: The resource is not in a state that allows this,
          documentation_url: "https://forge.example/docs/",
          status: "409",
        }
TooLarge:
  description: The body is larger than the server's limit.
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/Error" }
      example:
        {
          message: The request body is larger than the limit of 10485760 bytes,
          documentation_url: "https://forge.example/docs/",
          status: "413",
        }
TooManyRequests:
  description: The caller has run into a rate limit, on a server that is set to answer 429.
  headers:
    Retry-After:
      description: The seconds to wait, when a secondary limit refused the request. A 403 has it then too.
      schema: { type: integer, examples: [60] }
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/Error" }
      example:
        {
          message: API rate limit exceeded for user ID 1.,
          documentation_url: "https://forge.example/docs/",
          status: "429",
        }
ValidationFailed:
  description: The input breaks the schema or a rule. `errors` names each field.
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/ValidationError" }
      example:
        message: Validation Failed
        errors: [{ resource: Repository, field: name, code: custom, message: name already exists on this account }]
        documentation_url: https://forge.example/docs/
        status: "422"
Unavailable:
  description: The store cannot be written to just now. Nothing was changed.
  headers:
    Retry-After:
      description: The seconds to wait.
      schema: { type: integer, examples: [5] }
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/Error" }
      example:
        message: Another process is writing to the store. Try again shortly.
        documentation_url: https://forge.example/docs/
        status: "503"
GitMissing:
  description: The server does not have git 2.38 or later.
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/Error" }
      example:
        message: This needs git 2.38 or later on the server, which has none.
        documentation_url: https://forge.example/docs/
        status: "501"
