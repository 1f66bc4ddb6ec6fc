# The first operation of each kind is written out. The others merge it in with `<<` and say what differs.

# Organizations: workflow secrets

/orgs/{org}/actions/secrets:
  parameters: &org
    - $ref: "../shared/parameters.yaml#/Org"
  get: &list
    operationId: listOrgSecrets
    summary: List an organization's workflow secrets
    tags: [Secrets]
    x-source: documented
    x-access: &orgRead
      tokens: any
      scopes: ["admin:org"]
      permissions: { allOf: [{ organization_secrets: read }] }
      role: org-owner
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": { $ref: "./responses.yaml#/OrgSecretList" }
      "404": &notFound { $ref: "../shared/responses.yaml#/NotFound" }

/orgs/{org}/actions/secrets/public-key:
  parameters: *org
  get: &getKey
    operationId: getOrgPublicKey
    summary: Get an organization's public key for workflow secrets
    tags: [Secrets]
    x-source: documented
    x-access: *orgRead
    responses: { "200": { $ref: "./responses.yaml#/SecretPublicKey" }, "404": *notFound }

/orgs/{org}/actions/secrets/{secret_name}:
  parameters: &orgSecret
    - $ref: "../shared/parameters.yaml#/Org"
    - $ref: "./parameters.yaml#/SecretName"
  get: &get
    operationId: getOrgSecret
    summary: Get an organization's workflow secret
    tags: [Secrets]
    x-source: documented
    x-access: *orgRead
    responses: { "200": { $ref: "./responses.yaml#/OrgSecret" }, "404": *notFound }
  put: &put
    operationId: putOrgSecret
    summary: Create or update an organization's workflow secret
    description: >-
      `selected_repository_ids` goes only with the visibility `selected`; without it, the selection stays as it is.
      Any other visibility clears the selection. An organization holds up to 1,000 workflow secrets.
    tags: [Secrets]
    x-source: documented
    x-access: &orgWrite { <<: *orgRead, permissions: { allOf: [{ organization_secrets: write }] } }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/OrgSecretInput" }
          example: { $ref: "./examples.yaml#/SealedForSelected" }
    responses:
      "201": { $ref: "../shared/responses.yaml#/CreatedEmpty" }
      "204": { description: The secret was updated. }
      "422": { $ref: "./responses.yaml#/SecretRefused" }
  delete: &delete
    operationId: deleteOrgSecret
    summary: Delete an organization's workflow secret
    tags: [Secrets]
    x-source: documented
    x-access: *orgWrite
    responses: { "204": { description: The secret was deleted. }, "404": *notFound }

/orgs/{org}/actions/secrets/{secret_name}/repositories:
  parameters: *orgSecret
  get: &listSelected
    <<: *list
    operationId: listOrgSecretRepos
    summary: List the repositories selected for a workflow secret
    description: Empty unless the visibility is `selected`. A private repository needs the `repo` scope.
    responses: { "200": { $ref: "./responses.yaml#/SelectedRepositories" }, "404": *notFound }
  put: &setSelected
    operationId: setOrgSecretRepos
    summary: Replace the repositories selected for a workflow secret
    description: A selected repository that the caller cannot see stays selected.
    tags: [Secrets]
    x-source: inferred
    x-access: *orgWrite
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [selected_repository_ids]
            properties:
              selected_repository_ids: { $ref: "./schemas.yaml#/SelectedRepositoryIds" }
          example: { selected_repository_ids: [1, 3] }
    responses:
      "204": { description: The selection was replaced. }
      "409": &notSelected { $ref: "./responses.yaml#/SecretNotSelected" }

/orgs/{org}/actions/secrets/{secret_name}/repositories/{repository_id}:
  parameters: &orgSecretRepo
    - $ref: "../shared/parameters.yaml#/Org"
    - $ref: "./parameters.yaml#/SecretName"
    - $ref: "../shared/parameters.yaml#/RepositoryId"
  put: &addSelected
    operationId: addOrgSecretRepo
    summary: Select a repository for a workflow secret
    description: A private repository needs the `repo` scope.
    tags: [Secrets]
    x-source: inferred
    x-access: { <<: *orgRead, permissions: { allOf: [{ organization_secrets: write }, { metadata: read }] } }
    responses: { "204": { description: The repository is selected. }, "409": *notSelected }
  delete: &removeSelected
    <<: *addSelected
    operationId: removeOrgSecretRepo
    summary: Deselect a repository for a workflow secret
    responses: { "204": { description: The repository is not selected. }, "409": *notSelected }

