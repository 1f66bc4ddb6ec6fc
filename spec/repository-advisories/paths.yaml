/repos/{owner}/{repo}/security-advisories:
  parameters: &repo
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listRepoAdvisories
    summary: List a repository's advisories
    description: The published ones, and those others that the caller manages or collaborates on.
    tags: [Repository advisories]
    x-source: inferred
    x-access: &read
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ repository_advisories: read }] }
      role: repo-read
      public: true
    parameters: &listing
      - name: state
        in: query
        description: Only advisories in this state.
        schema: { type: string, enum: [triage, draft, published, withdrawn, closed] }
      - name: sort
        in: query
        description: What to order by. For `published`, one that is not counts from its creation.
        schema: { type: string, enum: [created, updated, published], default: created }
      - name: direction
        in: query
        description: The direction of the order.
        schema: { type: string, enum: [asc, desc], default: desc }
      - { name: before, in: query, description: The cursor of a `prev` link., schema: { type: string } }
      - { name: after, in: query, description: The cursor of a `next` link., schema: { type: string } }
      - $ref: "../shared/parameters.yaml#/PerPage"
    responses: &page
      "200":
        description: A page of advisories.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/RepositoryAdvisory" } }
            example: [{ $ref: "./examples.yaml#/Report" }, { $ref: "./examples.yaml#/Draft" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: createRepoAdvisory
    summary: Draft an advisory
    tags: [Repository advisories]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ repository_advisories: write }] }
      role: repo-admin
      orRoleWith: [manage_security_products]
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewRepositoryAdvisory" }
          example: { $ref: "./examples.yaml#/Findings" }
    responses:
      "201":
        description: The draft.
        content: &draft
          application/json:
            schema: { $ref: "./schemas.yaml#/RepositoryAdvisory" }
            example: { $ref: "./examples.yaml#/Draft" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/security-advisories/reports:
  parameters: *repo
  post:
    operationId: reportVulnerability
    summary: Report a vulnerability privately
    description: >
      The reporter collaborates on the new advisory, and is credited in it. The repository's administrators are notified.
      It is 403 unless private reporting is on.
    tags: [Repository advisories]
    x-source: inferred
    x-access: &takePart
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ repository_advisories: write }] }
      role: repo-read
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/VulnerabilityReport" }
          example: { $ref: "./examples.yaml#/Findings" }
    responses:
      "201":
        description: The advisory, in the state `triage`.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/RepositoryAdvisory" }
            example: { $ref: "./examples.yaml#/Report" }
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }

/repos/{owner}/{repo}/security-advisories/{ghsa_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - &id
      name: ghsa_id
      in: path
      required: true
      description: The advisory's identifier. Case does not matter.
      schema: { type: string }
      example: GHSA-vx3c-9m2p-q7wf
  get:
    operationId: getRepoAdvisory
    summary: Get a repository's advisory
    tags: [Repository advisories]
    x-source: inferred
    x-access: *read
    responses:
      "200": { description: The advisory., content: *draft }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  patch:
    operationId: updateRepoAdvisory
    summary: Edit, publish or close an advisory
    description: >
      A collaborator may edit a report or a draft. Its state and collaborators, and any other advisory, can be changed
      only by an administrator or a security manager. Closing a published advisory withdraws it, for good. A closed one
      can become a draft again.
    tags: [Repository advisories]
    x-source: inferred
    x-access: *takePart
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/RepositoryAdvisoryChanges" }
          example: { severity: high }
    responses:
      "200": { description: The advisory., content: *draft }
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/orgs/{org}/security-advisories:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
  get:
    operationId: listOrgAdvisories
    summary: List the advisories of an organization's repositories
    tags: [Repository advisories]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [repo]
      permissions: { allOf: [{ repository_advisories: read }] }
      role: org-owner
      orRoleWith: [manage_security_products]
    parameters: *listing
    responses: *page

/repos/{owner}/{repo}/private-vulnerability-reporting:
  parameters: *repo
  get:
    operationId: getPrivateReporting
    summary: Check whether vulnerabilities can be reported privately
    tags: [Repository advisories]
    x-source: inferred
    x-access:
      {
        tokens: any,
        scopes: [public_repo],
        permissions: { allOf: [{ metadata: read }] },
        role: repo-read,
        public: true,
      }
    responses:
      "200":
        description: The setting.
        content:
          application/json:
            schema: { type: object, required: [enabled], properties: { enabled: { type: boolean } } }
            example: { enabled: true }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  put:
    operationId: enablePrivateReporting
    summary: Turn private reporting on
    description: Anyone who can read the repository may then report. It is 422 if an enforced configuration forbids it.
    tags: [Repository advisories]
    x-source: inferred
    x-access: &switch
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ administration: write }] }
      role: repo-admin
      orRoleWith: [manage_security_products]
    responses:
      "204": { description: It is on. }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: disablePrivateReporting
    summary: Turn private reporting off
    description: Earlier reports stay. It is 422 if an enforced configuration forbids it.
    tags: [Repository advisories]
    x-source: inferred
    x-access: *switch
    responses:
      "204": { description: It is off. }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/ext/advisories/{ghsa_id}/review:
  parameters: [*id]
  put:
    operationId: reviewAdvisory
    summary: Mark a published advisory as reviewed
    description: It then raises dependency alerts throughout the server. An advisory that was imported from OSV is 422.
    tags: [Repository advisories]
    x-source: extension
    x-access: &admin { tokens: [classic], scopes: [site_admin], role: site-admin }
    responses:
      "204": { description: Its `type` in the global database is `reviewed`. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: unreviewAdvisory
    summary: Take back the review of an advisory
    tags: [Repository advisories]
    x-source: extension
    x-access: *admin
    responses:
      "204": { description: Its `type` in the global database is `unreviewed`. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
