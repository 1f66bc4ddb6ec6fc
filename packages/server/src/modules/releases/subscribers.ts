import type { Subscribers } from "../../kernel/events.ts";
import { repoById } from "../repos/index.ts";
import { findReleaseOfTag } from "./queries.ts";
import { editRelease } from "./save.ts";
import { tagRef } from "./tables.ts";

export const subscribers: Subscribers = {
  async "branch.renamed"({ db }, { repo, from, to }) {
    const drafts = { repo_id: repo.id, draft: 1, target_commitish: from } as const;
    await db
      .updateTable("releases")
      .set({ target_commitish: to })
      .where((eb) => eb.and(drafts))
      .execute();
  },
  async "ref.pushed"(tx, { repo, name, after }) {
    const folder = tagRef("");
    if (after !== null || !name.startsWith(folder)) return;
    const release = await findReleaseOfTag(tx.db, repo.id, name.slice(folder.length));
    if (release) await editRelease(tx, await repoById(tx.db, repo.id), release, { draft: true });
  },
};
