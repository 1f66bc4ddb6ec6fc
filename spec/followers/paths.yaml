/user/followers:
  get:
    operationId: listOwnFollowers
    summary: List the caller's followers
    tags: [Followers]
    x-source: inferred
    x-access: &read { tokens: users, permissions: { allOf: [{ followers: read }] }, role: none }
    parameters: &paging
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": &accounts
        description: A page of accounts, oldest follow first.
        content:
          application/json:
            schema: { type: array, items: { $ref: "../users/schemas.yaml#/SimpleUser" } }
            example: [{ $ref: "../users/examples.yaml#/Cy" }, { $ref: "../users/examples.yaml#/Dee" }]
      "401": { $ref: "../shared/responses.yaml#/Unauthorized" }

/user/following:
  get:
    operationId: listOwnFollowing
    summary: List the accounts that the caller follows
    tags: [Followers]
    x-source: inferred
    x-access: *read
    parameters: *paging
    responses:
      "200": *accounts
      "401": { $ref: "../shared/responses.yaml#/Unauthorized" }

/user/following/{username}:
  parameters: &account
    - $ref: "../shared/parameters.yaml#/Username"
  get:
    operationId: checkOwnFollowing
    summary: Check whether the caller follows an account
    description: The answer is 404 if not.
    tags: [Followers]
    x-source: inferred
    x-access: *read
    responses:
      "204": { description: The caller follows the account. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  put:
    operationId: followAccount
    summary: Follow a user or an organization
    description: Following it again changes nothing. Following oneself, a bot or a suspended user is 422.
    tags: [Followers]
    x-source: inferred
    x-access: &write
      tokens: users
      scopes: ["user:follow"]
      permissions: { allOf: [{ followers: write }] }
      role: none
    responses:
      "204": { description: The caller follows the account. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: unfollowAccount
    summary: Stop following a user or an organization
    tags: [Followers]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: The caller does not follow the account. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/users/{username}/followers:
  parameters: *account
  get:
    operationId: listUserFollowers
    summary: List an account's followers
    tags: [Followers]
    x-source: inferred
    x-access: &anyone { tokens: any, role: none, public: true }
    parameters: *paging
    responses:
      "200": *accounts
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/users/{username}/following:
  parameters: *account
  get:
    operationId: listUserFollowing
    summary: List the accounts that a user follows
    tags: [Followers]
    x-source: inferred
    x-access: *anyone
    parameters: *paging
    responses:
      "200": *accounts
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/users/{username}/following/{target_user}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Username"
    - name: target_user
      in: path
      required: true
      description: The other account's login. Case does not matter.
      schema: { type: string }
      example: cy
  get:
    operationId: checkUserFollowing
    summary: Check whether a user follows an account
    description: The answer is 404 if not.
    tags: [Followers]
    x-source: inferred
    x-access: *anyone
    responses:
      "204": { description: The user follows the account. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
