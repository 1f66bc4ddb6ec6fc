RulesetId:
  name: ruleset_id
  in: path
  required: true
  description: The ruleset's id.
  schema: { type: integer }
  example: 1

RepoRulesetId:
  name: ruleset_id
  in: path
  required: true
  description: The ruleset's id.
  schema: { type: integer }
  example: 3

RepoRulesetVersionId:
  name: version_id
  in: path
  required: true
  description: The version's id.
  schema: { type: integer }
  example: 4

RulesetVersionId:
  name: version_id
  in: path
  required: true
  description: The version's id.
  schema: { type: integer }
  example: 1

RuleSuiteId:
  name: rule_suite_id
  in: path
  required: true
  description: The rule suite's id.
  schema: { type: integer }
  example: 1

RulesetTargets:
  name: targets
  in: query
  description: Only rulesets with one of these targets, separated by commas.
  explode: false
  schema: { type: array, maxItems: 20, items: { $ref: "./schemas.yaml#/RulesetTarget" } }

IncludesParents:
  name: includes_parents
  in: query
  description: >-
    Count inherited rulesets too, unless they are disabled: those of the organization that choose the repository and,
    in a fork, the `push` rulesets of a root repository that the caller can see.
  schema: { type: boolean, default: true }

RuleSuiteRef:
  name: ref
  in: query
  description: Only updates of this ref. A name without `refs/heads/` or `refs/tags/` stands for both.
  schema: { type: string }

RuleSuiteRepository:
  name: repository_name
  in: query
  description: Only updates in the repository of this name.
  schema: { type: string }

RuleSuitePeriod:
  name: time_period
  in: query
  description: How far back to look. A month is 30 days.
  schema: { type: string, enum: [hour, day, week, month], default: day }

RuleSuiteActor:
  name: actor_name
  in: query
  description: Only updates by this login.
  schema: { type: string }

RuleSuiteResultFilter:
  name: rule_suite_result
  in: query
  description: Only suites with this `result`.
  schema: { type: string, enum: [pass, fail, bypass, all], default: all }
