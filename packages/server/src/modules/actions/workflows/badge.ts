import type { Db } from "../../../kernel/db.ts";
import type { Repo } from "../../repos/index.ts";
import type { Run } from "../runs/tables.ts";
import type { WorkflowRow } from "./tables.ts";

interface BadgeFilter {
  branch?: string;
  event?: string;
}

const maxLabelLength = 100;

async function lastConclusion(db: Db, workflowId: number, { branch, event }: BadgeFilter): Promise<string | undefined> {
  let runs = db
    .selectFrom("workflow_runs")
    .select("conclusion")
    .where("workflow_id", "=", workflowId)
    .where("status", "=", "completed")
    .where("conclusion", "not in", ["skipped", "action_required"]);
  if (branch) runs = runs.where("head_branch", "=", branch);
  if (event) runs = runs.where("event", "=", event as Run["event"]);
  // Anyone can name a fork's branch `main`.
  if (branch || !event) runs = runs.where("head_in_fork", "=", 0);
  return (await runs.orderBy("run_number", "desc").limit(1).executeTakeFirst())?.conclusion ?? undefined;
}

/** An SVG with the result of the last finished run. Without a branch, the default one counts if it has such a run. */
export async function drawBadge(db: Db, repo: Repo, workflow: WorkflowRow, filter: BadgeFilter): Promise<string> {
  const { makeBadge } = await import("badge-maker");
  const conclusion =
    (await lastConclusion(db, workflow.id, { ...filter, branch: filter.branch || repo.default_branch })) ??
    (filter.branch ? undefined : await lastConclusion(db, workflow.id, filter));
  const finished = conclusion === "success" ? ["passing", "#2a7d3b"] : ["failing", "#c62828"];
  const [message = "", color] = conclusion ? finished : ["no status", "#6b7280"];
  // XML cannot hold a control character.
  const label = [...workflow.name.replace(/\p{Cc}/gu, " ")].slice(0, maxLabelLength).join("");
  return makeBadge({ label, message, color });
}
