import type { Schemas } from "@forgeline/contract";
import type { Generated, Selectable } from "kysely";
import type { Timestamped } from "../../kernel/db.ts";

export interface RulesetsTable extends Timestamped {
  /** Exactly one of these two is set. */
  org_id: number | null;
  repo_id: number | null;
  name_key: string;
  /** A `RulesetDefinition` as JSON. */
  definition: string;
}

interface RuleSuitesTable {
  id: Generated<number>;
  /** The repository's owner, or the organization from which a fork inherits the rules. */
  owner_id: number;
  repo_id: number;
  actor_id: number | null;
  ref: string;
  before_sha: string | null;
  after_sha: string | null;
  result: Schemas["RuleSuiteResult"];
  /** Null when no rule in `evaluate` mode ran. */
  evaluation_result: Schemas["RuleSuiteResult"] | null;
  /** `RuleEvaluation`s as JSON. */
  evaluations: string;
  pushed_at: string;
}

export type RuleSuite = Selectable<RuleSuitesTable>;

interface RulesetVersionsTable {
  id: Generated<number>;
  ruleset_id: number;
  actor_id: number | null;
  /** As in `rulesets`, after this edit. */
  definition: string;
  updated_at: string;
}

declare module "../../kernel/db.ts" {
  interface Tables {
    /** A row stays when its branch is deleted, and applies to a new branch of that name. `settings` is a `Protection` as JSON. */
    /** `branch` is a name or a glob. */
    branch_protections: Timestamped & { repo_id: number; branch: string; settings: string };
    rulesets: RulesetsTable;
    ruleset_versions: RulesetVersionsTable;
    rule_suites: RuleSuitesTable;
  }
}
