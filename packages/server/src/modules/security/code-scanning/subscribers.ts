import { branchRef } from "../../../git/refs.ts";
import type { Subscribers } from "../../../kernel/events.ts";

export const subscribers: Subscribers = {
  // The results follow the branch. What a deleted branch has left under the new name must not speak for this one,
  // so the two change places, by way of a name that no ref has.
  async "branch.renamed"({ db }, { repo, from, to }) {
    const moves = [
      [branchRef(to), ""],
      [branchRef(from), branchRef(to)],
      ["", branchRef(from)],
    ] as const;
    for (const [before, ref] of moves) {
      await db.updateTable("scan_sets").set({ ref }).where("repo_id", "=", repo.id).where("ref", "=", before).execute();
      await db
        .updateTable("sarif_uploads")
        .set({ ref })
        .where("repo_id", "=", repo.id)
        .where("status", "=", "pending")
        .where("ref", "=", before)
        .execute();
    }
  },
};
