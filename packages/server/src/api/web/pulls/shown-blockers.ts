import type { MergeBlocker } from "../../../modules/pulls/index.ts";
import { lastPushUnapproved } from "../../../modules/rules/index.ts";
import type { PageContext } from "../context.ts";
import type { PullPage } from "./frame.tsx";

// A refused merge names every rule, so whoever may merge sees them all. Anyone else sees a reason only if other
// operations show them both the rule and the facts that it judges.

type FactOperation =
  | "getBranch"
  | "listReviews"
  | "getCombinedStatus"
  | "listCommitCheckRuns"
  | "listRuns"
  | "listDeployments"
  | "listCodeScanningAlerts";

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
  code_scanning: ["listCodeScanningAlerts"],
  required_deployments: ["listDeployments"],
};

const factsOf = ({ type, source }: MergeBlocker): FactOperation[] =>
  source ? (factsBehind[type] ?? ["getBranch"]) : [];

/** The parts of a protection that neither the branch nor GraphQL's `refUpdateRule` shows. */
const isForAdministrators = ({ type, reason }: MergeBlocker): boolean =>
  ["required_deployments", "authorization", "lock_branch"].includes(type) || reason === lastPushUnapproved;

export function isShownTo({ operations, rulesets }: Readable, blocker: MergeBlocker): boolean {
  const { source } = blocker;
  if (!source) return true;
  const seesRule = source.type === "ruleset" ? rulesets.has(source.id) : !isForAdministrators(blocker);
  return seesRule && factsOf(blocker).every((id) => operations.has(id));
}

/** Asks only for what these blockers need. */
export async function readableBy(
  page: PageContext,
  { repo, pull, params }: PullPage,
  blockers: MergeBlocker[],
): Promise<Readable> {
  const all = { ...params, ref: pull.head.sha, branch: pull.base.ref };
  const operations = new Set<FactOperation>();
  for (const id of new Set(blockers.flatMap(factsOf))) if (await page.may(id, all)) operations.add(id);
  const input = { params: repo.params, query: { per_page: 100 } };
  const hasRuleset = blockers.some(({ source }) => source?.type === "ruleset");
  const rulesets = (hasRuleset && (await page.optional("listRepoRulesets", input))) || [];
  return { operations, rulesets: new Map(rulesets.map(({ id, name }) => [id, name])) };
}
