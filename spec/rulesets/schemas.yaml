RulesetTarget:
  type: string
  enum: [branch, tag, push, repository]
  description: >-
    `push` covers every ref, in the repository's forks too, and takes only the rules about files. `repository` takes no
    rules, and is only for organizations.

RulesetEnforcement:
  type: string
  enum: [disabled, active, evaluate]
  description: "`evaluate` records a rule suite, and refuses nothing."

RulesetBypassActor:
  type: object
  required: [actor_type]
  properties:
    actor_type: { type: string, enum: [OrganizationAdmin, RepositoryRole, Team, Integration, DeployKey] }
    actor_id:
      type: [integer, "null"]
      minimum: 0
      description: >-
        The id of the team or the app, or of a role: 1 read, 3 triage, 4 write, 2 maintain, 5 admin. The other types
        need none.
    bypass_mode:
      type: string
      enum: [always, pull_request, exempt]
      default: always
      description: With `exempt` the rules are not even run. `pull_request` lets no push through.

RulesetPropertyTests:
  type: array
  maxItems: 50
  items:
    type: object
    required: [name, property_values]
    properties:
      name: { $ref: "./rules.yaml#/RuleText" }
      property_values: { $ref: "./rules.yaml#/RuleTexts" }
      source: { type: string, enum: [custom, system] }

RulesetConditions:
  type: [object, "null"]
  description: >-
    For branches and tags, `ref_name`. An organization's ruleset also has exactly one of the three choices of
    repositories. In an active ruleset, a condition or rule that can match nothing is 422.
  properties:
    ref_name:
      type: object
      description: Patterns for the whole name, such as `refs/heads/release/*`, or `~DEFAULT_BRANCH` or `~ALL`.
      properties:
        include: { $ref: "./rules.yaml#/RuleTexts" }
        exclude: { $ref: "./rules.yaml#/RuleTexts" }
    repository_name:
      type: object
      description: Patterns, or `~ALL`. Case does not matter.
      properties:
        include: { $ref: "./rules.yaml#/RuleTexts" }
        exclude: { $ref: "./rules.yaml#/RuleTexts" }
        protected: { type: boolean, description: Only a bypass actor may rename a repository that matches. }
    repository_id:
      type: object
      properties:
        repository_ids: { type: array, maxItems: 10000, items: { type: integer, minimum: 1 } }
    repository_property:
      type: object
      description: >-
        All of `include` must hold, and none of `exclude`. A test holds if the repository has one of its values, in any
        case. The `source` is `custom` unless it is `system`, which has `visibility` and `fork`.
      properties:
        include: { $ref: "#/RulesetPropertyTests" }
        exclude: { $ref: "#/RulesetPropertyTests" }

RulesetChanges:
  type: object
  properties:
    name: { type: string, minLength: 1, maxLength: 255, description: Unique in the organization or repository. }
    target: { $ref: "#/RulesetTarget" }
    enforcement: { $ref: "#/RulesetEnforcement" }
    bypass_actors: { type: [array, "null"], maxItems: 100, items: { $ref: "#/RulesetBypassActor" } }
    conditions: { $ref: "#/RulesetConditions" }
    rules:
      type: [array, "null"]
      maxItems: 50
      description: At most one of each type.
      items: { $ref: "./rules.yaml#/NewRulesetRule" }

NewRuleset:
  allOf:
    - $ref: "#/RulesetChanges"
    - type: object
      description: The target is `branch` unless another is sent.
      required: [name, enforcement]
      properties:
        name: { type: string }
        enforcement: { $ref: "#/RulesetEnforcement" }

RulesetSourceType: { type: string, enum: [Organization, Repository] }

RulesetHeading:
  type: object
  required: [id, name, target, source_type, source, enforcement]
  properties:
    id: { type: integer }
    name: { type: string }
    target: { $ref: "#/RulesetTarget" }
    source_type: { $ref: "#/RulesetSourceType" }
    source: { type: string, description: The organization's login or the repository's full name. }
    enforcement: { $ref: "#/RulesetEnforcement" }

RulesetContents:
  type: object
  required: [bypass_actors, conditions, rules]
  properties:
    bypass_actors: { type: array, items: { $ref: "#/RulesetBypassActor" } }
    conditions: { $ref: "#/RulesetConditions" }
    rules: { type: array, items: { $ref: "./rules.yaml#/RulesetRule" } }

RulesetLink:
  type: object
  required: [href]
  properties:
    href: { $ref: "../shared/schemas.yaml#/Url" }

RulesetSummary:
  allOf:
    - $ref: "#/RulesetHeading"
    - type: object
      required: [node_id, _links, created_at, updated_at]
      properties:
        node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
        _links:
          type: object
          required: [self, html]
          properties:
            self: { $ref: "#/RulesetLink" }
            html: { $ref: "#/RulesetLink" }
        created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
        updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

