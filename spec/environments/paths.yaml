/repos/{owner}/{repo}/environments:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listEnvironments
    summary: List a repository's environments
    description: Oldest first.
    tags: [Environments]
    x-source: inferred
    x-access:
      &read { tokens: any, scopes: [repo], permissions: { allOf: [{ actions: read }] }, role: repo-read, public: true }
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of environments.
        content:
          application/json:
            schema:
              type: object
              required: [total_count, environments]
              properties:
                total_count: { type: integer }
                environments: { type: array, items: { $ref: "./schemas.yaml#/Environment" } }
            example:
              total_count: 2
              environments: [{ $ref: "./examples.yaml#/Production" }, { $ref: "./examples.yaml#/Staging" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/environments/{environment_name}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/EnvironmentName"
  get:
    operationId: getEnvironment
    summary: Get an environment
    tags: [Environments]
    x-source: inferred
    x-access: *read
    responses:
      "200": &environment
        description: The environment.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Environment" }
            example: { $ref: "./examples.yaml#/Production" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  put:
    operationId: putEnvironment
    summary: Create or update an environment
    description: >
      What the body leaves out stays as it is. The name keeps the case that it was created with. `0`, `null` or `[]`
      clears a rule.
    tags: [Environments]
    x-source: inferred
    x-access:
      &write { tokens: any, scopes: [repo], permissions: { allOf: [{ administration: write }] }, role: repo-admin }
    requestBody:
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/EnvironmentInput" }
          example:
            wait_timer: 30
            prevent_self_review: true
            reviewers: [{ type: User, id: 2 }, { type: Team, id: 1 }]
            deployment_branch_policy: { protected_branches: true, custom_branch_policies: false }
    responses:
      "200": *environment
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: deleteEnvironment
    summary: Delete an environment
    description: Its secrets, variables and branch policies go with it, and its jobs that have not started fail.
    tags: [Environments]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: The environment was deleted. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/EnvironmentWithPolicies"
  get:
    operationId: listBranchPolicies
    summary: List an environment's branch and tag policies
    description: Oldest first.
    tags: [Environments]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of policies.
        content:
          application/json:
            schema:
              type: object
              required: [total_count, branch_policies]
              properties:
                total_count: { type: integer }
                branch_policies: { type: array, items: { $ref: "./schemas.yaml#/BranchPolicy" } }
            example:
              total_count: 2
              branch_policies: [{ $ref: "./examples.yaml#/ReleaseBranches" }, { $ref: "./examples.yaml#/VersionTags" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: createBranchPolicy
    summary: Let branches or tags deploy to an environment
    description: >-
      A ref deploys if it matches one of the environment's policies, of which there are at most 100. Across a
      repository, the different patterns with wildcards have at most 4,000 characters in all.
    tags: [Environments]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [name]
            properties:
              name: { $ref: "./schemas.yaml#/BranchPolicyName" }
              type: { type: string, enum: [branch, tag], default: branch }
          example: { name: hotfix/*, type: branch }
    responses:
      "200":
        description: The new policy.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/BranchPolicy" }
            example: { $ref: "./examples.yaml#/ReleaseBranches", id: 3, node_id: GBP_kwABAw, name: hotfix/* }
      "303":
        description: The environment already has a policy with this name and type.
        headers:
          Location:
            description: That policy's URL.
            schema:
              type: string
              format: uri
              examples: ["https://forge.example/repos/acme/widgets/environments/preview/deployment-branch-policies/1"]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies/{branch_policy_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/EnvironmentWithPolicies"
    - $ref: "./parameters.yaml#/BranchPolicyId"
  get:
    operationId: getBranchPolicy
    summary: Get a branch or tag policy
    tags: [Environments]
    x-source: inferred
    x-access: *read
    responses:
      "200": &policy
        description: The policy.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/BranchPolicy" }
            example: { $ref: "./examples.yaml#/ReleaseBranches" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  put:
    operationId: updateBranchPolicy
    summary: Change a branch or tag policy's pattern
    description: Its type cannot be changed.
    tags: [Environments]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [name]
            properties:
              name: { $ref: "./schemas.yaml#/BranchPolicyName" }
          example: { name: release/* }
    responses:
      "200": *policy
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: deleteBranchPolicy
    summary: Delete a branch or tag policy
    tags: [Environments]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: The policy was deleted. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules:
  parameters: &withCustomRules
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/EnvironmentWithCustomRules"
  get:
    operationId: listCustomRules
    summary: List an environment's custom protection rules
    description: Oldest first.
    tags: [Environments]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: All of its custom rules.
        content:
          application/json:
            schema:
              type: object
              required: [total_count, custom_deployment_protection_rules]
              properties:
                total_count: { type: integer }
                custom_deployment_protection_rules: { type: array, items: { $ref: "./schemas.yaml#/CustomRule" } }
            example:
              total_count: 1
              custom_deployment_protection_rules: [{ $ref: "./examples.yaml#/DeployBotRule" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: createCustomRule
    summary: Make an environment's jobs wait for an app
    description: The app must be one of `listCustomRuleApps`. An environment has at most 6 custom rules.
    tags: [Environments]
    x-source: inferred
    x-access: *write
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [integration_id]
            properties:
              integration_id: { type: integer, minimum: 1, description: The app's id. }
          example: { integration_id: 1 }
    responses:
      "201":
        description: The new rule.
        content:
          application/json: &customRule
            schema: { $ref: "./schemas.yaml#/CustomRule" }
            example: { $ref: "./examples.yaml#/DeployBotRule" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules/apps:
  parameters: *withCustomRules
  get:
    operationId: listCustomRuleApps
    summary: List the apps that can protect an environment
    description: >-
      Those that are installed on the repository and not suspended, can write `deployments`, subscribe to
      `deployment_protection_rule`, and have no rule in this environment yet. Oldest first.
    tags: [Environments]
    x-source: inferred
    x-access: { tokens: any, scopes: [repo], permissions: { allOf: [{ administration: read }] }, role: repo-admin }
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of apps.
        content:
          application/json:
            schema:
              type: object
              required: [total_count, available_custom_deployment_protection_rule_integrations]
              properties:
                total_count: { type: integer }
                available_custom_deployment_protection_rule_integrations:
                  type: array
                  items: { $ref: "./schemas.yaml#/CustomRuleApp" }
            example:
              total_count: 1
              available_custom_deployment_protection_rule_integrations: [{ $ref: "./examples.yaml#/DeployBotAsGate" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules/{protection_rule_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/EnvironmentWithCustomRules"
    - $ref: "./parameters.yaml#/CustomRuleId"
  get:
    operationId: getCustomRule
    summary: Get a custom protection rule
    tags: [Environments]
    x-source: inferred
    x-access: *read
    responses:
      "200":
        description: The rule.
        content:
          application/json: *customRule
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  delete:
    operationId: deleteCustomRule
    summary: Disable a custom protection rule
    description: The jobs that wait for nothing else go on.
    tags: [Environments]
    x-source: inferred
    x-access: *write
    responses:
      "204": { description: The rule was deleted. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
