import type { Db } from "../../kernel/db.ts";
import { type CommitCheck, currentChecks } from "../rules/index.ts";

export interface CheckRollup {
  /** The worst state of any of them. */
  state: CommitCheck["state"];
  checks: CommitCheck[];
}

const worstFirst = ["failure", "error", "pending"] as const;

export const worstState = (checks: CommitCheck[]): CommitCheck["state"] =>
  worstFirst.find((worst) => checks.some(({ state }) => state === worst)) ?? "success";

/** The current statuses and check runs of each commit, by its SHA. A commit that has neither is left out. */
export async function checkRollups(db: Db, repoId: number, shas: string[]): Promise<Map<string, CheckRollup>> {
  const rollups = new Map<string, CheckRollup>();
  for (const check of await currentChecks(db, repoId, shas)) {
    const rollup = rollups.get(check.sha) ?? { state: check.state, checks: [] };
    rollup.checks.push(check);
    rollups.set(check.sha, rollup);
  }
  for (const rollup of rollups.values()) rollup.state = worstState(rollup.checks);
  return rollups;
}
