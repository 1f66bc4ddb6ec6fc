import type { Schemas } from "@forgeline/contract";
import { nameKey, sentFlag, stamps } from "../../kernel/db.ts";
import { Invalid } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import type { Visibility } from "../access/index.ts";
import type { Repo } from "../repos/index.ts";
import { findEnvironment } from "./queries.ts";
import { replaceReviewers } from "./reviewers.ts";
import type { Environment } from "./tables.ts";

export const environmentNameRule =
  'A name has at most 255 characters and no control characters, and is not blank, "." or "..".';

/** A URL cannot hold "." or ".." as a segment. */
export const isEnvironmentName = (name: string): boolean => name.length <= 255 && !/^\s*$|^\.\.?$|\p{Cc}/u.test(name);

export function assertEnvironmentName(name: string, field: string): void {
  if (!isEnvironmentName(name)) throw new Invalid({ field, code: "invalid", message: environmentNameRule });
}

/** Creates an environment that a workflow or a deployment names, with no protection rules, unless it exists. */
export async function ensureEnvironment({ db, now }: WriteContext, repo: Repo, name: string): Promise<Environment> {
  const values = { repo_id: repo.id, name, name_key: nameKey(name), can_admins_bypass: 1, ...stamps(now) } as const;
  return (
    (await findEnvironment(db, repo, name)) ??
    db.insertInto("environments").values(values).returningAll().executeTakeFirstOrThrow()
  );
}

function branchPolicyOf(policy: Schemas["DeploymentBranchPolicy"]): Environment["branch_policy"] {
  if (policy === null) return null;
  if (policy.protected_branches === policy.custom_branch_policies) {
    const message = "Exactly one of protected_branches and custom_branch_policies must be true.";
    throw new Invalid({ field: "deployment_branch_policy", code: "invalid", message });
  }
  return policy.protected_branches ? "protected" : "custom";
}

/** Creates the environment, or changes the settings that were sent. */
export async function saveEnvironment(
  { db, now }: WriteContext,
  visibility: Visibility,
  repo: Repo,
  name: string,
  input: Schemas["EnvironmentInput"],
): Promise<Environment> {
  assertEnvironmentName(name, "name");
  const { wait_timer, deployment_branch_policy: policy } = input;
  const changes = {
    wait_timer,
    prevent_self_review: sentFlag(input.prevent_self_review),
    can_admins_bypass: sentFlag(input.can_admins_bypass),
    branch_policy: policy === undefined ? undefined : branchPolicyOf(policy),
  };
  const identity = { repo_id: repo.id, name, name_key: nameKey(name) };
  const environment = await db
    .insertInto("environments")
    .values({ ...identity, ...changes, can_admins_bypass: changes.can_admins_bypass ?? 1, ...stamps(now) })
    .onConflict((conflict) => conflict.columns(["repo_id", "name_key"]).doUpdateSet({ ...changes, updated_at: now }))
    .returningAll()
    .executeTakeFirstOrThrow();
  if (environment.branch_policy !== "custom") {
    await db.deleteFrom("deployment_branch_policies").where("environment_id", "=", environment.id).execute();
  }
  if (input.reviewers === undefined) return environment;
  return replaceReviewers(db, visibility, repo, environment, input.reviewers ?? []);
}

export async function removeEnvironment(tx: WriteContext, environment: Environment): Promise<void> {
  await tx.emit({ type: "environment.deleting", environment });
  await tx.db.deleteFrom("environments").where("id", "=", environment.id).execute();
}
