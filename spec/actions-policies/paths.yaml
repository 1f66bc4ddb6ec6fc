# Organizations

/orgs/{org}/actions/permissions:
  parameters: &org
    - $ref: "../shared/parameters.yaml#/Org"
  get:
    <<: &orgRead
      tags: [Workflow policies]
      x-source: inferred
      x-access: &orgReader
        tokens: any
        scopes: ["admin:org"]
        permissions: { allOf: [{ organization_administration: read }] }
        role: org-owner
    operationId: getOrgActionsPolicy
    summary: Get an organization's actions policy
    responses:
      "200":
        description: What holds for the organization, within its enterprise's policy.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/OrgActionsPolicy" }
            example:
              enabled_repositories: all
              allowed_actions: selected
              selected_actions_url: https://forge.example/orgs/acme/actions/permissions/selected-actions
              sha_pinning_required: false
      "404": &notFound { $ref: "../shared/responses.yaml#/NotFound" }
  put:
    <<: &orgWrite
      <<: *orgRead
      x-access: &orgWriter { <<: *orgReader, permissions: { allOf: [{ organization_administration: write }] } }
    operationId: setOrgActionsPolicy
    summary: Set an organization's actions policy
    description: 409 if it is wider than the enterprise's. What is left out stays, and so does what was selected.
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/OrgActionsPolicyInput" }
          example: { enabled_repositories: all, allowed_actions: selected }
    responses: &setOrConflict
      "204": &set { description: The setting is stored. }
      "409": &conflict { $ref: "../shared/responses.yaml#/Conflict" }

/orgs/{org}/actions/permissions/repositories:
  parameters: *org
  get: &listSelected
    <<: *orgRead
    operationId: listActionsRepos
    summary: List the repositories selected to run workflows
    description: 409 unless `enabled_repositories` is `selected`. A private repository needs the `repo` scope.
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses: { "200": { $ref: "../secrets/responses.yaml#/SelectedRepositories" }, "409": *conflict }
  put: &setSelected
    <<: *orgWrite
    operationId: setActionsRepos
    summary: Replace the repositories selected to run workflows
    description: 409 unless `enabled_repositories` is `selected`. A repository that the caller cannot see stays selected.
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [selected_repository_ids]
            properties:
              selected_repository_ids: { $ref: "../secrets/schemas.yaml#/SelectedRepositoryIds" }
          example: { selected_repository_ids: [1, 3] }
    responses: *setOrConflict

/orgs/{org}/actions/permissions/repositories/{repository_id}:
  parameters: &orgRepo
    - $ref: "../shared/parameters.yaml#/Org"
    - $ref: "../shared/parameters.yaml#/RepositoryId"
  put: &changeOne
    <<: *orgWrite
    operationId: addActionsRepo
    summary: Select a repository to run workflows
    description: 409 unless `enabled_repositories` is `selected`.
    x-access: { <<: *orgReader, permissions: { allOf: [{ organization_administration: write }, { metadata: read }] } }
    responses: *setOrConflict
  delete:
    <<: *changeOne
    operationId: removeActionsRepo
    summary: Deselect a repository from running workflows

/orgs/{org}/actions/permissions/self-hosted-runners:
  parameters: *org
  get:
    <<: *orgRead
    operationId: getSelfHostedPolicy
    summary: Get which repositories may have self-hosted runners
    responses:
      "200":
        description: The policy, which starts as `all`.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/SelfHostedPolicy" }
            example:
              enabled_repositories: selected
              selected_repositories_url: https://forge.example/orgs/acme/actions/permissions/self-hosted-runners/repositories
      "404": *notFound
  put:
    <<: *orgWrite
    operationId: setSelfHostedPolicy
    summary: Set which repositories may have self-hosted runners
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/SelfHostedPolicyInput" }
          example: { enabled_repositories: selected }
    responses: &setOrInvalid
      "204": *set
      "422": &invalid { $ref: "../shared/responses.yaml#/ValidationFailed" }

/orgs/{org}/actions/permissions/self-hosted-runners/repositories:
  parameters: *org
  get:
    <<: *listSelected
    operationId: listSelfHostedRepos
    summary: List the repositories selected for self-hosted runners
  put:
    <<: *setSelected
    operationId: setSelfHostedRepos
    summary: Replace the repositories selected for self-hosted runners

