/app:
  get:
    operationId: getApp
    summary: Get the calling app
    tags: [Apps]
    x-source: inferred
    x-access: &app { tokens: [app-jwt], role: none }
    responses:
      "200":
        description: The app that signed the JWT.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/App" }
            example: { $ref: "./examples.yaml#/DeployBotApp" }
      "401": { $ref: "../shared/responses.yaml#/Unauthorized" }

/app/installations:
  get:
    operationId: listInstallations
    summary: List the app's installations
    description: Oldest first.
    tags: [Apps]
    x-source: inferred
    x-access: *app
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
      - name: since
        in: query
        description: Only installations that changed after this time.
        schema: { type: string, format: date-time }
    responses:
      "200":
        description: The installations.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/Installation" } }
            example: [{ $ref: "./examples.yaml#/OnAcme" }, { $ref: "./examples.yaml#/OnBo" }]
      "401": { $ref: "../shared/responses.yaml#/Unauthorized" }

/app/installations/{installation_id}:
  parameters: &installation
    - $ref: "./parameters.yaml#/InstallationId"
  get:
    operationId: getInstallation
    summary: Get one of the app's installations
    tags: [Apps]
    x-source: inferred
    x-access: *app
    responses: &found
      "200": { $ref: "./responses.yaml#/AppInstallation" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  delete:
    operationId: deleteOwnInstallation
    summary: Uninstall the app
    description: >
      The installation's tokens are revoked, and the app's user tokens no longer reach the account.
    tags: [Apps]
    x-source: inferred
    x-access: *app
    responses:
      "204": { description: The installation was removed. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/app/installations/{installation_id}/suspended:
  parameters: *installation
  put:
    operationId: suspendInstallation
    summary: Suspend an installation
    description: >
      At once its tokens get 403, the app's user tokens no longer reach the account, and the app hears nothing from it.
    tags: [Apps]
    x-source: inferred
    x-access: *app
    responses:
      "204": { description: The installation is suspended. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  delete:
    operationId: unsuspendInstallation
    summary: Lift an installation's suspension
    description: >
      Its tokens work again, unless they have expired. The events that the app missed are not sent.
    tags: [Apps]
    x-source: inferred
    x-access: *app
    responses:
      "204": { description: The installation is not suspended. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/app/installations/{installation_id}/access_tokens:
  parameters: *installation
  post:
    operationId: createInstallationToken
    summary: Create an installation token
    description: >
      The token lasts one hour. It reaches all of the installation's repositories, unless `repositories` or
      `repository_ids` is sent. It then reaches those in either list, and none if the lists are empty. It has all of the
      installation's permissions, unless `permissions` names some. Asking for anything that the installation lacks is
      422, whether or not it exists. A suspended installation is 403.
    tags: [Apps]
    x-source: inferred
    x-access: *app
    requestBody:
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/InstallationTokenLimits" }
          example: { repositories: [widgets], permissions: { contents: read } }
    responses:
      "201":
        description: The token.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/InstallationToken" }
            example:
              token: ghs_ExampleInstallationToken
              expires_at: "2026-01-01T13:00:00Z"
              permissions: { metadata: read, contents: read }
              repository_selection: selected
              repositories: [{ $ref: "../repositories/examples.yaml#/Widgets" }]
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/orgs/{org}/installation:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
  get:
    operationId: getOrgInstallation
    summary: Get the app's installation on an organization
    tags: [Apps]
    x-source: inferred
    x-access: *app
    responses: *found

/repos/{owner}/{repo}/installation:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: getRepoInstallation
    summary: Get the app's installation on a repository
    description: A repository that the installation leaves out is 404, even a public one.
    tags: [Apps]
    x-source: inferred
    x-access: *app
    responses: *found

/installation/repositories:
  get:
    operationId: listInstallationRepos
    summary: List the repositories that the token reaches
    description: Oldest first. Other public repositories, which any token can read, are left out.
    tags: [Apps]
    x-source: inferred
    x-access: &bot { tokens: [installation, workflow], permissions: { allOf: [{ metadata: read }] }, role: none }
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: The repositories.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/InstallationRepositories" }
            example:
              total_count: 2
              repository_selection: selected
              repositories:
                - $ref: "../repositories/examples.yaml#/Widgets"
                - $ref: "../repositories/examples.yaml#/Gadgets"
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }

/installation/token:
  delete:
    operationId: revokeInstallationToken
    summary: Revoke the calling token
    tags: [Apps]
    x-source: inferred
    x-access: *bot
    responses:
      "204": { description: The token no longer works. }
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }

/users/{username}/installation:
  parameters:
    - $ref: "../shared/parameters.yaml#/Username"
  get:
    operationId: getUserInstallation
    summary: Get the app's installation on a user
    tags: [Apps]
    x-source: inferred
    x-access: *app
    responses: *found

/apps/{app_slug}:
  parameters:
    - $ref: "./parameters.yaml#/AppSlug"
  get:
    operationId: getAppBySlug
    summary: Get an app
    description: >
      A private app shows only to its own tokens, its owner, and the members of an organization that owns it.
    tags: [Apps]
    x-source: inferred
    x-access: { tokens: any, role: none, public: true }
    responses:
      "200":
        description: The app.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/AppSummary" }
            example: { $ref: "./examples.yaml#/DeployBotSummary" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/app-manifests/{code}/conversions:
  parameters:
    - name: code
      in: path
      required: true
      description: The code that was sent to the manifest's `redirect_url`.
      schema: { type: string }
      example: ExampleManifestCode
  post:
    operationId: convertManifest
    summary: Create an app from a manifest
    description: >
      The last step of the manifest flow, which takes no token. A code works once, within an hour of the user's consent.
      This answer is the only copy of the credentials.
    tags: [Apps]
    x-source: inferred
    x-access: { tokens: none, role: none }
    responses:
      "201":
        description: The app, with its credentials.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/ConvertedApp" }
            example:
              $ref: "./examples.yaml#/DeployBotApp"
              id: 93
              node_id: A_kgBd
              slug: triage
              name: Triage
              client_id: Iv23ExampleTriage
              external_url: https://triage.example/
              html_url: https://forge.example/-/apps/triage
              installations_count: 0
              client_secret: ExampleClientSecret
              webhook_secret: ExampleWebhookSecret
              pem: "-----BEGIN RSA PRIVATE KEY-----\n...\n-----END RSA PRIVATE KEY-----\n"
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/user/installations:
  get:
    operationId: listUserInstallations
    summary: List the app's installations that the user can reach
    description: >
      Oldest first: those on the user's account, on an organization that they own, or on a repository where they have a
      role. A suspended one is left out.
    tags: [Apps]
    x-source: inferred
    x-access: { tokens: [app-user], permissions: { allOf: [{ metadata: read }] }, role: none }
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: The installations.
        content:
          application/json:
            schema:
              type: object
              required: [total_count, installations]
              properties:
                total_count: { type: integer }
                installations: { type: array, items: { $ref: "./schemas.yaml#/Installation" } }
            example:
              total_count: 2
              installations: [{ $ref: "./examples.yaml#/OnAcme" }, { $ref: "./examples.yaml#/OnBo" }]
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }

/user/installations/{installation_id}/repositories:
  parameters: *installation
  get:
    operationId: listUserInstallationRepos
    summary: List an installation's repositories on which the user has a role
    description: >
      Oldest first.
    tags: [Apps]
    x-source: inferred
    x-access:
      tokens: [classic, app-user]
      scopes: [repo, read:user]
      permissions: { allOf: [{ metadata: read }] }
      role: none
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: The repositories.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/InstallationRepositories" }
            example:
              total_count: 2
              repository_selection: selected
              repositories:
                - $ref: "../repositories/examples.yaml#/Widgets"
                - $ref: "../repositories/examples.yaml#/Gadgets"
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/user/installations/{installation_id}/repositories/{repository_id}:
  parameters:
    - $ref: "./parameters.yaml#/InstallationId"
    - $ref: "../shared/parameters.yaml#/RepositoryId"
  put:
    operationId: addInstallationRepo
    summary: Add a repository to an installation
    description: >
      The user must administer the repository. If the app has `administration` or a permission on organizations, they
      must own the account.
    tags: [Apps]
    x-source: inferred
    x-access: &chooser { tokens: [classic], scopes: [repo], role: none }
    responses:
      "204": { description: The installation covers the repository. }
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  delete:
    operationId: removeInstallationRepo
    summary: Remove a repository from an installation
    description: >
      It needs what adding one needs. It is 422 for an installation on all repositories, and for the last one.
    tags: [Apps]
    x-source: inferred
    x-access: *chooser
    responses:
      "204": { description: The installation does not cover the repository. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/ext/apps:
  post:
    operationId: createApp
    summary: Create an app
    description: The server keeps neither the private key nor the client secret, so this answer is the only copy.
    tags: [Apps]
    x-source: extension
    x-access: &admin { tokens: [classic], scopes: [site_admin], role: site-admin }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewApp" }
          example:
            slug: release-bot
            owner: acme
            permissions: { contents: write }
            callback_urls: ["https://release.example/callback"]
    responses:
      "201":
        description: The app, with its credentials.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/AppRegistration" }
            example:
              id: 2
              slug: release-bot
              owner: acme
              name: release-bot
              permissions: { metadata: read, contents: write }
              events: []
              callback_urls: ["https://release.example/callback"]
              client_id: Iv23ExampleReleaseBot
              client_secret: ExampleClientSecret
              private_key: "-----BEGIN RSA PRIVATE KEY-----\n...\n-----END RSA PRIVATE KEY-----\n"
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/ext/apps/{app_slug}:
  parameters:
    - $ref: "./parameters.yaml#/AppSlug"
  delete:
    operationId: deleteApp
    summary: Delete an app
    description: Its bot, its installations and all of its tokens go with it.
    tags: [Apps]
    x-source: extension
    x-access: *admin
    responses:
      "204": { description: The app was deleted. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/ext/apps/{app_slug}/installations/{username}:
  parameters:
    - $ref: "./parameters.yaml#/AppSlug"
    - name: username
      in: path
      required: true
      description: The login of a user or an organization. Case does not matter.
      schema: { type: string }
      example: acme
  put:
    operationId: putInstallation
    summary: Install an app, or change its repositories
    description: A change holds at once for the tokens that already exist.
    tags: [Apps]
    x-source: extension
    x-access: *admin
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/InstallationInput" }
          example: { repositories: [widgets, gadgets] }
    responses:
      "200": { $ref: "./responses.yaml#/AppInstallation" }
      "201":
        description: The new installation.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Installation" }
            example: { $ref: "./examples.yaml#/OnAcme" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: deleteInstallation
    summary: Uninstall an app
    description: The installation's tokens are revoked, and the app's user tokens no longer reach the account.
    tags: [Apps]
    x-source: extension
    x-access: *admin
    responses:
      "204": { description: The installation was removed. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/ext/oauth-apps:
  post:
    operationId: createOAuthApp
    summary: Create an OAuth app
    tags: [Apps]
    x-source: extension
    x-access: *admin
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewOAuthApp" }
          example: { name: Planner, owner: bo, callback_urls: ["https://planner.example/callback"] }
    responses:
      "201":
        description: The OAuth app, with its credentials.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/OAuthAppRegistration" }
            example:
              id: 2
              name: Planner
              owner: bo
              callback_urls: ["https://planner.example/callback"]
              client_id: Ov23ExamplePlanner
              client_secret: ExampleClientSecret
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/ext/oauth-apps/{client_id}:
  parameters:
    - $ref: "./parameters.yaml#/OAuthAppClientId"
  delete:
    operationId: deleteOAuthApp
    summary: Delete an OAuth app
    description: All of its tokens are revoked.
    tags: [Apps]
    x-source: extension
    x-access: *admin
    responses:
      "204": { description: The OAuth app was deleted. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/ext/oauth-apps/{client_id}/approvals/{org}:
  parameters:
    - $ref: "./parameters.yaml#/OAuthAppClientId"
    - $ref: "../shared/parameters.yaml#/Org"
  put:
    operationId: approveOAuthApp
    summary: Approve an OAuth app for an organization
    description: >
      If the organization is on the enterprise plan, the app gets that plan's rate limit while it acts for a member.
      Approval does not change what its tokens reach.
    tags: [Apps]
    x-source: extension
    x-access: *admin
    responses:
      "204": { description: The app is approved. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  delete:
    operationId: withdrawOAuthAppApproval
    summary: Withdraw an organization's approval of an OAuth app
    tags: [Apps]
    x-source: extension
    x-access: *admin
    responses:
      "204": { description: The app is not approved. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
