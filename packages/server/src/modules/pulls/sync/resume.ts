import type { WriteContext } from "../../../kernel/write.ts";
import { queuePlacing } from "../reviews/placement-queue.ts";
import { changePull, selectPulls } from "../store.ts";
import { urgency } from "../tables.ts";
import { setPullRef } from "./pull-refs.ts";
import { queueSettling, unsettled } from "./queue.ts";
import { readTips } from "./tips.ts";

/**
 * Call it once an import has stored a repository's pull requests and all branches. The test merges are made again:
 * a merge takes its tree from there, so one from elsewhere could bring what nobody has reviewed.
 */
export async function resumePulls(tx: WriteContext, repoId: number): Promise<void> {
  const { db, now } = tx;
  const after = (number: number) =>
    selectPulls(db).where("issues.repo_id", "=", repoId).where("number", ">", number).orderBy("number").limit(100);
  for (
    let pulls = await after(0).execute();
    pulls.length > 0;
    pulls = await after(pulls.at(-1)?.number ?? 0).execute()
  ) {
    for (const pull of pulls) {
      await setPullRef(tx, pull, "head", pull.head_sha);
      await setPullRef(tx, pull, "merge", pull.is_open ? pull.merge_commit_sha : null);
      await queuePlacing(tx, pull);
      if (!(await readTips(db, pull))) continue;
      await changePull(db, pull, { ...unsettled, urgency: urgency.headMoved });
      await queueSettling(db, repoId, now);
    }
  }
}
