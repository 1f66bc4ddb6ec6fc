import type { WriteContext } from "../../kernel/write.ts";
import type { Account } from "../accounts/index.ts";
import { assertMayInteract } from "../issues/index.ts";
import { type AddedReaction, addReaction, type ReactionContent, type ReactionSubject } from "../reactions/index.ts";
import type { Repo } from "../repos/index.ts";

export const asSubject = ({ id }: { id: number }): ReactionSubject => ({ column: "release_id", id });

export async function reactToRelease(
  tx: WriteContext<Account>,
  repo: Repo,
  release: { id: number },
  content: ReactionContent,
): Promise<AddedReaction> {
  await assertMayInteract(tx, repo);
  return addReaction(tx, repo, asSubject(release), content);
}