/orgs/{org}/actions/permissions/self-hosted-runners/repositories/{repository_id}:
  parameters: *orgRepo
  put:
    <<: *changeOne
    operationId: addSelfHostedRepo
    summary: Select a repository for self-hosted runners
  delete:
    <<: *changeOne
    operationId: removeSelfHostedRepo
    summary: Deselect a repository for self-hosted runners

/orgs/{org}/actions/permissions/selected-actions:
  parameters: *org
  get:
    <<: *orgRead
    operationId: getOrgAllowedActions
    summary: Get the actions that an organization allows
    description: &selectedOnly 409 unless `allowed_actions` is `selected`.
    responses: &allowedActions
      "200":
        description: The list that was set here, or else the one from the level above.
        content:
          application/json:
            schema: { $ref: "../enterprise-actions/schemas.yaml#/AllowedActions" }
            example: &someActions
              service_owned_allowed: true
              verified_allowed: false
              patterns_allowed: ["acme/*", "!acme/gadgets@v1"]
      "409": *conflict
  put:
    <<: *orgWrite
    operationId: setOrgAllowedActions
    summary: Set the actions that an organization allows
    description: &withinList >-
      409 unless `allowed_actions` is `selected`, and for what a level above does not allow. What is left out stays.
    requestBody: &allowedActionsBody
      content:
        application/json:
          schema: { $ref: "../enterprise-actions/schemas.yaml#/AllowedActionsChanges" }
          example: *someActions
    responses: *setOrConflict

/orgs/{org}/actions/permissions/workflow:
  parameters: *org
  get:
    <<: *orgRead
    operationId: getOrgTokenDefaults
    summary: Get an organization's default workflow permissions
    responses: &tokenDefaults
      "200":
        description: The defaults for workflow tokens.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/WorkflowTokenDefaults" }
            example: &readOnly { default_workflow_permissions: read, can_approve_pull_request_reviews: false }
      "404": *notFound
  put:
    <<: *orgWrite
    operationId: setOrgTokenDefaults
    summary: Set an organization's default workflow permissions
    requestBody: &tokenDefaultsBody
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/WorkflowTokenDefaultsInput" }
          example: *readOnly
    responses: *setOrInvalid

/orgs/{org}/actions/permissions/artifact-and-log-retention:
  parameters: *org
  get:
    <<: *orgRead
    operationId: getOrgRunRetention
    summary: Get how long an organization keeps logs and artifacts
    responses: &retention
      "200":
        description: The period, which starts as 90 days.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/RunRetention" }
            example: { days: 30, maximum_allowed_days: 400 }
      "404": *notFound
  put:
    <<: *orgWrite
    operationId: setOrgRunRetention
    summary: Set how long an organization keeps logs and artifacts
    requestBody: &retentionBody
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/RunRetentionInput" }
          example: { days: 30 }
    responses: *setOrInvalid

/orgs/{org}/actions/permissions/fork-pr-contributor-approval:
  parameters: *org
  get:
    <<: *orgRead
    operationId: getOrgForkApproval
    summary: Get whose runs need approval in an organization
    responses: &approval
      "200":
        description: The policy, which starts as `first_time_contributors`.
        content: &approvalContent
          application/json:
            schema: { $ref: "./schemas.yaml#/ForkApproval" }
            example: { approval_policy: all_external_contributors }
      "404": *notFound
  put:
    <<: *orgWrite
    operationId: setOrgForkApproval
    summary: Set whose runs need approval in an organization
    requestBody: &approvalBody { required: true, content: *approvalContent }
    responses: *setOrInvalid

/orgs/{org}/actions/permissions/fork-pr-workflows-private-repos:
  parameters: *org
  get:
    <<: *orgRead
    operationId: getOrgPrivateForkPolicy
    summary: Get an organization's policy for workflows from private forks
    responses: &privateForks
      "200":
        description: The four switches, which all start off.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/PrivateForkPolicy" }
            example:
              run_workflows_from_fork_pull_requests: true
              send_write_tokens_to_workflows: false
              send_secrets_and_variables: false
              require_approval_for_fork_pr_workflows: true
      "404": *notFound
  put:
    <<: *orgWrite
    operationId: setOrgPrivateForkPolicy
    summary: Set an organization's policy for workflows from private forks
    requestBody: &privateForksBody
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/PrivateForkPolicyInput" }
          example: { run_workflows_from_fork_pull_requests: false, require_approval_for_fork_pr_workflows: true }
    responses: *setOrInvalid