Ruleset:
  allOf: [{ $ref: "#/RulesetSummary" }, { $ref: "#/RulesetContents" }]

RepositoryRuleset:
  allOf:
    - $ref: "#/RulesetSummary"
    - type: object
      description: >-
        Only those who may edit the ruleset get `bypass_actors`, and the conditions that choose repositories.
      required: [conditions, rules, current_user_can_bypass]
      properties:
        bypass_actors: { type: array, items: { $ref: "#/RulesetBypassActor" } }
        conditions: { $ref: "#/RulesetConditions" }
        rules: { type: array, items: { $ref: "./rules.yaml#/RulesetRule" } }
        current_user_can_bypass: { type: string, enum: [always, pull_requests_only, never, exempt] }

RuleOrigin:
  type: object
  required: [ruleset_source_type, ruleset_source, ruleset_id]
  properties:
    ruleset_source_type: { $ref: "#/RulesetSourceType" }
    ruleset_source: { type: string }
    ruleset_id: { type: integer }

BranchRule:
  oneOf:
    - allOf: [{ $ref: "./rules.yaml#/PlainRefRule" }, { $ref: "#/RuleOrigin" }]
    - allOf: [{ $ref: "./rules.yaml#/UpdateRefRule" }, { $ref: "#/RuleOrigin" }]
    - allOf: [{ $ref: "./rules.yaml#/PullRequestRule" }, { $ref: "#/RuleOrigin" }]
    - allOf: [{ $ref: "./rules.yaml#/StatusChecksRule" }, { $ref: "#/RuleOrigin" }]
    - allOf: [{ $ref: "./rules.yaml#/TextPatternRule" }, { $ref: "#/RuleOrigin" }]
    - allOf: [{ $ref: "./rules.yaml#/FilePathRule" }, { $ref: "#/RuleOrigin" }]
    - allOf: [{ $ref: "./rules.yaml#/FileExtensionRule" }, { $ref: "#/RuleOrigin" }]
    - allOf: [{ $ref: "./rules.yaml#/FilePathLengthRule" }, { $ref: "#/RuleOrigin" }]
    - allOf: [{ $ref: "./rules.yaml#/FileSizeRule" }, { $ref: "#/RuleOrigin" }]
    - allOf: [{ $ref: "./rules.yaml#/DeploymentsRule" }, { $ref: "#/RuleOrigin" }]
    - allOf: [{ $ref: "./rules.yaml#/WorkflowsRule" }, { $ref: "#/RuleOrigin" }]
    - allOf: [{ $ref: "./rules.yaml#/CodeScanningRule" }, { $ref: "#/RuleOrigin" }]
    - allOf: [{ $ref: "./rules.yaml#/AssistantReviewRule" }, { $ref: "#/RuleOrigin" }]

RulesetVersion:
  type: object
  required: [version_id, actor, updated_at]
  properties:
    version_id: { type: integer }
    actor:
      type: object
      description: Who made the edit. Empty once that account is deleted.
      properties:
        id: { type: integer }
        type: { type: string }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

RulesetVersionWithState:
  allOf:
    - $ref: "#/RulesetVersion"
    - type: object
      required: [state]
      properties:
        state:
          allOf: [{ $ref: "#/RulesetHeading" }, { $ref: "#/RulesetContents" }]

RuleSuiteResult: { type: string, enum: [pass, fail, bypass] }

RuleSuiteSummary:
  type: object
  description: >-
    `result` counts the active rules. `evaluation_result` counts those in `evaluate` mode too, and is absent when none
    of them ran. The actor is absent once that account is deleted.
  required: [id, before_sha, after_sha, ref, repository_id, repository_name, pushed_at, result]
  properties:
    id: { type: integer }
    actor_id: { type: integer }
    actor_name: { type: string }
    before_sha: { type: string, description: All zeros for a new ref. }
    after_sha: { type: string, description: All zeros for a deletion. }
    ref: { type: string }
    repository_id: { type: integer }
    repository_name: { type: string }
    pushed_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    result: { $ref: "#/RuleSuiteResult" }
    evaluation_result: { $ref: "#/RuleSuiteResult" }

RuleEvaluation:
  type: object
  required: [rule_source, enforcement, result, rule_type, details]
  properties:
    rule_source:
      type: object
      required: [type, id, name]
      properties:
        type: { type: string, enum: [ruleset, protected_branch] }
        id: { type: [integer, "null"] }
        name: { type: [string, "null"] }
    enforcement: { type: string, enum: [active, evaluate, deleted ruleset] }
    result: { type: string, enum: [pass, fail] }
    rule_type: { type: string }
    details: { type: [string, "null"], description: Why the rule failed. }

RuleSuite:
  allOf:
    - $ref: "#/RuleSuiteSummary"
    - type: object
      required: [rule_evaluations]
      properties:
        rule_evaluations: { type: array, items: { $ref: "#/RuleEvaluation" } }
