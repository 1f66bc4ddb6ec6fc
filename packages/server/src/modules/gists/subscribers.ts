import { discardHiddenRepos } from "../../git/hidden-repos.ts";
import type { Subscribers } from "../../kernel/events.ts";

export const subscribers: Subscribers = {
  async "account.deleting"({ db, now }, { accountId }) {
    const gists = await db.selectFrom("gists").select("repo_id").where("owner_id", "=", accountId).execute();
    const repoIds = gists.map(({ repo_id }) => repo_id);
    await discardHiddenRepos(db, repoIds, now);
  },
};
