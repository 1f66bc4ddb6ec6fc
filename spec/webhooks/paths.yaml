/repos/{owner}/{repo}/hooks:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listRepoHooks
    summary: List a repository's webhooks
    description: Oldest first.
    tags: [Webhooks]
    x-source: inferred
    x-access: &repoRead
      tokens: any
      scopes: [read:repo_hook, public_repo]
      permissions: { allOf: [{ repository_hooks: read }] }
      role: repo-admin
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of webhooks.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/RepoHook" } }
            example: [{ $ref: "./examples.yaml#/RepoHook" }, { $ref: "./examples.yaml#/RepoChatHook" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: createRepoHook
    summary: Create a webhook for a repository
    description: An active webhook is sent a `ping` at once. Two webhooks with the same URL cannot share an event.
    tags: [Webhooks]
    x-source: inferred
    x-access: &repoWrite
      tokens: any
      scopes: [write:repo_hook, public_repo]
      permissions: { allOf: [{ repository_hooks: write }] }
      role: repo-admin
    requestBody: &newHook
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewHook" }
          example:
            name: web
            events: [push, issues]
            config: { url: "https://ci.example/events", content_type: json, secret: a long random text }
    responses:
      "201":
        description: The new webhook.
        headers:
          Location:
            description: The webhook's URL.
            schema: { type: string, format: uri, examples: ["https://forge.example/repos/acme/widgets/hooks/1"] }
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/RepoHook" }
            example: { $ref: "./examples.yaml#/RepoHook" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/hooks/{hook_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/HookId"
  get:
    operationId: getRepoHook
    summary: Get a repository's webhook
    tags: [Webhooks]
    x-source: inferred
    x-access: *repoRead
    responses:
      "200": &repoHook
        description: The webhook.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/RepoHook" }
            example: { $ref: "./examples.yaml#/RepoHook" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  patch:
    operationId: updateRepoHook
    summary: Update a repository's webhook
    description: What the body leaves out stays as it is, also inside `config`.
    tags: [Webhooks]
    x-source: inferred
    x-access: *repoWrite
    requestBody: &hookChanges
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/HookChanges" }
          example: { active: true, events: [push, issues] }
    responses:
      "200": *repoHook
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: deleteRepoHook
    summary: Delete a repository's webhook
    description: Its log goes with it, and what still waits is not sent.
    tags: [Webhooks]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [admin:repo_hook, public_repo]
      permissions: { allOf: [{ repository_hooks: write }] }
      role: repo-admin
    responses:
      "204": { description: The webhook was deleted. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/hooks/{hook_id}/config:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/HookId"
  get:
    operationId: getRepoHookConfig
    summary: Get the configuration of a repository's webhook
    tags: [Webhooks]
    x-source: inferred
    x-access: *repoRead
    responses:
      "200": &hookConfig
        description: The configuration.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/HookConfig" }
            example: { url: "https://ci.example/events", content_type: json, insecure_ssl: "0", secret: "********" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  patch:
    operationId: updateRepoHookConfig
    summary: Update the configuration of a repository's webhook
    description: What the body leaves out stays as it is.
    tags: [Webhooks]
    x-source: inferred
    x-access: *repoWrite
    requestBody: &configChanges
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/HookConfigInput" }
          example: { content_type: json }
    responses:
      "200": *hookConfig
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/hooks/{hook_id}/tests:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/HookId"
  post:
    operationId: testRepoHook
    summary: Send a test push to a repository's webhook
    description: >
      The `push` describes the newest commit of the default branch, as if the caller had just pushed it. Nothing is sent
      if the webhook is not active or does not get `push` events, or if the repository is empty.
    tags: [Webhooks]
    x-source: inferred
    x-access: *repoRead
    responses:
      "204": { description: Any `push` is on its way. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/hooks/{hook_id}/pings:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/HookId"
  post:
    operationId: pingRepoHook
    summary: Ping a repository's webhook
    description: It is sent even if the webhook is not active.
    tags: [Webhooks]
    x-source: inferred
    x-access: *repoRead
    responses:
      "204": { description: A `ping` is on its way. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/hooks/{hook_id}/deliveries:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/HookId"
  get:
    operationId: listRepoHookDeliveries
    summary: List the deliveries of a repository's webhook
    description: Newest first. A delivery is listed once it has ended.
    tags: [Webhooks]
    x-source: inferred
    x-access: *repoRead
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "./parameters.yaml#/DeliveryCursor"
    responses:
      "200": &deliveries
        description: A page of deliveries.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/HookDeliverySummary" } }
            example: [{ $ref: "./examples.yaml#/FailedDelivery" }, { $ref: "./examples.yaml#/DeliverySummary" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/hooks/{hook_id}/deliveries/{delivery_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/HookId"
    - $ref: "./parameters.yaml#/DeliveryId"
  get:
    operationId: getRepoHookDelivery
    summary: Get a delivery of a repository's webhook
    description: It holds the request, and the first 16 KiB of the receiver's answer.
    tags: [Webhooks]
    x-source: inferred
    x-access: *repoRead
    responses:
      "200": &delivery
        description: The delivery, with what was sent and what came back.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/HookDelivery" }
            example: { $ref: "./examples.yaml#/Delivery" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/hooks/{hook_id}/deliveries/{delivery_id}/attempts:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/HookId"
    - $ref: "./parameters.yaml#/DeliveryId"
  post:
    operationId: redeliverRepoHookDelivery
    summary: Repeat a delivery of a repository's webhook
    description: The same payload and `guid` go to the webhook's present URL, signed with its present secret.
    tags: [Webhooks]
    x-source: inferred
    x-access: *repoWrite
    responses:
      "202": &redelivery
        description: It is on its way.
        content:
          application/json:
            schema: { $ref: "../shared/schemas.yaml#/Empty" }
            example: {}
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/orgs/{org}/hooks:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
  get:
    operationId: listOrgHooks
    summary: List an organization's webhooks
    description: Oldest first.
    tags: [Webhooks]
    x-source: inferred
    x-access: &orgRead
      tokens: any
      scopes: [admin:org_hook]
      permissions: { allOf: [{ organization_hooks: read }] }
      role: org-owner
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of webhooks.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/OrgHook" } }
            example: [{ $ref: "./examples.yaml#/OrgHook" }, { $ref: "./examples.yaml#/OrgChatHook" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: createOrgHook
    summary: Create a webhook for an organization
    description: An active webhook is sent a `ping` at once. Two webhooks with the same URL cannot share an event.
    tags: [Webhooks]
    x-source: inferred
    x-access: &orgWrite
      tokens: any
      scopes: [admin:org_hook]
      permissions: { allOf: [{ organization_hooks: write }] }
      role: org-owner
    requestBody: *newHook
    responses:
      "201":
        description: The new webhook.
        headers:
          Location:
            description: The webhook's URL.
            schema: { type: string, format: uri, examples: ["https://forge.example/orgs/acme/hooks/2"] }
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/OrgHook" }
            example: { $ref: "./examples.yaml#/OrgHook" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/orgs/{org}/hooks/{hook_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
    - $ref: "./parameters.yaml#/HookId"
  get:
    operationId: getOrgHook
    summary: Get an organization's webhook
    tags: [Webhooks]
    x-source: inferred
    x-access: *orgRead
    responses:
      "200": &orgHook
        description: The webhook.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/OrgHook" }
            example: { $ref: "./examples.yaml#/OrgHook" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  patch:
    operationId: updateOrgHook
    summary: Update an organization's webhook
    description: What the body leaves out stays as it is, also inside `config`.
    tags: [Webhooks]
    x-source: inferred
    x-access: *orgWrite
    requestBody: *hookChanges
    responses:
      "200": *orgHook
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: deleteOrgHook
    summary: Delete an organization's webhook
    description: Its log goes with it, and what still waits is not sent.
    tags: [Webhooks]
    x-source: inferred
    x-access: *orgWrite
    responses:
      "204": { description: The webhook was deleted. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/orgs/{org}/hooks/{hook_id}/config:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
    - $ref: "./parameters.yaml#/HookId"
  get:
    operationId: getOrgHookConfig
    summary: Get the configuration of an organization's webhook
    tags: [Webhooks]
    x-source: inferred
    x-access: *orgRead
    responses:
      "200": *hookConfig
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  patch:
    operationId: updateOrgHookConfig
    summary: Update the configuration of an organization's webhook
    description: What the body leaves out stays as it is.
    tags: [Webhooks]
    x-source: inferred
    x-access: *orgWrite
    requestBody: *configChanges
    responses:
      "200": *hookConfig
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/orgs/{org}/hooks/{hook_id}/pings:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
    - $ref: "./parameters.yaml#/HookId"
  post:
    operationId: pingOrgHook
    summary: Ping an organization's webhook
    description: It is sent even if the webhook is not active.
    tags: [Webhooks]
    x-source: inferred
    x-access: *orgWrite
    responses:
      "204": { description: A `ping` is on its way. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/orgs/{org}/hooks/{hook_id}/deliveries:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
    - $ref: "./parameters.yaml#/HookId"
  get:
    operationId: listOrgHookDeliveries
    summary: List the deliveries of an organization's webhook
    description: Newest first. A delivery is listed once it has ended.
    tags: [Webhooks]
    x-source: inferred
    x-access: *orgRead
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "./parameters.yaml#/DeliveryCursor"
    responses:
      "200": *deliveries
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/orgs/{org}/hooks/{hook_id}/deliveries/{delivery_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
    - $ref: "./parameters.yaml#/HookId"
    - $ref: "./parameters.yaml#/DeliveryId"
  get:
    operationId: getOrgHookDelivery
    summary: Get a delivery of an organization's webhook
    tags: [Webhooks]
    x-source: inferred
    x-access: *orgRead
    responses:
      "200": *delivery
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/orgs/{org}/hooks/{hook_id}/deliveries/{delivery_id}/attempts:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
    - $ref: "./parameters.yaml#/HookId"
    - $ref: "./parameters.yaml#/DeliveryId"
  post:
    operationId: redeliverOrgHookDelivery
    summary: Repeat a delivery of an organization's webhook
    description: The same payload and `guid` go to the webhook's present URL, signed with its present secret.
    tags: [Webhooks]
    x-source: inferred
    x-access: *orgWrite
    responses:
      "202": *redelivery
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/app/hook/config:
  get:
    operationId: getAppHookConfig
    summary: Get the configuration of the app's webhook
    description: >
      It is 404 if the app has no webhook.
    tags: [Webhooks]
    x-source: inferred
    x-access: &app { tokens: [app-jwt], role: none }
    responses:
      "200": &appConfig
        description: The configuration.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/HookConfig" }
            example: { url: "https://deploy.example/events", content_type: json, insecure_ssl: "0", secret: "********" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  patch:
    operationId: updateAppHookConfig
    summary: Change the configuration of the app's webhook
    description: >
      What is left out stays as it is. An app without a webhook must send `url`, and gets one that takes JSON. A `url`
      also switches on a webhook that a manifest left inactive.
    tags: [Webhooks]
    x-source: inferred
    x-access: *app
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/HookConfigInput" }
          example: { url: "https://deploy.example/events", content_type: json }
    responses:
      "200": *appConfig
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/app/hook/deliveries:
  get:
    operationId: listAppHookDeliveries
    summary: List the deliveries of the app's webhook
    description: >
      Newest first. A delivery is listed once it has ended.
    tags: [Webhooks]
    x-source: inferred
    x-access: *app
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "./parameters.yaml#/DeliveryCursor"
    responses:
      "200": *deliveries
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/app/hook/deliveries/{delivery_id}:
  parameters:
    - $ref: "./parameters.yaml#/DeliveryId"
  get:
    operationId: getAppHookDelivery
    summary: Get a delivery of the app's webhook
    tags: [Webhooks]
    x-source: inferred
    x-access: *app
    responses:
      "200": *delivery
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/app/hook/deliveries/{delivery_id}/attempts:
  parameters:
    - $ref: "./parameters.yaml#/DeliveryId"
  post:
    operationId: redeliverAppHookDelivery
    summary: Repeat a delivery of the app's webhook
    description: >
      While its installation is suspended, it is logged as not sent.
    tags: [Webhooks]
    x-source: inferred
    x-access: *app
    responses:
      "202": *redelivery
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
