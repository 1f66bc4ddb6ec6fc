/:
  get:
    operationId: getRoot
    summary: List the API's entry points
    tags: [Meta]
    x-source: inferred
    x-access: &open { tokens: any, role: none, public: true }
    responses:
      "200":
        description: URL templates.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Root" }
            example: { $ref: "./examples.yaml#/Root" }
      "401": { $ref: "../shared/responses.yaml#/Unauthorized" }

/meta:
  get:
    operationId: getServerInfo
    summary: Describe the server
    tags: [Meta]
    x-source: inferred
    x-access: *open
    responses:
      "200":
        description: The server.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/ServerInfo" }
            example: { verifiable_password_authentication: false, installed_version: 3.19.0 }
      "401": { $ref: "../shared/responses.yaml#/Unauthorized" }

/versions:
  get:
    operationId: listApiVersions
    summary: List the supported API versions
    tags: [Meta]
    x-source: inferred
    x-access: *open
    responses:
      "200":
        description: The values that the version header accepts.
        content:
          application/json:
            schema: { type: array, items: { type: string, format: date } }
            example: ["2022-11-28"]
      "401": { $ref: "../shared/responses.yaml#/Unauthorized" }

/zen:
  get:
    operationId: getZen
    summary: Get a saying
    description: A cheap way to try a connection. The saying changes with the time.
    tags: [Meta]
    x-source: inferred
    x-access: *open
    responses:
      "200":
        description: One sentence.
        content:
          text/plain:
            schema: { type: string }
            example: Say it once, in the contract.
      "401": { $ref: "../shared/responses.yaml#/Unauthorized" }
