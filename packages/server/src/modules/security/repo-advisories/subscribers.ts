import type { Subscribers } from "../../../kernel/events.ts";
import { enqueueJob } from "../../../kernel/jobs.ts";

export const subscribers: Subscribers = {
  async "repo.visibility_changed"({ db, now }, { repo, to }) {
    if (to !== "public") return;
    const advisories = db.selectFrom("repo_advisories").select("id").where("repo_id", "=", repo.id);
    if (await advisories.limit(1).executeTakeFirst()) await enqueueJob(db, "list-advisories", { repoId: repo.id }, now);
  },
  async "repo.transferred"({ db }, { repo }) {
    const advisories = db.selectFrom("repo_advisories").select("id").where("repo_id", "=", repo.id);
    await db.deleteFrom("repo_advisory_teams").where("advisory_id", "in", advisories).execute();
  },
};
