/user/keys:
  get:
    operationId: listSshKeys
    summary: List your SSH keys
    description: Oldest first.
    tags: [SSH keys]
    x-source: inferred
    x-access: &readOwn
      tokens: users
      scopes: ["read:public_key"]
      permissions: { allOf: [{ git_ssh_keys: read }] }
      role: none
    parameters: &paging
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: The keys.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/SshKey" } }
            example: [{ $ref: "./examples.yaml#/Laptop" }, { $ref: "./examples.yaml#/Desktop" }]
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }
  post:
    operationId: createSshKey
    summary: Add an SSH key
    tags: [SSH keys]
    x-source: inferred
    x-access:
      tokens: users
      scopes: ["write:public_key"]
      permissions: { allOf: [{ git_ssh_keys: write }] }
      role: none
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewSshKey" }
          example:
            title: Tablet
            key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILHkSmI3pJhzPlxMRHb+we8T4OlCefu7jimKNga4ML79
    responses:
      "201":
        description: The key.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/SshKey" }
            example: { $ref: "./examples.yaml#/Tablet" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/user/keys/{key_id}:
  parameters:
    - $ref: "./parameters.yaml#/KeyId"
  get:
    operationId: getSshKey
    summary: Get one of your SSH keys
    tags: [SSH keys]
    x-source: inferred
    x-access: *readOwn
    responses:
      "200":
        description: The key.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/SshKey" }
            example: { $ref: "./examples.yaml#/Laptop" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  delete:
    operationId: deleteSshKey
    summary: Delete one of your SSH keys
    tags: [SSH keys]
    x-source: inferred
    x-access:
      tokens: users
      scopes: ["admin:public_key"]
      permissions: { allOf: [{ git_ssh_keys: write }] }
      role: none
    responses:
      "204": { description: The key was deleted. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/keys:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listDeployKeys
    summary: List a repository's deploy keys
    description: Oldest first.
    tags: [SSH keys]
    x-source: inferred
    x-access: &readDeploy
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ administration: read }] }
      role: repo-admin
    parameters: *paging
    responses:
      "200":
        description: The keys.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/DeployKey" } }
            example:
              - { $ref: "./examples.yaml#/Staging", added_by: ada, enabled: true }
              - { $ref: "./examples.yaml#/Releases", added_by: ada, enabled: true }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: createDeployKey
    summary: Add a deploy key
    description: >
      A key never changes. To replace one, delete it and add another. A key that a personal or OAuth token added is
      deleted when that token is revoked.
    tags: [SSH keys]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ administration: write }] }
      role: repo-admin
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewDeployKey" }
          example:
            title: Mirror
            key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHqnefrLcADQQ96x8Sf5j2E9DoGswE1sCWwIOopu8kyb
            read_only: true
    responses:
      "201":
        description: The key.
        headers:
          Location:
            description: The key's URL.
            schema: { type: string, format: uri, examples: ["https://forge.example/repos/acme/widgets/keys/3"] }
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/DeployKey" }
            example: { $ref: "./examples.yaml#/Mirror", added_by: ada, enabled: true }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/keys/{key_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/DeployKeyId"
  get:
    operationId: getDeployKey
    summary: Get a deploy key
    tags: [SSH keys]
    x-source: inferred
    x-access: *readDeploy
    responses:
      "200":
        description: The key.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/DeployKey" }
            example: { $ref: "./examples.yaml#/Staging", added_by: ada, enabled: true }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  delete:
    operationId: deleteDeployKey
    summary: Delete a deploy key
    tags: [SSH keys]
    x-source: inferred
    x-access:
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ administration: write }] }
      role: repo-admin
      whenArchived: true
    responses:
      "204": { description: The key was deleted. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/users/{username}/keys:
  get:
    operationId: listUserSshKeys
    summary: List a user's SSH keys
    description: Oldest first, without their titles.
    tags: [SSH keys]
    x-source: inferred
    x-access: { tokens: any, role: none, public: true }
    parameters:
      - $ref: "../shared/parameters.yaml#/Username"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: The keys.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/PublicSshKey" } }
            example: [{ $ref: "./examples.yaml#/PublicLaptop" }, { $ref: "./examples.yaml#/PublicDesktop" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/user/ssh_signing_keys:
  get:
    operationId: listSshSigningKeys
    summary: List your SSH signing keys
    description: Oldest first.
    tags: [SSH keys]
    x-source: inferred
    x-access: &readSigning
      tokens: users
      scopes: ["read:ssh_signing_key"]
      permissions: { allOf: [{ git_signing_ssh_public_keys: read }] }
      role: none
    parameters: *paging
    responses:
      "200": &signingKeys
        description: The keys.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/SshSigningKey" } }
            example: [{ $ref: "./examples.yaml#/SigningLaptop" }, { $ref: "./examples.yaml#/SigningDesktop" }]
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }
  post:
    operationId: createSshSigningKey
    summary: Add an SSH signing key
    description: >
      A commit or tag that this key signs verifies if its committer or tagger has one of your verified addresses. The key
      may also be one of your SSH keys, but not that of a security key. You can have 100. Their titles are public.
    tags: [SSH keys]
    x-source: inferred
    x-access:
      tokens: users
      scopes: ["write:ssh_signing_key"]
      permissions: { allOf: [{ git_signing_ssh_public_keys: write }] }
      role: none
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewSshKey" }
          example:
            title: Laptop
            key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFM0VfFV+Dan31FmbyGF/ceSdFyLIYCg449jkkOIP5ex
    responses:
      "201": &signingKey
        description: The key.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/SshSigningKey" }
            example: { $ref: "./examples.yaml#/SigningLaptop" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/user/ssh_signing_keys/{ssh_signing_key_id}:
  parameters:
    - {
        name: ssh_signing_key_id,
        in: path,
        required: true,
        description: The key's id.,
        schema: { type: integer },
        example: 1,
      }
  get:
    operationId: getSshSigningKey
    summary: Get one of your SSH signing keys
    tags: [SSH keys]
    x-source: inferred
    x-access: *readSigning
    responses:
      "200": *signingKey
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  delete:
    operationId: deleteSshSigningKey
    summary: Delete one of your SSH signing keys
    description: What it has signed no longer verifies.
    tags: [SSH keys]
    x-source: inferred
    x-access:
      tokens: users
      scopes: ["admin:ssh_signing_key"]
      permissions: { allOf: [{ git_signing_ssh_public_keys: write }] }
      role: none
    responses:
      "204": { description: The key was deleted. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/users/{username}/ssh_signing_keys:
  get:
    operationId: listUserSshSigningKeys
    summary: List a user's SSH signing keys
    description: Oldest first.
    tags: [SSH keys]
    x-source: inferred
    x-access: { tokens: any, role: none, public: true }
    parameters:
      - $ref: "../shared/parameters.yaml#/Username"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200": *signingKeys
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
