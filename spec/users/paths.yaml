/user:
  get:
    operationId: getOwnProfile
    summary: Get the caller's profile
    tags: [Users]
    x-source: inferred
    x-access: { tokens: users, role: none }
    responses:
      "200": { $ref: "./responses.yaml#/OwnProfile" }
      "401": { $ref: "../shared/responses.yaml#/Unauthorized" }
  patch:
    operationId: updateOwnProfile
    summary: Update the caller's profile
    description: Only the fields that are sent change.
    tags: [Users]
    x-source: inferred
    x-access: { tokens: users, scopes: [user], permissions: { allOf: [{ profile: write }] }, role: none }
    requestBody:
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/ProfileChanges" }
          example: { company: Acme, location: London }
    responses:
      "200": { $ref: "./responses.yaml#/OwnProfile" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/user/{account_id}:
  get:
    operationId: getUserById
    summary: Get a profile by id
    tags: [Users]
    x-source: inferred
    x-access: &open { tokens: any, role: none, public: true }
    parameters:
      - {
          name: account_id,
          in: path,
          required: true,
          description: The account's id.,
          schema: { type: integer },
          example: 2,
        }
    responses:
      "200": { $ref: "./responses.yaml#/Profile" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/users:
  get:
    operationId: listUsers
    summary: List all accounts
    description: Users, organizations and bots, oldest first.
    tags: [Users]
    x-source: inferred
    x-access: *open
    parameters:
      - $ref: "../shared/parameters.yaml#/SinceId"
      - $ref: "../shared/parameters.yaml#/PerPage"
    responses:
      "200": { $ref: "./responses.yaml#/UserList" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/users/{username}:
  get:
    operationId: getUser
    summary: Get a profile
    tags: [Users]
    x-source: inferred
    x-access: *open
    parameters:
      - $ref: "../shared/parameters.yaml#/Username"
    responses:
      "200": { $ref: "./responses.yaml#/Profile" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