/organizations/{org}/actions/cache/retention-limit:
  parameters: *org
  get:
    <<: *orgRead
    operationId: getOrgCacheRetentionLimit
    summary: Get how long an organization's repositories keep caches
    responses: &cacheRetention
      "200":
        description: The limit, which starts as 7 days.
        content: &cacheRetentionContent
          application/json:
            schema: { $ref: "./schemas.yaml#/CacheRetentionLimit" }
            example: { max_cache_retention_days: 5 }
      "404": *notFound
  put:
    <<: *orgWrite
    operationId: setOrgCacheRetentionLimit
    summary: Set how long an organization's repositories keep caches
    requestBody: &cacheRetentionBody { required: true, content: *cacheRetentionContent }
    responses: *setOrInvalid

/organizations/{org}/actions/cache/storage-limit:
  parameters: *org
  get:
    <<: *orgRead
    operationId: getOrgCacheStorageLimit
    summary: Get the room for caches in each of an organization's repositories
    responses: &cacheStorage
      "200":
        description: The limit, which starts as 10 GB.
        content: &cacheStorageContent
          application/json:
            schema: { $ref: "./schemas.yaml#/CacheStorageLimit" }
            example: { max_cache_size_gb: 5 }
      "404": *notFound
  put:
    <<: *orgWrite
    operationId: setOrgCacheStorageLimit
    summary: Set the room for caches in each of an organization's repositories
    requestBody: &cacheStorageBody { required: true, content: *cacheStorageContent }
    responses: *setOrInvalid

/orgs/{org}/actions/oidc/customization/sub:
  parameters: *org
  get:
    <<: *orgRead
    operationId: getOrgSubjectTemplate
    summary: Get an organization's OIDC subject template
    x-access: { <<: *orgReader, scopes: ["read:org"] }
    responses:
      "200":
        description: The template, which starts as `repo` and `context`.
        content: &orgSubjectContent
          application/json:
            schema: { $ref: "./schemas.yaml#/OrgSubjectTemplate" }
            example: { include_claim_keys: [repo, context, job_workflow_ref] }
      "404": *notFound
  put:
    <<: *orgWrite
    operationId: setOrgSubjectTemplate
    summary: Set an organization's OIDC subject template
    x-access: { <<: *orgWriter, scopes: ["write:org"] }
    requestBody: { required: true, content: *orgSubjectContent }
    responses: &created { "201": { $ref: "../shared/responses.yaml#/CreatedEmpty" }, "422": *invalid }

# Repositories

/repos/{owner}/{repo}/actions/permissions:
  parameters: &repo
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    <<: &repoRead
      <<: *orgRead
      x-access: &repoReader
        tokens: any
        scopes: [repo]
        permissions: { allOf: [{ administration: read }] }
        role: repo-admin
    operationId: getRepoActionsPolicy
    summary: Get a repository's actions policy
    responses:
      "200":
        description: What holds for the repository, within the policies above it.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/RepoActionsPolicy" }
            example: { enabled: true, allowed_actions: local_only, sha_pinning_required: true }
      "404": *notFound
  put:
    <<: &repoWrite
      <<: *orgRead
      description: A value that is wider than the organization's is refused. What is left out stays.
      x-access: { <<: *repoReader, permissions: { allOf: [{ administration: write }] } }
    operationId: setRepoActionsPolicy
    summary: Set a repository's actions policy
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/RepoActionsPolicyInput" }
          example: { enabled: true, allowed_actions: local_only, sha_pinning_required: true }
    responses: *setOrConflict

/repos/{owner}/{repo}/actions/permissions/selected-actions:
  parameters: *repo
  get:
    <<: *repoRead
    operationId: getRepoAllowedActions
    summary: Get the actions that a repository allows
    description: *selectedOnly
    responses: *allowedActions
  put:
    <<: *repoWrite
    operationId: setRepoAllowedActions
    summary: Set the actions that a repository allows
    description: *withinList
    requestBody: *allowedActionsBody
    responses: *setOrConflict

