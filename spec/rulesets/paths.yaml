/orgs/{org}/rulesets:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
  get:
    operationId: listOrgRulesets
    summary: List an organization's rulesets
    description: Oldest first, without their rules.
    tags: [Rulesets]
    x-source: inferred
    x-access: &manage
      tokens: any
      scopes: [admin:org]
      permissions: { allOf: [{ organization_administration: write }] }
      role: org-owner
    parameters:
      - $ref: "./parameters.yaml#/RulesetTargets"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of rulesets.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/RulesetSummary" } }
            example: [{ $ref: "./examples.yaml#/Summary" }, { $ref: "./examples.yaml#/TagsSummary" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: createOrgRuleset
    summary: Create a ruleset
    description: An organization has at most 75.
    tags: [Rulesets]
    x-source: inferred
    x-access: *manage
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewRuleset" }
          example:
            name: Release branches
            target: branch
            enforcement: active
            bypass_actors: [{ actor_type: Team, actor_id: 1, bypass_mode: always }]
            conditions: { $ref: "./examples.yaml#/Conditions" }
            rules: [{ type: deletion }, { $ref: "./examples.yaml#/CompanyAddress" }]
    responses:
      "201":
        description: The new ruleset.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Ruleset" }
            example: { $ref: "./examples.yaml#/Releases" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/orgs/{org}/rulesets/rule-suites:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
  get:
    operationId: listOrgRuleSuites
    summary: List rule suites
    description: >
      A suite is the verdict on one update of a ref, whether or not it was let through. Newest first. Every update that
      a rule governs leaves one. A suite is deleted at the organization's first such update after it is 30 days old.
    tags: [Rulesets]
    x-source: inferred
    x-access: *manage
    parameters:
      - $ref: "./parameters.yaml#/RuleSuiteRef"
      - $ref: "./parameters.yaml#/RuleSuiteRepository"
      - $ref: "./parameters.yaml#/RuleSuitePeriod"
      - $ref: "./parameters.yaml#/RuleSuiteActor"
      - $ref: "./parameters.yaml#/RuleSuiteResultFilter"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of rule suites.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/RuleSuiteSummary" } }
            example: [{ $ref: "./examples.yaml#/BypassedSuite" }, { $ref: "./examples.yaml#/SuiteSummary" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/orgs/{org}/rulesets/rule-suites/{rule_suite_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
    - $ref: "./parameters.yaml#/RuleSuiteId"
  get:
    operationId: getOrgRuleSuite
    summary: Get a rule suite
    tags: [Rulesets]
    x-source: inferred
    x-access: *manage
    responses:
      "200":
        description: The suite with each rule's result.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/RuleSuite" }
            example: { $ref: "./examples.yaml#/Suite" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/orgs/{org}/rulesets/{ruleset_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
    - $ref: "./parameters.yaml#/RulesetId"
  get:
    operationId: getOrgRuleset
    summary: Get a ruleset
    tags: [Rulesets]
    x-source: inferred
    x-access: *manage
    responses:
      "200": &ruleset
        description: The ruleset.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/Ruleset" }
            example: { $ref: "./examples.yaml#/Releases" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  put:
    operationId: updateOrgRuleset
    summary: Update a ruleset
    description: Each field that is sent is replaced whole, and the others stay. A change adds a version to the history.
    tags: [Rulesets]
    x-source: inferred
    x-access: *manage
    requestBody:
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/RulesetChanges" }
          example: { enforcement: active, rules: [{ type: deletion }, { $ref: "./examples.yaml#/CompanyAddress" }] }
    responses:
      "200": *ruleset
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: deleteOrgRuleset
    summary: Delete a ruleset
    description: Its history goes with it. Its rule suites stay.
    tags: [Rulesets]
    x-source: inferred
    x-access: *manage
    responses:
      "204": { description: The ruleset was deleted. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/orgs/{org}/rulesets/{ruleset_id}/history:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
    - $ref: "./parameters.yaml#/RulesetId"
  get:
    operationId: listOrgRulesetVersions
    summary: List a ruleset's versions
    description: Newest first.
    tags: [Rulesets]
    x-source: inferred
    x-access: *manage
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of versions.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/RulesetVersion" } }
            example: [{ $ref: "./examples.yaml#/LaterVersion" }, { $ref: "./examples.yaml#/Version" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/orgs/{org}/rulesets/{ruleset_id}/history/{version_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Org"
    - $ref: "./parameters.yaml#/RulesetId"
    - $ref: "./parameters.yaml#/RulesetVersionId"
  get:
    operationId: getOrgRulesetVersion
    summary: Get a version of a ruleset
    tags: [Rulesets]
    x-source: inferred
    x-access: *manage
    responses:
      "200":
        description: The ruleset as that edit left it.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/RulesetVersionWithState" }
            example: { $ref: "./examples.yaml#/VersionWithState" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/rules/branches/{branch}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "../branches/parameters.yaml#/BranchName"
  get:
    operationId: listBranchRules
    summary: List the rules for a branch
    description: >
      The rules of every active ruleset that governs the name, inherited and `push` rulesets included. The branch need
      not exist. Branch protection is not listed.
    tags: [Rulesets]
    x-source: inferred
    x-access: &read
      tokens: any
      scopes: [public_repo]
      permissions: { allOf: [{ metadata: read }] }
      role: repo-read
      public: true
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of rules, those of the oldest ruleset first.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/BranchRule" } }
            example: [{ $ref: "./examples.yaml#/BranchRule" }, { $ref: "./examples.yaml#/SecondBranchRule" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/rulesets:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listRepoRulesets
    summary: List a repository's rulesets
    description: Oldest first, without their rules.
    tags: [Rulesets]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "./parameters.yaml#/IncludesParents"
      - $ref: "./parameters.yaml#/RulesetTargets"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of rulesets.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/RulesetSummary" } }
            example: [{ $ref: "./examples.yaml#/Summary" }, { $ref: "./examples.yaml#/OwnSummary" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  post:
    operationId: createRepoRuleset
    summary: Create a ruleset for a repository
    description: >
      A repository has at most 75. If a user owns it, `OrganizationAdmin` and `Team` cannot be bypass actors.
    tags: [Rulesets]
    x-source: inferred
    x-access: &administer
      tokens: any
      scopes: [repo]
      permissions: { allOf: [{ administration: write }] }
      role: repo-admin
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/NewRuleset" }
          example:
            name: Stable branch
            target: branch
            enforcement: active
            bypass_actors: { $ref: "./examples.yaml#/Administrators" }
            conditions: { $ref: "./examples.yaml#/OwnConditions" }
            rules: { $ref: "./examples.yaml#/OwnRules" }
    responses:
      "201":
        description: The new ruleset.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/RepositoryRuleset" }
            example: { $ref: "./examples.yaml#/Stable" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/repos/{owner}/{repo}/rulesets/rule-suites:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
  get:
    operationId: listRepoRuleSuites
    summary: List a repository's rule suites
    description: >
      Newest first, for the last 30 days at most. A fork's suites leave out the rules of another organization.
    tags: [Rulesets]
    x-source: inferred
    x-access: &inspect
      tokens: any
      scopes: [repo]
      permissions: { allOf: [{ administration: read }] }
      role: repo-admin
    parameters:
      - $ref: "./parameters.yaml#/RuleSuiteRef"
      - $ref: "./parameters.yaml#/RuleSuitePeriod"
      - $ref: "./parameters.yaml#/RuleSuiteActor"
      - $ref: "./parameters.yaml#/RuleSuiteResultFilter"
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of rule suites.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/RuleSuiteSummary" } }
            example: [{ $ref: "./examples.yaml#/BypassedSuite" }, { $ref: "./examples.yaml#/SuiteSummary" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/rulesets/rule-suites/{rule_suite_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/RuleSuiteId"
  get:
    operationId: getRepoRuleSuite
    summary: Get a repository's rule suite
    tags: [Rulesets]
    x-source: inferred
    x-access: *inspect
    responses:
      "200":
        description: The suite with each rule's result.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/RuleSuite" }
            example: { $ref: "./examples.yaml#/Suite" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/rulesets/{ruleset_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/RepoRulesetId"
  get:
    operationId: getRepoRuleset
    summary: Get a repository's ruleset
    tags: [Rulesets]
    x-source: inferred
    x-access: *read
    parameters:
      - $ref: "./parameters.yaml#/IncludesParents"
    responses:
      "200":
        description: The ruleset.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/RepositoryRuleset" }
            example: { $ref: "./examples.yaml#/Stable" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
  put:
    operationId: updateRepoRuleset
    summary: Update a repository's ruleset
    description: >
      Each field that is sent is replaced whole, and the others stay. A change adds a version to the history. An
      inherited ruleset is 404.
    tags: [Rulesets]
    x-source: inferred
    x-access: *administer
    requestBody:
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/RulesetChanges" }
          example: { enforcement: active, rules: { $ref: "./examples.yaml#/OwnRules" } }
    responses:
      "200":
        description: The ruleset.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/RepositoryRuleset" }
            example: { $ref: "./examples.yaml#/Stable" }
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }
  delete:
    operationId: deleteRepoRuleset
    summary: Delete a repository's ruleset
    description: Its history goes with it. Its rule suites stay.
    tags: [Rulesets]
    x-source: inferred
    x-access: *administer
    responses:
      "204": { description: The ruleset was deleted. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/rulesets/{ruleset_id}/history:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/RepoRulesetId"
  get:
    operationId: listRepoRulesetVersions
    summary: List the versions of a repository's ruleset
    description: Newest first.
    tags: [Rulesets]
    x-source: inferred
    x-access: *administer
    parameters:
      - $ref: "../shared/parameters.yaml#/PerPage"
      - $ref: "../shared/parameters.yaml#/Page"
    responses:
      "200":
        description: A page of versions.
        content:
          application/json:
            schema: { type: array, items: { $ref: "./schemas.yaml#/RulesetVersion" } }
            example: [{ $ref: "./examples.yaml#/LaterOwnVersion" }, { $ref: "./examples.yaml#/OwnVersion" }]
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/repos/{owner}/{repo}/rulesets/{ruleset_id}/history/{version_id}:
  parameters:
    - $ref: "../shared/parameters.yaml#/Owner"
    - $ref: "../shared/parameters.yaml#/Repo"
    - $ref: "./parameters.yaml#/RepoRulesetId"
    - $ref: "./parameters.yaml#/RepoRulesetVersionId"
  get:
    operationId: getRepoRulesetVersion
    summary: Get a version of a repository's ruleset
    tags: [Rulesets]
    x-source: inferred
    x-access: *administer
    responses:
      "200":
        description: The ruleset as that edit left it.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/RulesetVersionWithState" }
            example: { $ref: "./examples.yaml#/OwnVersionWithState" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
