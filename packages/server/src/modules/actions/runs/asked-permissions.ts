import type { Db } from "../../../kernel/db.ts";
import type { Permissions } from "../../access/index.ts";
import type { Repo } from "../../repos/index.ts";
import { effectivePolicy } from "../policies/effective.ts";
import type { Leg } from "../workflow-files/model.ts";
import { defaultPermissions } from "../workflow-files/permissions.ts";

export const askedPermissions = async (db: Db, repo: Repo, leg: Leg): Promise<Permissions> =>
  leg.permissions ?? defaultPermissions((await effectivePolicy(db, repo)).defaultPermissions);

/** What the job with this token has asked for, if it runs a fork's code in this repository. */
export async function askedByForkJob(db: Db, repo: Repo, tokenId: number): Promise<Permissions | undefined> {
  const job = await db
    .selectFrom("run_jobs")
    .innerJoin("workflow_runs", "workflow_runs.id", "run_jobs.run_id")
    .select("plan")
    .where("token_id", "=", tokenId)
    .where("run_jobs.repo_id", "=", repo.id)
    .where("untrusted", "=", 1)
    .executeTakeFirst();
  return job?.plan ? askedPermissions(db, repo, JSON.parse(job.plan)) : undefined;
}
