import { readCommit } from "../../../git/history.ts";
import { otherTips } from "../../../git/other-tips.ts";
import { peelToCommit } from "../../../git/peel.ts";
import type { Services } from "../../../kernel/services.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { skipsCi } from "../workflow-files/filters.ts";
import { hasWorkflowFolder } from "../workflows/workflows.ts";
import { triggerRuns } from "./trigger-runs.ts";

interface Push {
  name: string;
  before: string | null;
  /** For an annotated tag, the tag's own id. */
  after: string;
}

export async function startPushRuns(tx: WriteContext, services: Services, repoId: number, push: Push): Promise<void> {
  const { db } = tx;
  const { name: ref, before, after } = push;
  if (!/^refs\/(heads|tags)\//.test(ref)) return;
  const sha = ref.startsWith("refs/tags/") ? await peelToCommit(db, repoId, after) : after;
  if (!sha) return;
  const { tree, message } = await readCommit(db, repoId, sha);
  if (!(await hasWorkflowFolder(db, repoId, tree)) || skipsCi(message)) return;

  const others = await otherTips(db, repoId, ref, sha);
  await triggerRuns(tx, services, {
    name: "push",
    repoId,
    at: { ref, sha },
    filtered: { ref, changes: { from: before ?? others, to: sha } },
    payload: { event: "push", data: { ...push, others } },
  });
}