# Organizations: dependency-bot secrets

/orgs/{org}/dependency-bot/secrets:
  x-github-path: /orgs/{org}/dependabot/secrets
  parameters: *org
  get:
    <<: *list
    operationId: listOrgBotSecrets
    summary: List an organization's dependency-bot secrets
    x-access: &orgBotRead { <<: *orgRead, permissions: { allOf: [{ organization_dependency_bot_secrets: read }] } }
    responses: { "200": { $ref: "./responses.yaml#/OrgBotSecretList" }, "404": *notFound }

/orgs/{org}/dependency-bot/secrets/public-key:
  x-github-path: /orgs/{org}/dependabot/secrets/public-key
  parameters: *org
  get:
    <<: *getKey
    operationId: getOrgBotPublicKey
    summary: Get an organization's public key for dependency-bot secrets
    x-access: *orgBotRead

/orgs/{org}/dependency-bot/secrets/{secret_name}:
  x-github-path: /orgs/{org}/dependabot/secrets/{secret_name}
  parameters: *orgSecret
  get:
    <<: *get
    operationId: getOrgBotSecret
    summary: Get an organization's dependency-bot secret
    x-access: *orgBotRead
    responses: { "200": { $ref: "./responses.yaml#/OrgBotSecret" }, "404": *notFound }
  put:
    <<: *put
    operationId: putOrgBotSecret
    summary: Create or update an organization's dependency-bot secret
    description: >-
      An update may leave out `encrypted_value` and `key_id`, and so keep the value. The selection changes as for a
      workflow secret. An organization holds up to 1,000 dependency-bot secrets.
    x-access: &orgBotWrite { <<: *orgRead, permissions: { allOf: [{ organization_dependency_bot_secrets: write }] } }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/OrgSecretChanges" }
          example: { $ref: "./examples.yaml#/SealedForSelected" }
  delete:
    <<: *delete
    operationId: deleteOrgBotSecret
    summary: Delete an organization's dependency-bot secret
    x-access: *orgBotWrite

/orgs/{org}/dependency-bot/secrets/{secret_name}/repositories:
  x-github-path: /orgs/{org}/dependabot/secrets/{secret_name}/repositories
  parameters: *orgSecret
  get:
    <<: *listSelected
    operationId: listOrgBotSecretRepos
    summary: List the repositories selected for a dependency-bot secret
    x-access: *orgBotRead
  put:
    <<: *setSelected
    operationId: setOrgBotSecretRepos
    summary: Replace the repositories selected for a dependency-bot secret
    x-access: *orgBotWrite

/orgs/{org}/dependency-bot/secrets/{secret_name}/repositories/{repository_id}:
  x-github-path: /orgs/{org}/dependabot/secrets/{secret_name}/repositories/{repository_id}
  parameters: *orgSecretRepo
  put:
    <<: *addSelected
    operationId: addOrgBotSecretRepo
    summary: Select a repository for a dependency-bot secret
    x-access: &orgBotSelect
      <<: *orgRead
      permissions: { allOf: [{ organization_dependency_bot_secrets: write }, { metadata: read }] }
  delete:
    <<: *removeSelected
    operationId: removeOrgBotSecretRepo
    summary: Deselect a repository for a dependency-bot secret
    x-access: *orgBotSelect

# Repositories: workflow secrets

/repos/{owner}/{repo}/actions/secrets:
  parameters: &repo
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get: &listInRepo
    <<: *list
    operationId: listRepoSecrets
    summary: List a repository's workflow secrets
    x-source: inferred
    x-access: &repoRead { tokens: any, scopes: [repo], permissions: { allOf: [{ secrets: read }] }, role: repo-write }
    responses: { "200": { $ref: "./responses.yaml#/SecretList" }, "404": *notFound }

/repos/{owner}/{repo}/actions/organization-secrets:
  parameters: *repo
  get:
    <<: *listInRepo
    operationId: listRepoOrgSecrets
    summary: List the organization's workflow secrets that a repository may use
    description: Decided by each secret's visibility and selection. Empty for a repository that a user owns.

