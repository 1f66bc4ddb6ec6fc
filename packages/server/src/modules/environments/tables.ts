import type { Generated, Selectable } from "kysely";
import type { Flag, Timestamped } from "../../kernel/db.ts";

interface EnvironmentsTable extends Timestamped {
  repo_id: number;
  name: string;
  name_key: string;
  /** In minutes. */
  wait_timer: Generated<number>;
  /** Set while reviewers are named. It outlasts them, so that deleting a user or a team does not lift the rule. */
  requires_review: Generated<Flag>;
  prevent_self_review: Generated<Flag>;
  can_admins_bypass: Flag;
  /** Null lets every branch deploy. */
  branch_policy: "protected" | "custom" | null;
}

/** Only an environment whose `branch_policy` is `custom` has rows. */
interface BranchPoliciesTable {
  id: Generated<number>;
  environment_id: number;
  type: "branch" | "tag";
  /** An fnmatch pattern for the ref's short name. */
  name: string;
}

interface CustomRulesTable {
  id: Generated<number>;
  environment_id: number;
  /** No foreign key: deleting the app must not lift the rule. */
  app_id: number;
  app_slug: string;
}

declare module "../../kernel/db.ts" {
  interface Tables {
    environments: EnvironmentsTable;
    deployment_branch_policies: BranchPoliciesTable;
    custom_rules: CustomRulesTable;
    /** Each row names either a user or a team. */
    environment_reviewers: {
      id: Generated<number>;
      environment_id: number;
      user_id: number | null;
      team_id: number | null;
    };
  }
}

export type Environment = Selectable<EnvironmentsTable>;

export type BranchPolicy = Selectable<BranchPoliciesTable>;

export type CustomRule = Selectable<CustomRulesTable>;
