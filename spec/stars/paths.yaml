/repos/{owner}/{repo}/stargazers:
  parameters: &repo
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listStargazers
    summary: List a repository's stargazers
    description: Oldest star first.
    tags: [Stars]
    x-source: documented
    x-access:
      {
        tokens: any,
        scopes: [public_repo],
        permissions: { allOf: [{ metadata: read }] },
        role: repo-read,
        public: true,
      }
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of users. The star media type adds the time of each star.
        content:
          application/json:
            schema: { type: array, items: { $ref: "../users/schemas.yaml#/SimpleUser" } }
            example:
              - { $ref: "../users/examples.yaml#/Ada" }
              - { $ref: "../users/examples.yaml#/Bo" }
              - { $ref: "../users/examples.yaml#/Cy" }
          application/vnd.service.star+json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/Stargazer" } }
            example:
              - { starred_at: "2026-01-01T11:30:00Z", user: { $ref: "../users/examples.yaml#/Ada" } }
              - { starred_at: "2026-01-01T11:30:00Z", user: { $ref: "../users/examples.yaml#/Bo" } }
              - { starred_at: "2026-01-02T08:05:00Z", user: { $ref: "../users/examples.yaml#/Cy" } }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/user/starred:
  get:
    operationId: listOwnStarred
    summary: List the repositories that the caller has starred
    tags: [Stars]
    x-source: documented
    x-access: { tokens: users, permissions: { allOf: [{ starring: read }] }, role: none }
    parameters: &sorted
      - name: sort
        in: query
        description: By the time of the star (`created`), or of the repository's last push (`updated`).
        schema: { type: string, enum: [created, updated], default: created }
      - $ref: "../shared/parameters.yaml#/Direction"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": { $ref: "./responses.yaml#/StarredList" }
      "401": { $ref: "../shared/responses.yaml#/Unauthorized" }

/user/starred/{owner}/{repo}:
  parameters: *repo
  get:
    operationId: checkStarred
    summary: Check whether the caller has starred a repository
    description: The answer is 404 if not, and for a repository that the caller may not see.
    tags: [Stars]
    x-source: documented
    x-access: { tokens: users, permissions: { allOf: [{ starring: read }, { metadata: read }] }, role: repo-read }
    responses:
      "204": { description: The caller has starred the repository. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  put:
    operationId: starRepo
    summary: Star a repository
    description: Starring it again changes nothing.
    tags: [Stars]
    x-source: inferred
    x-access: &write
      tokens: users
      scopes: [public_repo]
      permissions: { allOf: [{ starring: write }, { metadata: read }] }
      role: repo-read
    responses:
      "204": { description: The repository is starred. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  delete:
    operationId: unstarRepo
    summary: Unstar a repository
    tags: [Stars]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: The repository is not starred. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/users/{username}/starred:
  parameters:
    - $ref: "../shared/parameters.yaml#/Username"
  get:
    operationId: listUserStarred
    summary: List the repositories that a user has starred
    tags: [Stars]
    x-source: inferred
    x-access: { tokens: any, permissions: { allOf: [{ starring: read }] }, role: none, public: true }
    parameters: *sorted
    responses:
      "200": { $ref: "./responses.yaml#/StarredList" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
