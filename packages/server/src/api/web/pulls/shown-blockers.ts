import type { MergeBlocker } from "../../../modules/pulls/index.ts";
import { lastPushUnapproved } from "../../../modules/rules/index.ts";

// A refused merge names every rule, so whoever may merge sees them all. Anyone else sees a reason only if other
// operations show them both the rule and the facts that it judges.

export const factOperations = [
  "getBranch",
  "listReviews",
  "getCombinedStatus",
  "listCommitCheckRuns",
  "listRuns",
  "listDeployments",
] as const;

type FactOperation = (typeof factOperations)[number];

export interface Readable {
  operations: ReadonlySet<FactOperation>;
  /** The names of the rulesets, by id. */
  rulesets: ReadonlyMap<number | null, string>;
}

/** `getBranch` stands for the repository's contents, which is what the other rules judge. */
const factsBehind: Partial<Record<MergeBlocker["type"], FactOperation[]>> = {
  pull_request: ["getBranch", "listReviews"],
  required_review_thread_resolution: ["getBranch", "listReviews"],
  required_status_checks: ["getBranch", "getCombinedStatus", "listCommitCheckRuns"],
  workflows: ["listRuns"],
  required_deployments: ["listDeployments"],
};

/** The parts of a protection that neither the branch nor GraphQL's `refUpdateRule` shows. */
const isForAdministrators = ({ type, reason }: MergeBlocker): boolean =>
  ["required_deployments", "authorization", "lock_branch"].includes(type) || reason === lastPushUnapproved;

export function isShownTo({ operations, rulesets }: Readable, blocker: MergeBlocker): boolean {
  const { source, type } = blocker;
  if (!source) return true;
  const seesRule = source.type === "ruleset" ? rulesets.has(source.id) : !isForAdministrators(blocker);
  return seesRule && (factsBehind[type] ?? ["getBranch"]).every((id) => operations.has(id));
}
