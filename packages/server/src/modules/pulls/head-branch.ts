import type { WriteContext } from "../../kernel/write.ts";
import { repoById } from "../repos/index.ts";
import { changePull, findPullById } from "./store.ts";
import { headRepoState } from "./sync/tips.ts";

/** Notes that the head branch of these pull requests was deleted, or is back. */
export async function noteHeadBranch(tx: WriteContext, ids: number[], deleted: boolean): Promise<void> {
  for (const id of ids) {
    const before = await findPullById(tx.db, id);
    if (!before || (await headRepoState(tx.db, before)) !== "followed") continue;
    const pull = await changePull(tx.db, before, { head_deleted: deleted ? 1 : 0 });
    const repo = await repoById(tx.db, pull.repo_id);
    await tx.emit({ type: deleted ? "pull.head_deleted" : "pull.head_restored", repo, pull });
  }
}
