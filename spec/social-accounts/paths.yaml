/user/social_accounts:
  get:
    operationId: listOwnSocialAccounts
    summary: List the caller's social accounts
    tags: [Social accounts]
    x-source: inferred
    x-access: { tokens: users, role: none }
    parameters: &paging
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": &page
        description: A page of social accounts, oldest first.
        content:
          application/json:
            schema: &list { type: array, items: { $ref: "./schemas.yaml#/SocialAccount" } }
            example:
              - { provider: mastodon, url: "https://mastodon.example/@widgets" }
              - { provider: generic, url: "https://photos.example/widgets" }
      "401": { $ref: "../shared/responses.yaml#/Unauthorized" }
  post:
    operationId: addSocialAccounts
    summary: Add social accounts
    description: If a URL is malformed or on the profile already, none is added. A user has at most 4.
    tags: [Social accounts]
    x-source: inferred
    x-access: &write { tokens: users, scopes: [user], permissions: { allOf: [{ profile: write }] }, role: none }
    requestBody: &urls
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/SocialAccountUrls" }
          example: { account_urls: ["https://videos.example/widgets", "https://songs.example/widgets"] }
    responses:
      "201":
        description: The accounts that were added.
        content:
          application/json:
            schema: *list
            example:
              - { provider: generic, url: "https://videos.example/widgets" }
              - { provider: generic, url: "https://songs.example/widgets" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: deleteSocialAccounts
    summary: Remove social accounts
    description: If a URL is not on the profile (404), none is removed.
    tags: [Social accounts]
    x-source: inferred
    x-access: *write
    requestBody: *urls
    responses:
      "204": { description: The accounts were removed. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/users/{username}/social_accounts:
  parameters:
    - $ref: "../shared/parameters.yaml#/Username"
  get:
    operationId: listUserSocialAccounts
    summary: List a user's social accounts
    tags: [Social accounts]
    x-source: inferred
    x-access: { tokens: any, role: none, public: true }
    parameters: *paging
    responses:
      "200": *page
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
