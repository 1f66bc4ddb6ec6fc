import { type Db, nameKey } from "../../kernel/db.ts";
import { type CommitCheck, currentChecks } from "./commit-checks.ts";

export interface RequiredCheck {
  context: string;
  /** The app that must report it. Without one, anyone may. */
  integration_id?: number | null;
}

export interface UnmetCheck {
  context: string;
  state: keyof typeof wording;
  /** Clients recognize this sentence, so it follows GitHub's. */
  reason: string;
}

const wording = {
  expected: "is expected",
  wrong_app: "was not set by the expected app",
  pending: "is pending",
  failure: "is failing",
  error: "is errored",
};

function whyUnmet(named: CommitCheck[], appId: RequiredCheck["integration_id"]): UnmetCheck["state"] | undefined {
  if (named.length === 0) return "expected";
  const states = named.filter((check) => !appId || check.appId === appId).map(({ state }) => state);
  if (states.length === 0) return "wrong_app";
  return (["failure", "error", "pending"] as const).find((state) => states.includes(state));
}

/** A required check is met once every status and check run of its name, from the expected app, has passed. */
export function unmetAmong(checks: CommitCheck[], required: readonly RequiredCheck[]): UnmetCheck[] {
  const byName = new Map<string, CommitCheck[]>(required.map(({ context }) => [nameKey(context), []]));
  for (const check of checks) byName.get(nameKey(check.name))?.push(check);
  return required.flatMap(({ context, integration_id }) => {
    const state = whyUnmet(byName.get(nameKey(context)) ?? [], integration_id);
    return state ? { context, state, reason: `Required status check "${context}" ${wording[state]}.` } : [];
  });
}

export async function unmetChecks(
  db: Db,
  { repoId, sha }: { repoId: number; sha: string },
  required: readonly RequiredCheck[],
): Promise<UnmetCheck[]> {
  return required.length === 0 ? [] : unmetAmong(await currentChecks(db, repoId, [sha]), required);
}
