/events:
  get:
    operationId: listPublicEvents
    summary: List public events
    tags: [Events]
    x-source: documented
    x-access: &anyone
      tokens: any
      role: none
      public: true
    parameters:
      - $ref: "./parameters.yaml#/PublicFeedPerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": { $ref: "./responses.yaml#/Feed" }
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }

/networks/{owner}/{repo}/events:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listNetworkEvents
    summary: List a fork network's public events
    tags: [Events]
    x-source: documented
    x-access: &metadata
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ metadata: read }] }
      role: repo-read
      public: true
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": { $ref: "./responses.yaml#/Feed" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/orgs/{org}/events:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
  get:
    operationId: listOrgEvents
    summary: List an organization's public events
    tags: [Events]
    x-source: documented
    x-access: *anyone
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": { $ref: "./responses.yaml#/Feed" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/events:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listRepoEvents
    summary: List a repository's events
    description: >
      Private events are shown to those who have a role on the repository.
    tags: [Events]
    x-source: documented
    x-access: *metadata
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": { $ref: "./responses.yaml#/Feed" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/users/{username}/events:
  parameters:
    - $ref: "../shared/parameters.yaml#/Username"
  get:
    operationId: listUserEvents
    summary: List a user's events
    description: >
      The user also sees their private events, in the repositories that they and their token still reach.
    tags: [Events]
    x-source: documented
    x-access: *anyone
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": { $ref: "./responses.yaml#/Feed" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/users/{username}/events/orgs/{org}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Username"
    - $ref: "../shared/parameters.yaml#/Org"
  get:
    operationId: listOwnOrgEvents
    summary: List an organization's events as the caller sees them
    description: >
      With the private events of the repositories that the caller has a role on. Any other `username` is 404.
    tags: [Events]
    x-source: inferred
    x-access:
      tokens: users
      permissions: { allOf: [{ organization_events: read }] }
      role: none
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": { $ref: "./responses.yaml#/Feed" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/users/{username}/events/public:
  parameters:
    - $ref: "../shared/parameters.yaml#/Username"
  get:
    operationId: listUserPublicEvents
    summary: List a user's public events
    tags: [Events]
    x-source: inferred
    x-access: *anyone
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": { $ref: "./responses.yaml#/Feed" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/users/{username}/received_events:
  parameters:
    - $ref: "../shared/parameters.yaml#/Username"
  get:
    operationId: listReceivedEvents
    summary: List the events that a user has received
    description: >
      What others did in the repositories that the user watches now, and the public events of the users whom they follow
      and of the repositories of the organizations that they follow. Only the user sees private events, as far as their token reaches.
    tags: [Events]
    x-source: inferred
    x-access: *anyone
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": { $ref: "./responses.yaml#/Feed" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/users/{username}/received_events/public:
  parameters:
    - $ref: "../shared/parameters.yaml#/Username"
  get:
    operationId: listReceivedPublicEvents
    summary: List the public events that a user has received
    description: >
      The public part of the events that the user has received.
    tags: [Events]
    x-source: inferred
    x-access: *anyone
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": { $ref: "./responses.yaml#/Feed" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
