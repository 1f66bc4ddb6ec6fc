/repos/{owner}/{repo}/autolinks:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listAutolinks
    summary: List a repository's autolinks
    description: All of them in one answer, oldest first.
    tags: [Autolinks]
    x-source: inferred
    x-access: &read
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ administration: read }] }
      role: repo-admin
    responses:
      "200":
        description: The autolinks.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/Autolink" } }
            example: [{ $ref: "./examples.yaml#/Tickets" }, { $ref: "./examples.yaml#/Orders" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: createAutolink
    summary: Add an autolink
    description: A repository can have 500. No prefix may be the start of another, whatever their case.
    tags: [Autolinks]
    x-source: inferred
    x-access: &write
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ administration: write }] }
      role: repo-admin
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewAutolink" }
          example: { key_prefix: TICKET-, url_template: "https://tickets.example/<num>" }
    responses:
      "201": &autolink
        description: The autolink.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Autolink" }
            example: { $ref: "./examples.yaml#/Tickets" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/autolinks/{autolink_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - {
        name: autolink_id,
        in: path,
        required: true,
        description: The autolink's id.,
        schema: { type: integer },
        example: 1,
      }
  get:
    operationId: getAutolink
    summary: Get an autolink
    tags: [Autolinks]
    x-source: inferred
    x-access: *read
    responses:
      "200": *autolink
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  delete:
    operationId: deleteAutolink
    summary: Delete an autolink
    tags: [Autolinks]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: The autolink was deleted. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
