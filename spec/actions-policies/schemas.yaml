EnabledRepositories:
  type: string
  description: Which of the organization's repositories.
  enum: [all, none, selected]

OrgActionsPolicy:
  type: object
  required: [enabled_repositories, allowed_actions, sha_pinning_required]
  properties:
    enabled_repositories: &reach { $ref: "#/EnabledRepositories" }
    selected_repositories_url:
      &reposUrl { type: string, format: uri, description: Present while `enabled_repositories` is `selected`. }
    allowed_actions: &allowed { $ref: "../enterprise-actions/schemas.yaml#/AllowedActionsPolicy" }
    selected_actions_url:
      &actionsUrl { type: string, format: uri, description: Present while `allowed_actions` is `selected`. }
    sha_pinning_required: &pinning { $ref: "../enterprise-actions/schemas.yaml#/ShaPinningRequired" }

OrgActionsPolicyInput:
  type: object
  required: [enabled_repositories]
  properties: { enabled_repositories: *reach, allowed_actions: *allowed, sha_pinning_required: *pinning }

RepoActionsPolicy:
  type: object
  required: [enabled, allowed_actions, sha_pinning_required]
  properties:
    enabled: &enabled { type: boolean, description: Whether the repository starts runs. }
    allowed_actions: *allowed
    selected_actions_url: *actionsUrl
    sha_pinning_required: *pinning

RepoActionsPolicyInput:
  type: object
  required: [enabled]
  properties: { enabled: *enabled, allowed_actions: *allowed, sha_pinning_required: *pinning }

SelfHostedPolicy:
  type: object
  required: [enabled_repositories]
  properties: { enabled_repositories: *reach, selected_repositories_url: *reposUrl }

SelfHostedPolicyInput:
  type: object
  required: [enabled_repositories]
  properties: { enabled_repositories: *reach }

RunRetention:
  type: object
  required: [days, maximum_allowed_days]
  properties:
    days: &days { type: integer, minimum: 1, maximum: 400, description: How long logs and artifacts are kept. }
    maximum_allowed_days: { type: integer, description: The most that `days` can be set to here. }

RunRetentionInput:
  type: object
  required: [days]
  properties: { days: *days }

ForkApproval:
  type: object
  required: [approval_policy]
  properties:
    approval_policy:
      type: string
      description: >-
        Whose pull requests from forks wait for approval, from the fewest people to the most. A first-time contributor
        has nothing merged into the default branch, and a new account is at most 30 days old. Collaborators and the
        organization's members never wait.
      enum: [first_time_contributors_new_to_service, first_time_contributors, all_external_contributors]
      x-github-values: { first_time_contributors_new_to_service: first_time_contributors_new_to_github }

PrivateForkPolicy:
  type: object
  required:
    - run_workflows_from_fork_pull_requests
    - send_write_tokens_to_workflows
    - send_secrets_and_variables
    - require_approval_for_fork_pr_workflows
  properties: &privateForks
    run_workflows_from_fork_pull_requests: { type: boolean, description: A fork's pull request starts runs. }
    send_write_tokens_to_workflows: { type: boolean, description: Such a run's token may write. }
    send_secrets_and_variables: { type: boolean, description: Such a run gets secrets and variables. }
    require_approval_for_fork_pr_workflows:
      { type: boolean, description: "Such a run waits for approval, unless only writers had a part in it." }

PrivateForkPolicyInput:
  type: object
  required: [run_workflows_from_fork_pull_requests]
  properties: *privateForks

WorkflowTokenDefaults:
  type: object
  required: [default_workflow_permissions, can_approve_pull_request_reviews]
  properties: &tokenDefaults
    default_workflow_permissions:
      type: string
      description: What a job's token gets if its workflow names no `permissions`.
      enum: [read, write]
    can_approve_pull_request_reviews: { type: boolean, description: The token may open or approve a pull request. }

WorkflowTokenDefaultsInput:
  type: object
  properties: *tokenDefaults

ActionSharing:
  type: object
  required: [access_level]
  properties:
    access_level:
      type: string
      description: >-
        Whose workflows may use the actions in this repository while it is private: only its own, or those of the user
        or organization that owns it.
      enum: [none, user, organization]

CacheRetentionLimit:
  type: object
  properties:
    max_cache_retention_days:
      { type: integer, minimum: 1, maximum: 365, description: How long a cache is kept after its last use. }

CacheStorageLimit:
  type: object
  properties:
    max_cache_size_gb:
      { type: integer, minimum: 1, maximum: 10000, description: The room for all the caches of one repository. }

OrgSubjectTemplate:
  type: object
  required: [include_claim_keys]
  properties:
    include_claim_keys:
      <<: &claimKeys
        type: array
        description: The claims that make up the subject, in order, each once.
        maxItems: 100
        items: { type: string, pattern: "^[A-Za-z0-9_]+$", maxLength: 100 }
      minItems: 1

RepoSubjectTemplate:
  type: object
  required: [use_default]
  properties:
    use_default:
      type: boolean
      description: With `true`, the keys are dropped. With `false` and no keys, the organization's template applies.
    include_claim_keys: *claimKeys
