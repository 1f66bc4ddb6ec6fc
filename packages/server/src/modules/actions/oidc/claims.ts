import type { Db } from "../../../kernel/db.ts";
import { Refusal } from "../../../kernel/errors.ts";
import { type Repo, visibilityOf } from "../../repos/index.ts";
import { sourceOfJob } from "../calls/sources.ts";
import { repoPolicyLevel } from "../policies/levels.ts";
import { githubContext } from "../runs/contexts.ts";
import { runById } from "../runs/queries.ts";
import type { RunJob } from "../runs/tables.ts";
import { referenceTo } from "../workflow-files/calls.ts";

/** These have the value that the `github` context has. */
const fromContext = [
  "actor",
  "actor_id",
  "base_ref",
  "event_name",
  "head_ref",
  "ref",
  "ref_protected",
  "ref_type",
  "repository",
  "repository_id",
  "repository_owner",
  "repository_owner_id",
  "run_attempt",
  "run_id",
  "run_number",
  "sha",
  "workflow",
  "workflow_ref",
  "workflow_sha",
] as const;

const others = [
  "enterprise",
  "enterprise_id",
  "environment",
  "job_workflow_ref",
  "job_workflow_sha",
  "repository_visibility",
  "runner_environment",
] as const;

export const claimNames: readonly string[] = [...fromContext, ...others];

type Claims = Partial<Record<(typeof fromContext | typeof others)[number], string>>;

/** A colon parts the subject, so no value may pass for several parts. */
const escaped = (value = ""): string => value.replaceAll(":", "%3A");

function contextOf({ environment, event_name, ref }: Claims): string {
  if (environment !== undefined) return `environment:${escaped(environment)}`;
  // Also where the ref is the base branch's, so that trust in a branch does not extend to its pull requests.
  return event_name?.startsWith("pull_request") ? "pull_request" : `ref:${escaped(ref)}`;
}

function subjectOf(claims: Claims, keys: string[]): string {
  const values = new Map(Object.entries(claims));
  const parts = keys.map((key) => {
    if (key === "repo") return `repo:${claims.repository}`;
    if (key === "context") return contextOf(claims);
    const value = values.get(key);
    if (value === undefined)
      throw new Refusal(400, `The subject template names the claim ${key}, which this job lacks`);
    return `${key}:${escaped(value)}`;
  });
  return parts.join(":");
}

/** What an OIDC token says of its job. */
export async function claimsOf(db: Db, repo: Repo, job: RunJob): Promise<Claims & { sub: string }> {
  const run = await runById(db, job.run_id);
  const github: Record<string, unknown> = { ...(await githubContext(db, repo, run)) };
  const { settings, owner } = await repoPolicyLevel(db, repo);
  const [environments, enterprises] = [db.selectFrom("environments"), db.selectFrom("enterprises")];
  const environment = await environments.select("name").where("id", "=", job.environment_id).executeTakeFirst();
  const enterprise = await enterprises.select(["id", "slug"]).where("id", "=", owner.enterpriseId).executeTakeFirst();
  const source = sourceOfJob(repo, run, job);
  const shared: Claims = Object.fromEntries(fromContext.map((name) => [name, String(github[name])]));
  const claims: Claims = {
    ...shared,
    enterprise: enterprise?.slug,
    enterprise_id: enterprise && String(enterprise.id),
    environment: environment?.name,
    job_workflow_ref: referenceTo(source),
    job_workflow_sha: source.sha,
    repository_visibility: visibilityOf(repo),
    runner_environment: "self-hosted",
  };
  const { use_default, include_claim_keys: own = [] } = settings.repo_subject;
  const custom = own.length > 0 ? own : settings.org_subject.include_claim_keys;
  return { ...claims, sub: subjectOf(claims, use_default ? ["repo", "context"] : custom) };
}
