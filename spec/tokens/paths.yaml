/ext/tokens/classic:
  post:
    operationId: issueClassicToken
    summary: Issue a classic token
    description: It reaches all that its user can, as far as its scopes allow.
    tags: [Tokens]
    x-source: extension
    x-access: &admin { tokens: [classic], scopes: [site_admin], role: site-admin }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewClassicToken" }
          example: { user: bo, name: Laptop, scopes: [repo], expires_at: "2036-01-01T00:00:00Z" }
    responses:
      "201":
        description: The token.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/IssuedToken" }
            example:
              id: 5
              token: ghp_ExampleClassicToken
              name: Laptop
              scopes: [repo]
              expires_at: "2036-01-01T00:00:00Z"
              created_at: "2026-01-01T12:00:00Z"
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/ext/tokens/fine-grained:
  post:
    operationId: issueFineGrainedToken
    summary: Issue a fine-grained token
    description: Without `repositories` it reaches all of the resource owner's that its user can.
    tags: [Tokens]
    x-source: extension
    x-access: *admin
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewFineGrainedToken" }
          example:
            {
              user: bo,
              name: Releases,
              resource_owner: acme,
              repositories: [widgets],
              permissions: { contents: write },
            }
    responses:
      "201":
        description: The token.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/IssuedToken" }
            example:
              id: 6
              token: github_pat_ExampleFineGrainedToken
              name: Releases
              permissions: { metadata: read, contents: write }
              expires_at: null
              created_at: "2026-01-01T12:00:00Z"
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/ext/tokens/workflow:
  post:
    operationId: issueWorkflowToken
    summary: Issue a workflow token
    description: It acts as `workflows[bot]` on one repository. Without `permissions` it has Contents (read).
    tags: [Tokens]
    x-source: extension
    x-access: *admin
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewWorkflowToken" }
          example: { repository: acme/widgets, permissions: { statuses: write } }
    responses:
      "201":
        description: The token.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/IssuedToken" }
            example:
              id: 7
              token: ghs_ExampleWorkflowToken
              name: null
              permissions: { metadata: read, statuses: write }
              expires_at: null
              created_at: "2026-01-01T12:00:00Z"
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/ext/tokens/{token_id}:
  delete:
    operationId: revokeIssuedToken
    summary: Revoke a token of any kind
    tags: [Tokens]
    x-source: extension
    x-access: *admin
    parameters:
      - name: token_id
        in: path
        required: true
        description: The token's id.
        schema: { type: integer }
        example: 4
    responses:
      "204": { description: The token no longer works. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
