/orgs/{org}/issue-types:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
  get:
    operationId: listIssueTypes
    summary: List an organization's issue types
    tags: [Issue types]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [read:org]
      permissions: { allOf: [{ issue_types: read }] }
      role: org-member
    responses:
      "200":
        description: All of them, oldest first.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/IssueType" } }
            example: [{ $ref: "./examples.yaml#/Task" }, { $ref: "./examples.yaml#/Epic" }]
      "404": &notFound { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: createIssueType
    summary: Create an issue type
    description: An organization can have 25.
    tags: [Issue types]
    x-source: inferred
    x-access: &write
      tokens: any
      scopes: [admin:org]
      permissions: { allOf: [{ issue_types: write }] }
      role: org-owner
    requestBody: &input
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/IssueTypeInput" }
          example: { name: Epic, is_enabled: true, description: Work for several weeks, color: purple }
    responses: &saved
      "200":
        description: The type.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/IssueType" }
            example: { $ref: "./examples.yaml#/Epic" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/orgs/{org}/issue-types/{issue_type_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
    - {
        name: issue_type_id,
        in: path,
        required: true,
        description: The type's id.,
        schema: { type: integer },
        example: 1,
      }
  put:
    operationId: updateIssueType
    summary: Update an issue type
    description: A description or a colour that is left out stays as it is.
    tags: [Issue types]
    x-source: inferred
    x-access: *write
    requestBody: *input
    responses: *saved
  delete:
    operationId: deleteIssueType
    summary: Delete an issue type
    description: Its issues lose it, without an event of their own.
    tags: [Issue types]
    x-source: inferred
    x-access: *write
    responses: { "204": { description: The type is deleted. }, "404": *notFound }
