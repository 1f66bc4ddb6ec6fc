/repositories:
  get:
    operationId: listPublicRepos
    summary: List all public repositories
    description: Oldest first.
    tags: [Repositories]
    x-source: inferred
    x-access: &list { tokens: any, permissions: { allOf: [{ metadata: read }] }, role: none, public: true }
    parameters:
      - $ref: "../shared/parameters.yaml#/SinceId"
      - $ref: "../shared/parameters.yaml#/PerPage"
    responses:
      "200": { $ref: "./responses.yaml#/PublicRepositoryList" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repositories/{repository_id}:
  get:
    operationId: getRepoById
    summary: Get a repository by id
    description: Every route under `/repos/{owner}/{repo}` answers under this path too.
    tags: [Repositories]
    x-source: inferred
    x-access:
      &read {
        tokens: any,
        scopes: [public_repo],
        permissions: { allOf: [{ metadata: read }] },
        role: repo-read,
        public: true,
      }
    parameters:
      - $ref: "../shared/parameters.yaml#/RepositoryId"
    responses:
      "200": { $ref: "./responses.yaml#/Repository" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/user/repos:
  get:
    operationId: listOwnRepos
    summary: List the caller's repositories
    description: The repositories on which the caller was given a role.
    tags: [Repositories]
    x-source: inferred
    x-access: { tokens: users, permissions: { allOf: [{ metadata: read }] }, role: none }
    parameters:
      - name: visibility
        in: query
        description: Only repositories of this visibility. All by default.
        schema: { type: string, enum: [all, public, private] }
      - name: affiliation
        in: query
        description: Where the role comes from, separated by commas. All three by default.
        explode: false
        schema: { type: array, minItems: 1, items: { type: string, enum: [owner, collaborator, organization_member] } }
      - name: type
        in: query
        description: A shorthand for `visibility` and `affiliation`, and refused beside either.
        schema: { type: string, enum: [all, owner, public, private, member] }
      - $ref: "./parameters.yaml#/SortByName"
      - $ref: "./parameters.yaml#/SortDirection"
      - {
          name: since,
          in: query,
          description: Only repositories updated after this time.,
          schema: { type: string, format: date-time },
        }
      - {
          name: before,
          in: query,
          description: Only repositories updated before this time.,
          schema: { type: string, format: date-time },
        }
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": { $ref: "./responses.yaml#/MemberRepositoryList" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  post:
    operationId: createOwnRepo
    summary: Create a repository for the caller
    description: A private repository needs the `repo` scope.
    tags: [Repositories]
    x-source: inferred
    x-access: { tokens: users, scopes: [public_repo], permissions: { allOf: [{ administration: write }] }, role: none }
    requestBody: &newRepository
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewRepository" }
          example: { name: sprockets, description: Sprockets of every size, auto_init: true }
    responses:
      "201": { $ref: "./responses.yaml#/NewOwnRepository" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/users/{username}/repos:
  get:
    operationId: listUserRepos
    summary: List a user's public repositories
    tags: [Repositories]
    x-source: inferred
    x-access: *list
    parameters:
      - $ref: "../shared/parameters.yaml#/Username"
      - name: type
        in: query
        description: Those that the user owns, those on which the user is a collaborator (`member`), or both.
        schema: { type: string, enum: [all, owner, member], default: owner }
      - $ref: "./parameters.yaml#/SortByName"
      - $ref: "./parameters.yaml#/SortDirection"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": { $ref: "./responses.yaml#/UserRepositoryList" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/orgs/{org}/repos:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
  get:
    operationId: listOrgRepos
    summary: List an organization's repositories
    tags: [Repositories]
    x-source: inferred
    x-access: *list
    parameters:
      - name: type
        in: query
        description: Which to list. `sources` are not forks; `member` are those on which the caller was given a role.
        schema: { type: string, enum: [all, public, private, internal, forks, sources, member], default: all }
      - name: sort
        in: query
        description: What to sort by.
        schema: { type: string, enum: [created, updated, pushed, full_name], default: created }
      - $ref: "./parameters.yaml#/SortDirection"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": { $ref: "./responses.yaml#/MemberRepositoryList" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: createOrgRepo
    summary: Create a repository in an organization
    description: A member who creates it becomes its administrator. A private repository needs the `repo` scope.
    tags: [Repositories]
    x-source: inferred
    x-access:
      { tokens: any, scopes: [public_repo], permissions: { allOf: [{ administration: write }] }, role: org-member }
    requestBody: *newRepository
    responses:
      "201": { $ref: "./responses.yaml#/NewOrgRepository" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}:
  parameters: &repo
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: getRepo
    summary: Get a repository
    tags: [Repositories]
    x-source: inferred
    x-access: *read
    responses:
      "200": { $ref: "./responses.yaml#/Repository" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  patch:
    operationId: updateRepo
    summary: Update a repository
    description: >
      Only the fields that are sent change. After a rename the old name redirects. Going public, or ceasing to be,
      takes the repository out of its fork network. An archived repository accepts no change until `archived` is false.
      A security manager may send `security_and_analysis` alone.
    tags: [Repositories]
    x-source: inferred
    x-access:
      {
        tokens: any,
        scopes: [public_repo],
        permissions: { allOf: [{ administration: write }] },
        role: repo-admin,
        orRoleWith: [manage_security_products],
        whenArchived: true,
      }
    requestBody:
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/RepositoryChanges" }
          example: { description: Widgets for everyone, homepage: "https://widgets.example" }
    responses:
      "200": { $ref: "./responses.yaml#/Repository" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: deleteRepo
    summary: Delete a repository
    description: A public repository's forks remain, and the oldest takes its place. Any other's are suspended.
    tags: [Repositories]
    x-source: inferred
    x-access:
      {
        tokens: any,
        scopes: [delete_repo],
        permissions: { allOf: [{ administration: write }] },
        role: repo-admin,
        whenArchived: true,
      }
    responses:
      "204": { description: The repository was deleted. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/forks:
  parameters: *repo
  get:
    operationId: listForks
    summary: List a repository's forks
    tags: [Repositories]
    x-source: inferred
    x-access: *read
    parameters:
      - name: sort
        in: query
        description: By age, or with the most stars or watchers first.
        schema: { type: string, enum: [newest, oldest, stargazers, watchers], default: newest }
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of forks.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/Repository" } }
            example: [{ $ref: "./examples.yaml#/DeeWidgets" }, { $ref: "./examples.yaml#/BoWidgets" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: createFork
    summary: Fork a repository
    description: >
      The fork is complete when the answer arrives. Forking again returns the repository of the network that the account
      has, but an organization gets another fork for each new `name`, also of its own repository. A private or internal
      repository's fork is private, and is suspended while its owner cannot read the parent. A token with fine-grained
      permissions needs Administration (write) on the account that gets the fork. Neither of the two can read what the other
      gains later. A fork does not inherit its parent's teams, collaborators or refs under `refs/pull/`.
    tags: [Repositories]
    x-source: inferred
    x-access:
      tokens: [classic, oauth, fine-grained, app-user, installation]
      scopes: [public_repo]
      permissions: { allOf: [{ contents: read }] }
      role: repo-read
    requestBody:
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewFork" }
          example: { default_branch_only: true }
    responses:
      "202":
        description: The fork.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/FullRepository" }
            example:
              $ref: "./examples.yaml#/BoWidgets"
              parent: { $ref: "./examples.yaml#/Widgets" }
              source: { $ref: "./examples.yaml#/Widgets" }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/languages:
  parameters: *repo
  get:
    operationId: getRepoLanguages
    summary: Measure a repository's languages
    description: From the file names on the default branch.
    tags: [Repositories]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: Bytes by language.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Languages" }
            example: { TypeScript: 812, Shell: 96 }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/teams:
  parameters: *repo
  get:
    operationId: listRepoTeams
    summary: List the teams that have a role on a repository
    description: Only the teams that the caller may see. `permission` is each team's role on this repository.
    tags: [Repositories]
    x-source: inferred
    x-access:
      { tokens: any, scopes: [public_repo], permissions: { allOf: [{ administration: read }] }, role: repo-write }
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of teams.
        content:
          application/json:
            schema:
              type: array
              items:
                allOf:
                  - $ref: "../organizations/schemas.yaml#/Team"
                  - type: object
                    required: [permissions]
                    properties:
                      permissions: { $ref: "./schemas.yaml#/RepositoryPermissions" }
            example:
              - $ref: "../organizations/examples.yaml#/Core"
                permission: push
                permissions: { admin: false, maintain: false, push: true, triage: true, pull: true }
              - $ref: "../organizations/examples.yaml#/Docs"
                permission: triage
                permissions: { admin: false, maintain: false, push: false, triage: true, pull: true }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/topics:
  parameters: *repo
  get:
    operationId: getRepoTopics
    summary: List a repository's topics
    tags: [Repositories]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": { $ref: "./responses.yaml#/Topics" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  put:
    operationId: replaceRepoTopics
    summary: Replace a repository's topics
    tags: [Repositories]
    x-source: inferred
    x-access:
      { tokens: any, scopes: [public_repo], permissions: { allOf: [{ administration: write }] }, role: repo-maintain }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/Topics" }
          example: { names: [widgets, typescript] }
    responses:
      "200": { $ref: "./responses.yaml#/Topics" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/transfer:
  post:
    operationId: transferRepo
    summary: Transfer a repository to another account
    description: |
      The transfer is complete when the answer arrives, and the old name redirects.

      A user's repository is transferred by that user. An organization's is transferred by an owner or, if members may
      delete repositories, by a member who administers it. It can go to your own account, or to an organization in which
      you may create it. No mail is sent, so another user could not consent: naming one is 422, unless you are a site
      administrator and your token has the scope `site_admin`.

      It is also 422 for a fork of a private repository, while a workflow job is in progress, and if the new owner has a
      repository of that name or of the same fork network.

      | What | After the transfer |
      |---|---|
      | Collaborators, invitations and teams | They are removed. `team_ids` adds teams, and a member of the new organization who transfers it becomes its administrator. |
      | Assignees, review requests, stars and environments' reviewers | They end for those who lose their access. |
      | Installations, tokens, runners and budgets | Those of the old owner no longer reach it, and its own runners and workflow tokens are deleted. |
      | The old organization's secrets, variables, policies, rulesets and security configuration | They no longer apply, and it leaves every list of selected repositories. |
      | Its own rulesets and branch protection | They stay, without exemptions for teams and apps. |
      | Its own webhooks, secrets, variables and deploy keys | They stay. |
      | Visibility | An internal repository that leaves its enterprise becomes private. |
      | Private forks | The new organization's owners take control of them. A fork is suspended while its owner cannot read the parent. |
    tags: [Repositories]
    x-source: inferred
    x-access:
      tokens: [classic, oauth, app-user]
      scopes: [public_repo]
      permissions: { allOf: [{ administration: write }] }
      role: repo-admin
    parameters:
      - $ref: "../shared/parameters.yaml#/Owner"
      - $ref: "../shared/parameters.yaml#/Repo"
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/RepositoryTransfer" }
          example: { new_owner: bo }
    responses:
      "202":
        description: The repository, with its new owner.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/MinimalRepository" }
            example: { $ref: "./examples.yaml#/MinimalBoWidgets" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
