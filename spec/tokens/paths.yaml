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

/applications/{client_id}/token:
  parameters: &clientId
    - name: client_id
      in: path
      required: true
      description: The caller's own client id.
      schema: { type: string }
      example: dashboard-id
  post:
    operationId: checkClientToken
    summary: Check a user's token
    description: It is 404 unless the token works, and was issued to this client.
    tags: [Tokens]
    x-source: inferred
    x-access: &client { tokens: [oauth-client], role: none }
    requestBody: &accessToken
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/AccessTokenInput" }
          example: { access_token: gho_ExampleOAuthToken }
    responses:
      "200":
        description: The token.
        content:
          application/json:
            schema: { $ref: "../site-admin/schemas.yaml#/Authorization" }
            example: { $ref: "./examples.yaml#/DashboardToken" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  patch:
    operationId: resetClientToken
    summary: Reset a user's token
    description: The token gets a new value, and keeps its grant, its expiry and its refresh token.
    tags: [Tokens]
    x-source: inferred
    x-access: *client
    requestBody: *accessToken
    responses:
      "200":
        description: The token with its new value. The old one no longer works.
        content:
          application/json:
            schema: { $ref: "../site-admin/schemas.yaml#/Authorization" }
            example: { $ref: "./examples.yaml#/DashboardToken", token: gho_AnotherOAuthToken }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  delete:
    operationId: deleteClientToken
    summary: Revoke a user's token
    description: Its refresh token ends too, also if the token itself has expired.
    tags: [Tokens]
    x-source: inferred
    x-access: *client
    requestBody: *accessToken
    responses:
      "204": { description: The token no longer works. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/applications/{client_id}/token/scoped:
  parameters: *clientId
  post:
    operationId: scopeClientToken
    summary: Create a narrower token from an app's user token
    description: >
      The new token reaches one account, and only the repositories and permissions that are named, if any are. It ends
      when the first token expires, is revoked or is refreshed. An account without an installation that the user can
      reach is 404.
    tags: [Tokens]
    x-source: inferred
    x-access: *client
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/TokenScope" }
          example:
            {
              access_token: ghu_ExampleUserToken,
              target: acme,
              repositories: [widgets],
              permissions: { contents: read },
            }
    responses:
      "200":
        description: The new token.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/ScopedAuthorization" }
            example:
              $ref: "./examples.yaml#/DashboardToken"
              token: ghu_ExampleScopedToken
              scopes: []
              installation:
                account: { $ref: "../users/examples.yaml#/Acme" }
                permissions: { metadata: read, contents: read }
                repository_selection: selected
                repositories_url: https://forge.example/installation/repositories
                single_file_name: null
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/applications/{client_id}/grant:
  parameters: *clientId
  delete:
    operationId: deleteClientGrant
    summary: Revoke a user's grant
    description: Ends every token, refresh token and unused code that this client has for the token's user.
    tags: [Tokens]
    x-source: inferred
    x-access: *client
    requestBody: *accessToken
    responses:
      "204": { description: The client can no longer act for the user. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/credentials/revoke:
  post:
    operationId: revokeCredentials
    summary: Revoke leaked tokens
    description: >
      For whoever finds a classic, fine-grained, OAuth, app user or refresh token. Any other value is passed over, and
      the answer does not say which. A request with credentials of its own is 403.
    tags: [Tokens]
    x-source: inferred
    x-access: { tokens: none, role: none }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [credentials]
            properties:
              credentials: { type: array, minItems: 1, maxItems: 1000, items: { type: string } }
          example: { credentials: [ghp_ExampleClassicToken] }
    responses:
      "202":
        description: The tokens no longer work.
        content:
          application/json:
            schema: { $ref: "../shared/schemas.yaml#/Empty" }
            example: {}
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }
