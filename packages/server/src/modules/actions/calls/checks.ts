// What a run's calls may do under the settings of the moment. Every attempt is checked, also one that keeps its files.

import type { Db } from "../../../kernel/db.ts";
import { spend } from "../../../kernel/work-budget.ts";
import { fullVisibility, type Permissions } from "../../access/index.ts";
import { findRepoById, type Repo } from "../../repos/index.ts";
import type { EffectivePolicy } from "../policies/effective.ts";
import { mayShareActions } from "../policies/sharing.ts";
import { calledBy } from "../workflow-files/calls.ts";
import { faultInJob, type Workflow, type WorkflowJob } from "../workflow-files/model.ts";
import { actionsUsedBy } from "../workflow-files/parse.ts";
import { defaultPermissions } from "../workflow-files/permissions.ts";
import { notFound } from "./resolve.ts";
import { parseReference } from "./sources.ts";

/** The run's own file, and those that it calls. */
export const filesOf = (root: Workflow): Workflow[] => [
  root,
  ...Object.values(root.called ?? {}).map(({ workflow }) => workflow),
];

const refusal = (workflow: Workflow, job: WorkflowJob, cause: string): string => faultInJob(workflow, job, cause).error;

/** Why the policy, or the repository that holds the called file, does not allow this job's call. */
export async function whyCallNotAllowed(
  db: Db,
  repo: Repo,
  policy: EffectivePolicy,
  root: Workflow,
  { workflow, job }: { workflow: Workflow; job: WorkflowJob },
): Promise<string | undefined> {
  const uses = String(job.definition.uses);
  if (!parseReference(uses).remote) return undefined;
  spend(db, 200);
  const holder = await findRepoById(db, fullVisibility, calledBy(root, job).source.repoId);
  const isShared = holder !== undefined && (await mayShareActions(db, repo, holder));
  const cause = isShared ? policy.whyNotAllowed(uses, "workflow") : notFound(uses).message;
  return cause && refusal(workflow, job, cause);
}

async function whyFilesNotAllowed(
  db: Db,
  repo: Repo,
  policy: EffectivePolicy,
  root: Workflow,
): Promise<string | undefined> {
  const [calls, actions] = [new Set<string>(), new Set<string>()];
  for (const workflow of filesOf(root)) {
    for (const job of workflow.jobs) {
      const call = `${job.call?.target} ${String(job.definition.uses).toLowerCase()}`;
      const reason =
        job.call && !calls.has(call) && (await whyCallNotAllowed(db, repo, policy, root, { workflow, job }));
      if (reason) return reason;
      calls.add(call);
      for (const uses of actionsUsedBy({ jobs: [job] })) {
        const cause = !actions.has(uses) && policy.whyNotAllowed(uses);
        if (cause) return refusal(workflow, job, cause);
        actions.add(uses);
      }
    }
  }
  return undefined;
}

/** For each permission, the job that asks for the most. */
type Demands = Map<string, { level: string | undefined; workflow: Workflow; job: WorkflowJob }>;

const rank = (level: string | undefined): number => ["read", "write"].indexOf(level ?? "");

/** A job without `permissions` takes its caller's, so the jobs that it calls in turn ask in its place. */
function demandsOf(root: Workflow, workflow: Workflow, known: Map<Workflow, Demands>): Demands {
  const demands: Demands = known.get(workflow) ?? new Map();
  if (known.has(workflow)) return demands;
  for (const job of workflow.jobs) {
    const asked =
      job.call && !job.permissions
        ? demandsOf(root, calledBy(root, job).workflow, known)
        : Object.entries(job.permissions ?? {}).map(([name, level]) => [name, { level, workflow, job }] as const);
    for (const [name, demand] of asked) {
      if (rank(demand.level) > rank(demands.get(name)?.level)) demands.set(name, demand);
    }
  }
  known.set(workflow, demands);
  return demands;
}

/** A called workflow can only lower the permissions of the job that calls it. */
function whyPermissionsRise(root: Workflow, defaults: Permissions): string | undefined {
  const known = new Map<Workflow, Demands>();
  for (const workflow of filesOf(root)) {
    for (const job of workflow.jobs) {
      const granted = job.permissions ?? (workflow === root ? defaults : null);
      if (!job.call || !granted) continue;
      for (const [name, demand] of demandsOf(root, calledBy(root, job).workflow, known)) {
        if (rank(demand.level) <= rank(granted[name])) continue;
        const [asked, allowed] = [demand.level, granted[name] ?? "none"].map(
          (level) => `"${name.replaceAll("_", "-")}: ${level}"`,
        );
        const asker = `The called job "${demand.job.key}" (${demand.workflow.path}:${demand.job.line})`;
        return refusal(workflow, job, `${asker} asks for ${asked}, but is only allowed ${allowed}.`);
      }
    }
  }
  return undefined;
}

/** Limited because each action is checked against every pattern of the policy. */
const maxActions = 1000;

/** Why an attempt may not start with this workflow, whose calls are resolved. */
export async function whyNotAllowed(
  db: Db,
  repo: Repo,
  policy: EffectivePolicy,
  root: Workflow,
): Promise<string | undefined> {
  const actions = actionsUsedBy({ jobs: filesOf(root).flatMap(({ jobs }) => jobs) });
  if (actions.length > maxActions) return `${root.path}: A workflow may use at most ${maxActions} different actions.`;
  spend(db, 50 * actions.length);
  return (
    (await whyFilesNotAllowed(db, repo, policy, root)) ??
    whyPermissionsRise(root, defaultPermissions(policy.defaultPermissions))
  );
}