/repos/{owner}/{repo}/actions/permissions/workflow:
  parameters: *repo
  get:
    <<: *repoRead
    operationId: getRepoTokenDefaults
    summary: Get a repository's default workflow permissions
    responses: *tokenDefaults
  put:
    <<: *repoWrite
    operationId: setRepoTokenDefaults
    summary: Set a repository's default workflow permissions
    requestBody: *tokenDefaultsBody
    responses: *setOrConflict

/repos/{owner}/{repo}/actions/permissions/artifact-and-log-retention:
  parameters: *repo
  get:
    <<: *repoRead
    operationId: getRepoRunRetention
    summary: Get how long a repository keeps logs and artifacts
    responses: *retention
  put:
    <<: *repoWrite
    operationId: setRepoRunRetention
    summary: Set how long a repository keeps logs and artifacts
    description: At most as long as its organization does, and at most 90 days while it is public.
    requestBody: *retentionBody
    responses: *setOrInvalid

/repos/{owner}/{repo}/actions/permissions/fork-pr-contributor-approval:
  parameters: *repo
  get:
    <<: *repoRead
    operationId: getRepoForkApproval
    summary: Get whose runs need approval in a repository
    responses: *approval
  put:
    <<: *repoWrite
    operationId: setRepoForkApproval
    summary: Set whose runs need approval in a repository
    requestBody: *approvalBody
    responses: *setOrInvalid

/repos/{owner}/{repo}/actions/permissions/fork-pr-workflows-private-repos:
  parameters: *repo
  get:
    <<: *repoRead
    operationId: getRepoPrivateForkPolicy
    summary: Get a repository's policy for workflows from private forks
    responses: *privateForks
  put:
    <<: *repoWrite
    operationId: setRepoPrivateForkPolicy
    summary: Set a repository's policy for workflows from private forks
    requestBody: *privateForksBody
    responses: *setOrInvalid

/repos/{owner}/{repo}/actions/permissions/access:
  parameters: *repo
  get:
    <<: *repoRead
    operationId: getActionSharing
    summary: Get who may use a repository's actions
    responses:
      "200":
        description: The level, which starts as `none`.
        content: &sharingContent
          application/json:
            schema: { $ref: "./schemas.yaml#/ActionSharing" }
            example: { access_level: organization }
      "404": *notFound
  put:
    <<: *repoWrite
    operationId: setActionSharing
    summary: Set who may use a repository's actions
    description: The level must be `none`, or the kind of account that owns the repository.
    requestBody: { required: true, content: *sharingContent }
    responses: *setOrInvalid

/repos/{owner}/{repo}/actions/cache/retention-limit:
  parameters: *repo
  get:
    <<: *repoRead
    operationId: getRepoCacheRetentionLimit
    summary: Get how long a repository keeps caches
    responses: *cacheRetention
  put:
    <<: *repoWrite
    operationId: setRepoCacheRetentionLimit
    summary: Set how long a repository keeps caches
    requestBody: *cacheRetentionBody
    responses: &setOrBadRequest { "204": *set, "400": { $ref: "../shared/responses.yaml#/BadRequest" } }

/repos/{owner}/{repo}/actions/cache/storage-limit:
  parameters: *repo
  get:
    <<: *repoRead
    operationId: getRepoCacheStorageLimit
    summary: Get the room for a repository's caches
    responses: *cacheStorage
  put:
    <<: *repoWrite
    operationId: setRepoCacheStorageLimit
    summary: Set the room for a repository's caches
    requestBody: *cacheStorageBody
    responses: *setOrBadRequest

/repos/{owner}/{repo}/actions/oidc/customization/sub:
  parameters: *repo
  get:
    <<: *repoRead
    operationId: getRepoSubjectTemplate
    summary: Get a repository's OIDC subject template
    x-access: { <<: *repoReader, permissions: { allOf: [{ actions: read }] }, role: repo-read }
    responses:
      "200":
        description: The template, which starts as the default.
        content: &repoSubjectContent
          application/json:
            schema: { $ref: "./schemas.yaml#/RepoSubjectTemplate" }
            example: { use_default: false, include_claim_keys: [repo, context, job_workflow_ref] }
      "404": *notFound
  put:
    <<: *repoWrite
    operationId: setRepoSubjectTemplate
    summary: Set a repository's OIDC subject template
    description: It replaces the stored template.
    x-access: { <<: *repoReader, permissions: { allOf: [{ actions: write }] } }
    requestBody: { required: true, content: *repoSubjectContent }
    responses: *created
