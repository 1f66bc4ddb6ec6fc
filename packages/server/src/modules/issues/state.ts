import type { Schemas } from "@forgeline/contract";
import { Invalid } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import type { Repo } from "../repos/index.ts";
import type { CloseCause } from "./events.ts";
import { type IssueColumns, saveIssue } from "./save.ts";
import type { Issue } from "./tables.ts";

/** A pull request has no `state_reason`. */
export function stateColumns(
  { actor, now }: WriteContext,
  issue: Issue,
  { state = issue.state, state_reason }: Pick<Schemas["IssueChanges"], "state" | "state_reason">,
): IssueColumns {
  const reason = (value: Issue["state_reason"]): Issue["state_reason"] => (issue.is_pull ? null : value);
  if (state === "open") {
    if (issue.state === "open") return {};
    if (issue.merged_at) throw new Invalid({ field: "state", message: "A merged pull request cannot be reopened." });
    return { state, state_reason: reason("reopened"), closed_at: null, closed_by_id: null };
  }
  if (state_reason === "reopened") {
    throw new Invalid({
      field: "state_reason",
      code: "invalid",
      message: "A closed issue cannot have the reason reopened.",
    });
  }
  if (issue.state === "closed") return { state_reason: reason(state_reason ?? issue.state_reason) };
  return { state, state_reason: reason(state_reason ?? "completed"), closed_at: now, closed_by_id: actor?.id ?? null };
}

/**
 * Closes an issue or a pull request as the effect of something else: a merge, a closing keyword or a deleted branch.
 * It checks no role, and needs no actor. A request to close goes through `editIssue`.
 */
export async function closeIssue(
  tx: WriteContext,
  repo: Repo,
  issue: Issue,
  { merged = false, cause }: { merged?: boolean; cause?: CloseCause } = {},
): Promise<Issue> {
  const columns = { ...stateColumns(tx, issue, { state: "closed" }), merged_at: merged ? tx.now : undefined };
  return saveIssue(tx, repo, issue, { columns, cause });
}
