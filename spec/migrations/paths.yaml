/orgs/{org}/migrations:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
  get:
    operationId: listOrgMigrations
    summary: List an organization's migrations
    description: Exports and imports, newest first.
    tags: [Migrations]
    x-source: documented
    x-access: &org { tokens: [classic, oauth], scopes: ["admin:org"], role: org-owner }
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
      - $ref: "./parameters.yaml#/MigrationExclude"
    responses:
      "200":
        description: A page of migrations.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/Migration" } }
            example: [{ $ref: "./examples.yaml#/AcmeSecond" }, { $ref: "./examples.yaml#/AcmeFirst" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: startOrgMigration
    summary: Start an export of an organization's repositories
    description: A background job writes the archive. A private repository also needs the `repo` scope. A server without migration storage answers 422.
    tags: [Migrations]
    x-source: documented
    x-access: *org
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewMigration" }
          example: { repositories: [acme/widgets, gadgets], lock_repositories: true }
    responses:
      "201":
        description: The migration, still pending.
        headers:
          Location:
            description: Where its state can be read.
            schema: { type: string, format: uri, examples: ["https://forge.example/orgs/acme/migrations/2"] }
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Migration" }
            example: { $ref: "./examples.yaml#/AcmeSecond" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/orgs/{org}/migrations/{migration_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
    - $ref: "./parameters.yaml#/OrgMigrationId"
  get:
    operationId: getOrgMigration
    summary: Get one of an organization's migrations
    description: Poll it until `state` is `exported` or `failed`.
    tags: [Migrations]
    x-source: inferred
    x-access: *org
    parameters:
      - $ref: "./parameters.yaml#/MigrationExclude"
    responses:
      "200":
        description: The migration.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Migration" }
            example: { $ref: "./examples.yaml#/AcmeFirst" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/orgs/{org}/migrations/{migration_id}/archive:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
    - $ref: "./parameters.yaml#/OrgMigrationId"
  get:
    operationId: downloadOrgMigrationArchive
    summary: Download the archive of one of an organization's migrations
    description: It is there for seven days after the export. One that holds a private repository also needs the `repo` scope.
    tags: [Migrations]
    x-source: inferred
    x-access: *org
    responses:
      "302": { $ref: "./responses.yaml#/ArchiveRedirect" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  delete:
    operationId: deleteOrgMigrationArchive
    summary: Delete the archive of one of an organization's migrations
    description: The migration and its locks stay.
    tags: [Migrations]
    x-source: inferred
    x-access: *org
    responses:
      "204": { description: The archive was deleted. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/orgs/{org}/migrations/{migration_id}/repositories:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
    - $ref: "./parameters.yaml#/OrgMigrationId"
  get:
    operationId: listOrgMigrationRepos
    summary: List the repositories in one of an organization's migrations
    description: Those that still exist and that the caller may see.
    tags: [Migrations]
    x-source: inferred
    x-access: *org
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of repositories.
        content:
          application/json:
            schema: { type: array, items: { $ref: "../repositories/schemas.yaml#/Repository" } }
            example:
              [{ $ref: "../repositories/examples.yaml#/Widgets" }, { $ref: "../repositories/examples.yaml#/Gadgets" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/orgs/{org}/migrations/{migration_id}/repos/{repo_name}/lock:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
    - $ref: "./parameters.yaml#/OrgMigrationId"
    - $ref: "./parameters.yaml#/LockedRepoName"
  delete:
    operationId: unlockOrgMigrationRepo
    summary: Unlock a repository in one of an organization's migrations
    description: A repository that this migration does not hold locked is 404.
    tags: [Migrations]
    x-source: inferred
    x-access: *org
    responses:
      "204": { description: The repository takes writes again. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/user/migrations:
  get:
    operationId: listUserMigrations
    summary: List your migrations
    description: Exports and imports, newest first.
    tags: [Migrations]
    x-source: documented
    x-access: &user { tokens: [classic, oauth], scopes: [repo], role: none }
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
      - $ref: "./parameters.yaml#/MigrationExclude"
    responses:
      "200":
        description: A page of migrations.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/Migration" } }
            example: [{ $ref: "./examples.yaml#/BoSecond" }, { $ref: "./examples.yaml#/BoFirst" }]
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }
  post:
    operationId: startUserMigration
    summary: Start an export of your repositories
    description: A background job writes the archive. It also holds your gists, and the secret ones if the token has the `gist` scope. A server without migration storage answers 422.
    tags: [Migrations]
    x-source: documented
    x-access: *user
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewMigration" }
          example: { repositories: [bo/widgets, notes], lock_repositories: true }
    responses:
      "201":
        description: The migration, still pending.
        headers:
          Location:
            description: Where its state can be read.
            schema: { type: string, format: uri, examples: ["https://forge.example/user/migrations/4"] }
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Migration" }
            example: { $ref: "./examples.yaml#/BoSecond" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/user/migrations/{migration_id}:
  parameters:
    - $ref: "./parameters.yaml#/UserMigrationId"
  get:
    operationId: getUserMigration
    summary: Get one of your migrations
    description: Poll it until `state` is `exported` or `failed`.
    tags: [Migrations]
    x-source: inferred
    x-access: *user
    parameters:
      - $ref: "./parameters.yaml#/MigrationExclude"
    responses:
      "200":
        description: The migration.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Migration" }
            example: { $ref: "./examples.yaml#/BoFirst" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/user/migrations/{migration_id}/archive:
  parameters:
    - $ref: "./parameters.yaml#/UserMigrationId"
  get:
    operationId: downloadUserMigrationArchive
    summary: Download the archive of one of your migrations
    description: It is there for seven days after the export. One with a secret gist also needs the `gist` scope.
    tags: [Migrations]
    x-source: inferred
    x-access: *user
    responses:
      "302": { $ref: "./responses.yaml#/ArchiveRedirect" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  delete:
    operationId: deleteUserMigrationArchive
    summary: Delete the archive of one of your migrations
    description: The migration and its locks stay.
    tags: [Migrations]
    x-source: inferred
    x-access: *user
    responses:
      "204": { description: The archive was deleted. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/user/migrations/{migration_id}/repositories:
  parameters:
    - $ref: "./parameters.yaml#/UserMigrationId"
  get:
    operationId: listUserMigrationRepos
    summary: List the repositories in one of your migrations
    description: Those that still exist and that the caller may see.
    tags: [Migrations]
    x-source: inferred
    x-access: *user
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of repositories.
        content:
          application/json:
            schema: { type: array, items: { $ref: "../repositories/schemas.yaml#/Repository" } }
            example:
              [{ $ref: "../repositories/examples.yaml#/BoWidgets" }, { $ref: "../repositories/examples.yaml#/BoNotes" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/user/migrations/{migration_id}/repos/{repo_name}/lock:
  parameters:
    - $ref: "./parameters.yaml#/UserMigrationId"
    - $ref: "./parameters.yaml#/LockedRepoName"
  delete:
    operationId: unlockUserMigrationRepo
    summary: Unlock a repository in one of your migrations
    description: A repository that this migration does not hold locked is 404.
    tags: [Migrations]
    x-source: inferred
    x-access: *user
    responses:
      "204": { description: The repository takes writes again. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
