/orgs/{org}/personal-access-token-requests:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
  get:
    operationId: listTokenRequests
    summary: List the tokens that await approval
    description: >
      A fine-grained token reaches only public data until the organization approves it.
    tags: [Token requests]
    x-source: documented
    x-access: &read
      tokens: [installation, app-user]
      permissions: { allOf: [{ organization_personal_access_token_requests: read }] }
      role: org-owner
    parameters: &filters
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
      - $ref: "./parameters.yaml#/TokenRequestSort"
      - $ref: "../shared/parameters.yaml#/Direction"
      - $ref: "./parameters.yaml#/TokenRequestOwners"
      - $ref: "./parameters.yaml#/TokenRequestRepository"
      - $ref: "./parameters.yaml#/TokenRequestPermission"
      - $ref: "./parameters.yaml#/TokenRequestUsedBefore"
      - $ref: "./parameters.yaml#/TokenRequestUsedAfter"
      - $ref: "./parameters.yaml#/TokenRequestTokenIds"
    responses:
      "200":
        description: The requests that pass every filter.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/TokenRequest" } }
            example: [{ $ref: "./examples.yaml#/DeeRequest" }, { $ref: "./examples.yaml#/BoRequest" }]
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
      "500": { $ref: "./responses.yaml#/ServerError" }
  post:
    operationId: reviewTokenRequests
    summary: Review several token requests
    description: >
      If any id is not a pending request to this organization, the answer is 422 and none is reviewed. It takes 1 to 100
      ids.
    tags: [Token requests]
    x-source: documented
    x-access: &write
      tokens: [installation, app-user]
      permissions: { allOf: [{ organization_personal_access_token_requests: write }] }
      role: org-owner
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/BulkTokenReview" }
          example: { pat_request_ids: [5, 6], action: deny, reason: Ask for fewer repositories }
    responses:
      "202":
        description: All are reviewed, with effect at once.
        content:
          application/json:
            schema: { $ref: "../shared/schemas.yaml#/Empty" }
            example: {}
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
      "500": { $ref: "./responses.yaml#/ServerError" }

/orgs/{org}/personal-access-token-requests/{pat_request_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
    - $ref: "./parameters.yaml#/TokenRequestId"
  post:
    operationId: reviewTokenRequest
    summary: Review a token request
    description: >
      A review is final: the request is then gone, and a denied token never reaches more than public data.
    tags: [Token requests]
    x-source: documented
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/TokenReview" }
          example: { action: approve }
    responses:
      "204": { description: The request is reviewed. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
      "500": { $ref: "./responses.yaml#/ServerError" }

/orgs/{org}/personal-access-token-requests/{pat_request_id}/repositories:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
    - $ref: "./parameters.yaml#/TokenRequestId"
  get:
    operationId: listTokenRequestRepos
    summary: List the repositories that a token asks for
    description: >
      A reviewer must know what it approves, so this names even private repositories that the app is not installed on.
      Those come in the minimal form, with a null `description`.
    tags: [Token requests]
    x-source: documented
    x-access: *read
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": &repositories
        description: The repositories in the order of their ids.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/RequestedRepository" } }
            example:
              - $ref: "../repositories/examples.yaml#/Widgets"
              - { $ref: "../repositories/examples.yaml#/MinimalVault", description: null }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "500": { $ref: "./responses.yaml#/ServerError" }

/orgs/{org}/personal-access-tokens:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
  get:
    operationId: listTokenGrants
    summary: List the approved tokens
    description: The fine-grained tokens that have access to the organization, also those that have expired.
    tags: [Token requests]
    x-source: inferred
    x-access: &readGrants
      tokens: [installation, app-user]
      permissions: { allOf: [{ organization_personal_access_tokens: read }] }
      role: org-owner
    parameters: *filters
    responses:
      "200":
        description: The tokens that pass every filter. `created_at` sorts by the time of approval.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/TokenGrant" } }
            example: [{ $ref: "./examples.yaml#/DeeGrant" }, { $ref: "./examples.yaml#/BoGrant" }]
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  post:
    operationId: revokeTokenGrants
    summary: Revoke the access of several tokens
    description: If any id is not an approved token of this organization, the answer is 422 and none is revoked.
    tags: [Token requests]
    x-source: inferred
    x-access: &writeGrants
      tokens: [installation, app-user]
      permissions: { allOf: [{ organization_personal_access_tokens: write }] }
      role: org-owner
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/BulkTokenRevocation" }
          example: { pat_ids: [5, 6], action: revoke }
    responses:
      "202":
        description: All are revoked, with effect at once.
        content:
          application/json:
            schema: { $ref: "../shared/schemas.yaml#/Empty" }
            example: {}
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/orgs/{org}/personal-access-tokens/{pat_id}:
  parameters: &grant
    - $ref: "../shared/parameters.yaml#/Org"
    - { name: pat_id, in: path, required: true, description: The token's id., schema: { type: integer }, example: 5 }
  post:
    operationId: revokeTokenGrant
    summary: Revoke a token's access
    description: From its next request on, the token reads only public data. It cannot be approved again.
    tags: [Token requests]
    x-source: inferred
    x-access: *writeGrants
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/TokenRevocation" }
          example: { action: revoke }
    responses:
      "204": { description: The access is revoked. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/orgs/{org}/personal-access-tokens/{pat_id}/repositories:
  parameters: *grant
  get:
    operationId: listTokenGrantRepos
    summary: List the repositories that a token was granted
    description: As for a request, a private repository that the app is not installed on is only identified.
    tags: [Token requests]
    x-source: inferred
    x-access: *readGrants
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": *repositories
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
