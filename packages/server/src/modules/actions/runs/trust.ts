// A run is untrusted if its workflow file and its code come from a fork. This says what such a run is still given.

import type { Db } from "../../../kernel/db.ts";
import type { Permissions } from "../../access/index.ts";
import type { Repo } from "../../repos/index.ts";
import { effectivePolicy } from "../policies/effective.ts";
import type { Run } from "./tables.ts";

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

export const limitPermissions = (permissions: Permissions, { writes }: Trust): Permissions =>
  writes ? permissions : Object.fromEntries(Object.keys(permissions).map((name) => [name, "read"]));
