import { sql } from "kysely";
import { branchRef } from "../../../git/refs.ts";
import type { Subscribers } from "../../../kernel/events.ts";

export const subscribers: Subscribers = {
  // Otherwise a renamed default branch would have no alerts. A set that an earlier branch of that name has left stays.
  async "branch.renamed"({ db }, { repo, from, to }) {
    const [before, ref] = [branchRef(from), branchRef(to)];
    await db
      .updateTable("scan_sets")
      .set({ ref })
      .where("repo_id", "=", repo.id)
      .where("ref", "=", before)
      .where(sql<boolean>`digest not in (select digest from scan_sets where repo_id = ${repo.id} and ref = ${ref})`)
      .execute();
    await db
      .updateTable("sarif_uploads")
      .set({ ref })
      .where("repo_id", "=", repo.id)
      .where("status", "=", "pending")
      .where("ref", "=", before)
      .execute();
  },
};
