Conditions:
  ref_name: { include: ["refs/heads/release/*"], exclude: [] }
  repository_name: { include: ["~ALL"], exclude: [gadgets] }

CompanyAddress:
  type: commit_author_email_pattern
  parameters: { operator: ends_with, pattern: "@example.com" }

Heading: { id: 1, name: Release branches, target: branch, source_type: Organization, source: acme, enforcement: active }

State:
  $ref: "#/Heading"
  bypass_actors: [{ actor_type: Team, actor_id: 1, bypass_mode: always }]
  conditions: { $ref: "#/Conditions" }
  rules: [{ type: deletion }, { $ref: "#/CompanyAddress" }]

Summary:
  $ref: "#/Heading"
  node_id: RRS_kwAFAQ
  _links:
    self: { href: "https://forge.example/orgs/acme/rulesets/1" }
    html: { href: "https://forge.example/organizations/acme/settings/rules/1" }
  created_at: "2026-01-01T12:00:00Z"
  updated_at: "2026-01-01T12:00:00Z"

Releases:
  $ref: "#/Summary"
  bypass_actors: [{ actor_type: Team, actor_id: 1, bypass_mode: always }]
  conditions: { $ref: "#/Conditions" }
  rules: [{ type: deletion }, { $ref: "#/CompanyAddress" }]

Version: { version_id: 1, actor: { id: 1, type: User }, updated_at: "2026-01-01T12:00:00Z" }

VersionWithState: { $ref: "#/Version", state: { $ref: "#/State" } }

SuiteSummary:
  id: 1
  actor_id: 1
  actor_name: ada
  before_sha: 7d1b31e74ee336d15cbd21741bc88a537ed063a0
  after_sha: "0000000000000000000000000000000000000000"
  ref: refs/heads/release/1.0
  repository_id: 1
  repository_name: widgets
  pushed_at: "2026-01-05T09:30:00Z"
  result: fail

Suite:
  $ref: "#/SuiteSummary"
  rule_evaluations:
    - rule_source: { type: ruleset, id: 1, name: Release branches }
      enforcement: active
      result: fail
      rule_type: deletion
      details: Cannot delete this branch
    - rule_source: { type: ruleset, id: 1, name: Release branches }
      enforcement: active
      result: pass
      rule_type: commit_author_email_pattern
      details: null

TagsSummary:
  $ref: "#/Summary"
  id: 2
  node_id: RRS_kwAFAg
  name: Version tags
  target: tag
  enforcement: evaluate
  _links:
    self: { href: "https://forge.example/orgs/acme/rulesets/2" }
    html: { href: "https://forge.example/organizations/acme/settings/rules/2" }

LaterVersion: { $ref: "#/Version", version_id: 3 }

BypassedSuite:
  { $ref: "#/SuiteSummary", id: 2, actor_id: 2, actor_name: bo, pushed_at: "2026-01-05T09:45:00Z", result: bypass }

OwnConditions: { ref_name: { include: ["refs/heads/stable"], exclude: [] } }

OwnHeading:
  { id: 3, name: Stable branch, target: branch, source_type: Repository, source: acme/widgets, enforcement: active }

OwnSummary:
  $ref: "#/OwnHeading"
  node_id: RRS_kwABAw
  _links:
    self: { href: "https://forge.example/repos/acme/widgets/rulesets/3" }
    html: { href: "https://forge.example/acme/widgets/rules/3" }
  created_at: "2026-01-01T12:00:00Z"
  updated_at: "2026-01-01T12:00:00Z"

Administrators: [{ actor_type: RepositoryRole, actor_id: 5, bypass_mode: always }]

OwnRules: [{ type: deletion }, { type: non_fast_forward }]

Stable:
  $ref: "#/OwnSummary"
  bypass_actors: { $ref: "#/Administrators" }
  conditions: { $ref: "#/OwnConditions" }
  rules: { $ref: "#/OwnRules" }
  current_user_can_bypass: always

OwnVersion: { $ref: "#/Version", version_id: 4 }

LaterOwnVersion: { $ref: "#/Version", version_id: 5 }

OwnVersionWithState:
  $ref: "#/OwnVersion"
  state:
    $ref: "#/OwnHeading"
    bypass_actors: { $ref: "#/Administrators" }
    conditions: { $ref: "#/OwnConditions" }
    rules: { $ref: "#/OwnRules" }

BranchRule: { type: deletion, ruleset_source_type: Repository, ruleset_source: acme/widgets, ruleset_id: 3 }

SecondBranchRule: { $ref: "#/BranchRule", type: non_fast_forward }
