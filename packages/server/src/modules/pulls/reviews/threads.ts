import { flag } from "../../../kernel/db.ts";
import { Forbidden } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { repoRole } from "../../access/index.ts";
import type { Account } from "../../accounts/index.ts";
import { assertIssuesWritable } from "../../issues/index.ts";
import type { Repo } from "../../repos/index.ts";
import { assertAuthorOrWriter, refused } from "../guards.ts";
import type { Pull } from "../tables.ts";
import type { ReviewThread } from "./tables.ts";

/** Resolves a thread, or opens it again. One that is so already stays as it is. */
export async function setResolved<Thread extends ReviewThread>(
  tx: WriteContext<Account>,
  repo: Repo,
  pull: Pull,
  before: Thread,
  resolved: boolean,
): Promise<Thread> {
  assertIssuesWritable(repo, pull);
  assertAuthorOrWriter(tx.actor, repo, pull);
  if (pull.locked && repo.role < repoRole.write)
    throw new Forbidden("Unable to change thread because issue is locked.");
  if (before.is_pending) throw refused("The thread's review has not been submitted.");
  if (before.is_resolved === flag(resolved)) return before;

  const changes = { is_resolved: flag(resolved), resolved_by_id: resolved ? tx.actor.id : null };
  await tx.db.updateTable("review_threads").set(changes).where("id", "=", before.id).execute();
  const thread = { ...before, ...changes };
  await tx.emit({ type: resolved ? "review_thread.resolved" : "review_thread.unresolved", repo, pull, thread });
  return thread;
}
