import type { Signatures } from "@forgeline/contract";
import { keepObjects } from "../../git/objects.ts";
import { boundedJson } from "../../kernel/bounded-json.ts";
import { type Db, flag, nameKey, stamps } from "../../kernel/db.ts";
import { Conflict, Stale } from "../../kernel/errors.ts";
import type { Actor, WriteContext } from "../../kernel/write.ts";
import type { Visibility } from "../access/index.ts";
import { viaAppId } from "../apps/index.ts";
import { assertEnvironmentName, ensureEnvironment } from "../environments/index.ts";
import { resolveCommit } from "../refs/index.ts";
import type { Repo } from "../repos/index.ts";
import { currentChecks, unmetAmong } from "../rules/index.ts";
import type { Deployment } from "./tables.ts";

export type DeploymentInput = Signatures["createDeployment"]["body"];
export type Target = Pick<Deployment, "sha" | "whole_ref">;

type NewDeployment = Pick<Deployment, "repo_id" | "sha" | "ref" | "environment"> & Partial<Deployment>;

/** In the name of `tx.actor`. */
export async function addDeployment(tx: WriteContext, values: NewDeployment): Promise<Deployment> {
  const { repo_id, environment } = values;
  const deployment = await tx.db
    .insertInto("deployments")
    .values({
      task: "deploy",
      payload: "{}",
      transient: 0,
      production: 0,
      original_environment: environment,
      environment_key: nameKey(environment),
      author_id: tx.actor?.id,
      ...stamps(tx.now),
      ...values,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await tx.emit({ type: "deployment.created", repo: { id: repo_id }, deployment });
  return deployment;
}

const maxNamedContexts = 10;

async function assertContextsPassed(db: Db, repo: Repo, sha: string, input: DeploymentInput): Promise<void> {
  if (input.required_contexts?.length === 0) return;
  const checks = await currentChecks(db, repo.id, [sha]);
  const names = new Set(input.required_contexts ?? checks.map(({ name }) => name));
  const required = [...names].map((context) => ({ context }));
  const unmet = unmetAmong(checks, required);
  if (unmet.length === 0) return;
  const reasons = unmet.map(({ reason }) => reason);
  const states = new Map(unmet.map(({ context, state }) => [context, state === "expected" ? "missing" : state]));
  const contexts = required.map(({ context }) => ({ context, state: states.get(context) ?? "success" }));
  // Clients recognize the first sentence, so it follows GitHub's.
  throw new Conflict(
    `Conflict: Commit status checks failed for ${input.ref}. ${reasons.slice(0, maxNamedContexts).join(" ")}`,
    [{ resource: "Deployment", field: "required_contexts", code: "invalid", contexts }],
  );
}

/** What can be refused without reading anything, so that `auto_merge` merges nothing for a faulty request. */
export function checkedFields({ environment, payload }: DeploymentInput): Pick<Deployment, "environment" | "payload"> {
  assertEnvironmentName(environment, "environment");
  return { environment, payload: boundedJson(payload || {}, "payload") };
}

/** `target` comes from `prepareDeployment`. */
export async function requestDeployment(
  tx: WriteContext<Actor>,
  visibility: Visibility,
  repo: Repo,
  target: Target,
  input: DeploymentInput,
): Promise<Deployment> {
  const { db } = tx;
  const { ref, task, environment } = input;
  const fields = checkedFields(input);
  if ((await resolveCommit(db, repo, ref)) !== target.sha) throw new Stale(`${ref} was modified. Try again.`);
  await assertContextsPassed(db, repo, target.sha, input);
  await keepObjects(db, repo.id, [target.sha]);
  await ensureEnvironment(tx, repo, environment);
  return addDeployment(tx, {
    ...target,
    ...fields,
    repo_id: repo.id,
    ref,
    task,
    description: input.description ?? null,
    transient: flag(input.transient_environment),
    production: flag(input.production_environment ?? nameKey(environment) === "production"),
    via_app_id: viaAppId(visibility),
  });
}