/repos/{owner}/{repo}/actions/secrets/public-key:
  parameters: *repo
  get: &getKeyInRepo
    <<: *getKey
    operationId: getRepoPublicKey
    summary: Get a repository's public key for workflow secrets
    x-source: inferred
    x-access: *repoRead

/repos/{owner}/{repo}/actions/secrets/{secret_name}:
  parameters: &repoSecret
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/SecretName"
  get: &getInRepo
    <<: *get
    operationId: getRepoSecret
    summary: Get a repository's workflow secret
    x-source: inferred
    x-access: *repoRead
    responses: { "200": { $ref: "./responses.yaml#/Secret" }, "404": *notFound }
  put: &putInRepo
    <<: *put
    operationId: putRepoSecret
    summary: Create or update a repository's workflow secret
    description: A repository holds up to 100 workflow secrets.
    x-source: inferred
    x-access: &repoWrite { <<: *repoRead, permissions: { allOf: [{ secrets: write }] } }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/SecretInput" }
          example: { $ref: "./examples.yaml#/Sealed" }
  delete: &deleteInRepo
    <<: *delete
    operationId: deleteRepoSecret
    summary: Delete a repository's workflow secret
    x-source: inferred
    x-access: *repoWrite

# Repositories: dependency-bot secrets

/repos/{owner}/{repo}/dependency-bot/secrets:
  x-github-path: /repos/{owner}/{repo}/dependabot/secrets
  parameters: *repo
  get:
    <<: *listInRepo
    operationId: listRepoBotSecrets
    summary: List a repository's dependency-bot secrets
    x-access: &repoBotRead { <<: *repoRead, permissions: { allOf: [{ dependency_bot_secrets: read }] } }

/repos/{owner}/{repo}/dependency-bot/secrets/public-key:
  x-github-path: /repos/{owner}/{repo}/dependabot/secrets/public-key
  parameters: *repo
  get:
    <<: *getKeyInRepo
    operationId: getRepoBotPublicKey
    summary: Get a repository's public key for dependency-bot secrets
    x-access: *repoBotRead

/repos/{owner}/{repo}/dependency-bot/secrets/{secret_name}:
  x-github-path: /repos/{owner}/{repo}/dependabot/secrets/{secret_name}
  parameters: *repoSecret
  get:
    <<: *getInRepo
    operationId: getRepoBotSecret
    summary: Get a repository's dependency-bot secret
    x-access: *repoBotRead
  put:
    <<: *putInRepo
    operationId: putRepoBotSecret
    summary: Create or update a repository's dependency-bot secret
    description: A repository holds up to 100 dependency-bot secrets.
    x-access: &repoBotWrite { <<: *repoRead, permissions: { allOf: [{ dependency_bot_secrets: write }] } }
  delete:
    <<: *deleteInRepo
    operationId: deleteRepoBotSecret
    summary: Delete a repository's dependency-bot secret
    x-access: *repoBotWrite

# Environments

/repos/{owner}/{repo}/environments/{environment_name}/secrets:
  parameters: &environment
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../environments/parameters.yaml#/EnvironmentName"
  get:
    <<: *listInRepo
    operationId: listEnvironmentSecrets
    summary: List an environment's secrets
    x-access: &environmentRead { <<: *repoRead, permissions: { allOf: [{ environments: read }] } }

/repos/{owner}/{repo}/environments/{environment_name}/secrets/public-key:
  parameters: *environment
  get:
    <<: *getKeyInRepo
    operationId: getEnvironmentPublicKey
    summary: Get an environment's public key
    x-access: *environmentRead

/repos/{owner}/{repo}/environments/{environment_name}/secrets/{secret_name}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../environments/parameters.yaml#/EnvironmentName"
    - $ref: "./parameters.yaml#/SecretName"
  get:
    <<: *getInRepo
    operationId: getEnvironmentSecret
    summary: Get an environment's secret
    x-access: *environmentRead
  put:
    <<: *putInRepo
    operationId: putEnvironmentSecret
    summary: Create or update an environment's secret
    description: An environment holds up to 100 secrets.
    x-access: &environmentWrite { <<: *repoRead, permissions: { allOf: [{ environments: write }] } }
  delete:
    <<: *deleteInRepo
    operationId: deleteEnvironmentSecret
    summary: Delete an environment's secret
    x-access: *environmentWrite
