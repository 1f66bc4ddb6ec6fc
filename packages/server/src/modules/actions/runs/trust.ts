// A run is untrusted if its workflow file and its code come from a fork. This says what such a run is still given.

import { pullRef } from "../../../git/ref-names.ts";
import { type Db, nameKey } from "../../../kernel/db.ts";
import type { Permissions } from "../../access/index.ts";
import type { Repo } from "../../repos/index.ts";
import { type EffectivePolicy, effectivePolicy } from "../policies/effective.ts";
import type { Run, RunSummary } from "./tables.ts";

export interface Trust {
  /** Secrets and variables, of every level. */
  secrets: boolean;
  /** A token that may write. */
  writes: boolean;
}

/** Read anew for each job, so that a stricter policy also holds for runs that have started, and for re-runs. */
export async function trustOf(db: Db, repo: Repo, run: Pick<Run, "untrusted" | "payload">): Promise<Trust> {
  if (!run.untrusted) return { secrets: true, writes: true };
  // While the repository was public, anyone may have started the run.
  if (!repo.private || !JSON.parse(run.payload).repository?.private) return { secrets: false, writes: false };
  const { privateForks } = await effectivePolicy(db, repo);
  return { secrets: privateForks.send_secrets_and_variables, writes: privateForks.send_write_tokens_to_workflows };
}

/** A deployment makes other programs ship its commit, and satisfies rules, so a run that is given nothing makes none. */
export async function makesDeployments(db: Db, repo: Repo, run: Run): Promise<boolean> {
  const { secrets, writes } = await trustOf(db, repo, run);
  return secrets || writes;
}

export function limitPermissions(permissions: Permissions, { writes }: Trust): Permissions {
  if (writes) return permissions;
  // Alerts are hidden even from those who can read the repository.
  const { security_events, ...readable } = permissions;
  return Object.fromEntries(Object.keys(readable).map((name) => [name, "read"]));
}

export const runsForks = (repo: Repo, { privateForks }: EffectivePolicy): boolean =>
  !repo.private || privateForks.run_workflows_from_fork_pull_requests;

/** The ref by which caches and environments know a run. A fork's never counts as a branch, even once it is merged. */
export const grantedRefOf = ({ ref, untrusted, pull_number }: RunSummary): string =>
  untrusted ? pullRef(pull_number ?? 0, "merge") : ref;

/** Each fork's pull request has groups of its own, and so has each required workflow. No other key has capitals. */
export function concurrencyKeyOf(
  { untrusted, pull_number, requirement, workflow_id }: RunSummary,
  group: string,
): string {
  const scopes = [untrusted && `PULL ${pull_number}`, requirement && `REQUIRED ${workflow_id}`];
  return [...scopes.filter(Boolean), nameKey(group)].join(" ");
}
