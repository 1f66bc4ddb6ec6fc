import type { Db } from "../../../kernel/db.ts";
import { oncePerTransaction, spend } from "../../../kernel/work-budget.ts";
import { fullName, type Repo } from "../../repos/index.ts";
import { findProtection, rulesetTest } from "../../rules/index.ts";
import { variablesFor } from "../../secrets/index.ts";
import { sourceOfRun } from "../calls/sources.ts";
import { effectivePolicy } from "../policies/effective.ts";
import type { Contexts } from "../workflow-files/model.ts";
import { actorsOf, shaOf } from "./queries.ts";
import type { Run } from "./tables.ts";
import { trustOf } from "./trust.ts";

// The names are those of the workflow language.

const shortName = (ref: string): string => ref.replace(/^refs\/(heads|tags|pull)\//, "");

async function isProtected(db: Db, repo: Repo, { ref }: Run): Promise<boolean> {
  if (ref.startsWith("refs/pull/")) return false;
  if (ref.startsWith("refs/heads/") && (await findProtection(db, repo.id, shortName(ref)))) return true;
  return (await rulesetTest(db, repo))(ref);
}

/** The part of the `github` context that depends on how the server is addressed. */
export const addressesOf = ({ web, api }: { web: string; api: string }, repo: Repo): object => ({
  server_url: web,
  api_url: api,
  graphql_url: api === web ? `${web}/graphql` : `${web}/api/graphql`,
  repositoryUrl: `${web.replace(/^https?:/, "git:")}/${fullName(repo)}.git`,
});

/** As the request that started the run addressed it. */
function addressesIn({ repository }: { repository?: { url?: string; html_url?: string } }, repo: Repo): object {
  const web = repository?.html_url?.replace(/(\/-)?(\/[^/]+){2}$/, "");
  const api = repository?.url?.replace(/(\/[^/]+){3}$/, "");
  return web && api ? addressesOf({ web, api }, repo) : {};
}

/** Without what only a runner knows, such as `workspace`. */
export async function githubContext(db: Db, repo: Repo, run: Run): Promise<object> {
  spend(db, 1000 + run.payload.length / 50);
  const actors = await actorsOf(db, [run]);
  const event = JSON.parse(run.payload);
  const source = sourceOfRun(repo, run);
  const namesBranches = ["pull_request", "pull_request_target"].includes(run.event);
  return {
    event_name: run.event,
    event,
    ref: run.ref,
    ref_name: shortName(run.ref),
    ref_type: run.ref.startsWith("refs/tags/") ? "tag" : "branch",
    ref_protected: await oncePerTransaction(db, `protected ${repo.id} ${run.ref}`, () => isProtected(db, repo, run)),
    base_ref: namesBranches ? run.base_ref : "",
    head_ref: namesBranches ? run.head_branch : "",
    sha: shaOf(run),
    repository: fullName(repo),
    repository_id: String(repo.id),
    repository_owner: repo.owner_login,
    repository_owner_id: String(repo.owner_id),
    actor: actors.get(run.actor_id)?.login ?? "",
    actor_id: String(run.actor_id ?? ""),
    triggering_actor: actors.get(run.triggering_actor_id)?.login ?? "",
    workflow: run.name,
    workflow_ref: `${source.repo}/${source.path}@${source.ref}`,
    workflow_sha: source.sha,
    run_id: String(run.id),
    run_number: String(run.run_number),
    run_attempt: String(run.attempt),
    retention_days: String((await effectivePolicy(db, repo)).retentionDays),
    secret_source: (await trustOf(db, repo, run)).secrets ? "Actions" : "None",
    ...addressesIn(event, repo),
  };
}

/** What a run's expressions can read before any job starts. */
export async function contextsOfRun(db: Db, repo: Repo, run: Run): Promise<Contexts> {
  // They can be many megabytes.
  const vars =
    /vars/i.test(run.definition ?? "") && (await trustOf(db, repo, run)).secrets
      ? await oncePerTransaction(db, `vars ${repo.id}`, () => variablesFor(db, repo, null))
      : {};
  spend(db, (run.definition?.length ?? 0) / 500);
  return { github: await githubContext(db, repo, run), inputs: JSON.parse(run.inputs), vars };
}
