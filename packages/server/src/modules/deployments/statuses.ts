import type { Signatures } from "@forgeline/contract";
import { sql } from "kysely";
import { type Db, flag, nameKey } from "../../kernel/db.ts";
import type { Actor, WriteContext } from "../../kernel/write.ts";
import type { Visibility } from "../access/index.ts";
import { viaAppId } from "../apps/index.ts";
import { assertWebUrl } from "../checks/index.ts";
import { assertEnvironmentName, ensureEnvironment } from "../environments/index.ts";
import type { Repo } from "../repos/index.ts";
import type { Deployment, DeploymentStatus } from "./tables.ts";

type NewStatus = Pick<DeploymentStatus, "state"> & Partial<DeploymentStatus>;

/** In two statements, however many there are. */
async function inactivateEarlier(db: Db, newer: Deployment, cause: DeploymentStatus): Promise<void> {
  const earlier = db
    .selectFrom("deployments")
    .select("id")
    .where("repo_id", "=", newer.repo_id)
    .where("environment_key", "=", newer.environment_key)
    .where("state", "=", "success")
    .where("id", "<", newer.id)
    .where("transient", "=", 0)
    .where("production", "=", 0);
  await sql`insert into deployment_statuses (deployment_id, state, environment, author_id, via_app_id, created_at)
    select earlier.id, 'inactive', cause.environment, cause.author_id, cause.via_app_id, cause.created_at
    from ${earlier.as("earlier")}, deployment_statuses as cause
    where cause.id = ${cause.id} order by earlier.id`.execute(db);
  await db
    .updateTable("deployments")
    .set({ state: "inactive", updated_at: cause.created_at })
    .where("id", "in", earlier)
    .execute();
}

/** In the name of `tx.actor`. */
export async function addDeploymentStatus(
  tx: WriteContext,
  before: Deployment,
  values: NewStatus,
  autoInactive = true,
): Promise<DeploymentStatus> {
  const { db, now } = tx;
  const { state, environment = before.environment } = values;
  const status = await db
    .insertInto("deployment_statuses")
    .values({ ...values, environment, deployment_id: before.id, author_id: tx.actor?.id, created_at: now })
    .returningAll()
    .executeTakeFirstOrThrow();
  const succeeded = flag(state === "success");
  const deployment = await db
    .updateTable("deployments")
    .set({ state, succeeded, environment, environment_key: nameKey(environment), updated_at: now })
    .where("id", "=", before.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  if (succeeded && autoInactive) await inactivateEarlier(db, deployment, status);
  await tx.emit({ type: "deployment_status.created", repo: { id: deployment.repo_id }, deployment, status });
  return status;
}

export async function reportDeploymentStatus(
  tx: WriteContext<Actor>,
  visibility: Visibility,
  repo: Repo,
  deployment: Deployment,
  input: Signatures["createDeploymentStatus"]["body"],
): Promise<DeploymentStatus> {
  for (const field of ["environment_url", "log_url", "target_url"] as const)
    if (input[field]) assertWebUrl(input[field], field);
  if (input.environment) {
    assertEnvironmentName(input.environment, "environment");
    await ensureEnvironment(tx, repo, input.environment);
  }
  const values = {
    state: input.state,
    description: input.description,
    environment: input.environment || undefined,
    environment_url: input.environment_url || null,
    log_url: input.log_url || input.target_url || null,
    via_app_id: viaAppId(visibility),
  };
  return addDeploymentStatus(tx, deployment, values, input.auto_inactive);
}
