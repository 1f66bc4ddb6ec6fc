import { schedulePrune } from "../../git/housekeeping/schedule.ts";
import { Invalid } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import type { Deployment } from "./tables.ts";

export async function removeDeployment({ db, now }: WriteContext, deployment: Deployment): Promise<void> {
  const { id, repo_id, environment_key, state } = deployment;
  const another = db
    .selectFrom("deployments")
    .select("id")
    .where("repo_id", "=", repo_id)
    .where("environment_key", "=", environment_key)
    .where("id", "<>", id)
    .limit(1);
  if (state === "success" && (await another.executeTakeFirst()))
    throw new Invalid({ message: "An active deployment can be deleted only if its environment has no other." });
  await db.deleteFrom("deployments").where("id", "=", id).execute();
  await schedulePrune(db, repo_id, now);
}
