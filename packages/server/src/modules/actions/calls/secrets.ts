// The secrets of a called job. They are worked out when a runner claims it, so that no value is ever stored with a run.

import type { Db } from "../../../kernel/db.ts";
import { spend } from "../../../kernel/work-budget.ts";
import type { MasterKey } from "../../../platform/crypto/crypto.ts";
import { fullVisibility } from "../../access/index.ts";
import { findRepoById, type Repo } from "../../repos/index.ts";
import { secretsFor, secretsOfEnvironment } from "../../secrets/index.ts";
import { localOwners, repoPolicyLevel } from "../policies/levels.ts";
import { contextsOfRun } from "../runs/contexts.ts";
import type { JobGraph } from "../runs/graph.ts";
import type { Run, RunJob } from "../runs/tables.ts";
import { trustOf } from "../runs/trust.ts";
import { calledBy, notProvided, requiredSecretsOf } from "../workflow-files/calls.ts";
import { asMap, EvaluationBudget, faultInJob, type InvalidWorkflow } from "../workflow-files/model.ts";
import { strategyContext } from "../workflow-files/plan.ts";
import { planOf } from "./rows.ts";
import type { RunCall } from "./tables.ts";

type Secrets = Record<string, string>;

export interface JobInRun {
  repo: Repo;
  run: Run;
  graph: JobGraph;
  job: RunJob;
}

/** `inherit` reaches a workflow of the caller's own account, or of the run's enterprise. */
async function mayInherit(db: Db, repo: Repo, callerRepoId: number, calledRepoId: number): Promise<boolean> {
  if (callerRepoId === calledRepoId) return true;
  const caller = await findRepoById(db, fullVisibility, callerRepoId);
  const called = await findRepoById(db, fullVisibility, calledRepoId);
  if (!called) return false;
  if (called.owner_id === caller?.owner_id) return true;
  return (await localOwners(db, await repoPolicyLevel(db, repo))).has(called.owner_login.toLowerCase());
}

/** Evaluates the calling job's `secrets`. Undefined if that fails, as the cause could quote a secret. */
async function namedSecrets(
  db: Db,
  { repo, run, graph }: JobInRun,
  call: RunCall,
  held: Secrets,
  token: string,
): Promise<Secrets | undefined> {
  const named = Object.entries(asMap(graph.node(call.job_key).job.definition.secrets));
  if (named.length === 0) return {};
  const { Scope } = await import("../workflow-files/expressions.ts");
  const [ofRun, plan, effort] = [await contextsOfRun(db, repo, run), planOf(call), new EvaluationBudget()];
  const contexts = {
    ...ofRun,
    ...graph.contextsOf(call.job_key),
    github: { ...(ofRun.github as object), token },
    matrix: plan.matrix,
    strategy: strategyContext(plan, call.leg, graph.callsOf(call.job_key).length),
    secrets: { ...held, GITHUB_TOKEN: token },
  };
  try {
    const scope = new Scope(contexts, effort);
    return Object.fromEntries(named.map(([name, value]) => [name.toUpperCase(), scope.text(value)]));
  } catch {
    return undefined;
  } finally {
    spend(db, effort.cost);
  }
}

/** A job of the run's own file gets all secrets. A called one gets those that were passed down, and its environment's. */
export async function secretsOfJob(
  db: Db,
  masterKey: MasterKey,
  place: JobInRun,
  token: string,
): Promise<{ secrets: Secrets } | InvalidWorkflow> {
  const { repo, run, graph, job } = place;
  const calls = graph.callsAround(job.job_key).reverse();
  const isTrusted = (await trustOf(db, repo, run)).secrets;
  const environmentId = isTrusted ? job.environment_id : null;
  let held = isTrusted ? await secretsFor(db, masterKey, repo, calls.length > 0 ? null : environmentId) : {};
  if (calls.length === 0) return { secrets: held };

  const own = environmentId === null ? {} : await secretsOfEnvironment(db, masterKey, environmentId);
  let callerRepoId = repo.id;
  for (const call of calls) {
    const { workflow, job: caller } = graph.node(call.job_key);
    const called = calledBy(graph.workflow, caller);
    const inherits =
      caller.definition.secrets === "inherit" && (await mayInherit(db, repo, callerRepoId, called.source.repoId));
    const passed = inherits ? held : await namedSecrets(db, place, call, held, token);
    if (!passed) return faultInJob(workflow, caller, 'An expression in "secrets" cannot be evaluated.');
    const missing = requiredSecretsOf(called.workflow).find((name) => !(name.toUpperCase() in { ...passed, ...own }));
    if (missing) return faultInJob(workflow, caller, notProvided("secret", missing));
    [held, callerRepoId] = [passed, called.source.repoId];
  }
  return { secrets: { ...held, ...own } };
}
