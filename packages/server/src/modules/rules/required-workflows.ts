// The `workflows` rule. It is met by a run that was started for it, and never by a name: so no workflow, check run or
// status of the repository or its forks can stand in. The actions module starts those runs.

import type { Schemas } from "@forgeline/contract";
import { batches, type Db } from "../../kernel/db.ts";
import { rulesetsCovering, type TargetRepo } from "./conditions.ts";
import { OverBudget } from "./match-budget.ts";
import type { PullFacts, RequiredRun } from "./pull-facts.ts";
import { enabledRulesets } from "./rulesets.ts";

export type RequiredWorkflow = Schemas["WorkflowsRule"]["parameters"]["workflows"][number];

/** What a run stores as its `requirement`. A rule that is changed to another version asks for a new run. */
export const requirementKey = ({ repository_id, path, ref, sha }: RequiredWorkflow): string =>
  JSON.stringify([repository_id, path, ref ?? "", sha ?? ""]);

/** Those of the rulesets that govern the ref, also of those that are only evaluated. Each comes once. */
export async function workflowsRequiredOn(db: Db, repo: TargetRepo, ref: string): Promise<RequiredWorkflow[]> {
  const listedIn = (rules: Schemas["RulesetRule"][]): RequiredWorkflow[] =>
    rules.flatMap((rule) => (rule.type === "workflows" ? rule.parameters.workflows : []));
  const asking = (await enabledRulesets(db, repo.id)).filter(({ definition }) => listedIn(definition.rules).length > 0);
  try {
    const governing = rulesetsCovering(asking, repo).filter(({ governs }) => governs(ref));
    const listed = governing.flatMap(({ definition }) => listedIn(definition.rules));
    return [...new Map(listed.map((one) => [requirementKey(one), one])).values()];
  } catch (error) {
    // The merge is refused for the same reason.
    if (error instanceof OverBudget) return [];
    throw error;
  }
}

interface PullEnds {
  number: number;
  head_sha: string;
  base_ref: string;
}

/** Gives each pull request its newest run for each requirement. One for another head or base tested something else. */
export async function requiredRunsOf(
  db: Db,
  repoId: number,
  pulls: PullEnds[],
): Promise<(pull: PullEnds) => Map<string, RequiredRun>> {
  const runs: (RequiredRun & { requirement: string; place: string })[] = [];
  for (const heads of batches([...new Set(pulls.map(({ head_sha }) => head_sha))])) {
    const rows = await db
      .selectFrom("workflow_runs")
      .select(["id", "conclusion", "requirement", "pull_number", "head_sha", "base_ref"])
      .where("repo_id", "=", repoId)
      .where("head_sha", "in", heads)
      .where("requirement", "is not", null)
      .$narrowType<{ requirement: string }>()
      .orderBy("id")
      .execute();
    for (const { pull_number, head_sha, base_ref, ...run } of rows)
      runs.push({ ...run, place: `${pull_number} ${head_sha} ${base_ref}` });
  }
  return ({ number, head_sha, base_ref }) =>
    new Map(
      runs.filter(({ place }) => place === `${number} ${head_sha} ${base_ref}`).map((run) => [run.requirement, run]),
    );
}

function shortfallOf(run: RequiredRun | undefined): string | undefined {
  if (!run) return "has not run on the head commit. Push or reopen to start it";
  if (run.conclusion === null) return `has not finished (run ${run.id})`;
  if (run.conclusion === "action_required") return `is waiting for approval (run ${run.id})`;
  return run.conclusion === "success" ? undefined : `ended as ${run.conclusion} (run ${run.id})`;
}

/** Without `pull`, the ref is created or pushed to. */
export async function evaluateWorkflows(workflows: RequiredWorkflow[], pull: PullFacts | undefined): Promise<string[]> {
  if (workflows.length === 0) return [];
  if (!pull)
    return [`Required workflows must pass on a pull request: ${workflows.map(({ path }) => path).join(", ")}.`];
  const runs = await pull.requiredRuns();
  return workflows.flatMap((workflow) => {
    const shortfall = shortfallOf(runs.get(requirementKey(workflow)));
    return shortfall ? `Required workflow "${workflow.path}" ${shortfall}.` : [];
  });
}
