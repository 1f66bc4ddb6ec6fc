import { sql } from "kysely";
import { branchRef } from "../../git/refs.ts";
import { type Db, type Flag, flag } from "../../kernel/db.ts";
import type { Event, Subscribers } from "../../kernel/events.ts";
import { inLiveRepo } from "../../kernel/soft-deletion.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { compileOnce } from "../../platform/db/compiled-query.ts";
import { forgetPusher, lastPusherId, notePusher } from "./pushers.ts";
import { queueSettling, unsettled } from "./sync/queue.ts";
import { urgency } from "./tables.ts";

// A push only marks the open pull requests that it concerns. The job does the git work: see `sync/`.

type Push = { repoId: number; branch: string; deleterId: number | null };

const markByHead = compileOnce(
  (db: Db, { repoId, branch, deleterId, deletedAt }: Push & { deletedAt: string | null }) =>
    db
      .updateTable("pulls")
      .set({
        ...unsettled,
        urgency: urgency.headMoved,
        deleter_id: deleterId ?? undefined,
        head_at_deletion: deletedAt,
        base_at_push:
          deleterId === null
            ? sql`(select sha from git_refs where repo_id = pulls.repo_id and name = 'refs/heads/' || pulls.base_ref)`
            : undefined,
      })
      .where((eb) => eb.and([eb("head_repo_id", "=", repoId), eb("head_ref", "=", branch), eb("is_open", "=", 1)]))
      .returning("repo_id"),
);

const markByBase = compileOnce((db: Db, { repoId, branch, deleterId }: Push) =>
  db
    .updateTable("pulls")
    .set({
      ...unsettled,
      urgency: sql`case when urgency = ${sql.lit(urgency.none)} then ${sql.lit(urgency.baseMoved)} else urgency end`,
      deleter_id: deleterId ?? undefined,
    })
    .where((eb) => eb.and([eb("repo_id", "=", repoId), eb("is_open", "=", 1), eb("base_ref", "=", branch)]))
    .returning("repo_id"),
);

const maxToldOfHead = 20;

/** A closed pull request counts only if the branch is where it left it. */
const selectByHead = compileOnce((db: Db, args: { repoId: number; branch: string; sha: string; wasDeleted: Flag }) =>
  db
    .selectFrom("pulls")
    .select("issue_id")
    .where("head_repo_id", "=", args.repoId)
    .where("head_ref", "=", args.branch)
    .where("head_deleted", "=", args.wasDeleted)
    .where((eb) => eb("is_open", "=", 1).or("head_sha", "=", args.sha))
    .where(inLiveRepo("pulls"))
    .orderBy("issue_id", "desc")
    .limit(maxToldOfHead),
);

async function queueAll({ db, now }: WriteContext, marked: readonly { repo_id: number }[]): Promise<void> {
  for (const repoId of new Set(marked.map(({ repo_id }) => repo_id))) await queueSettling(db, repoId, now);
}

async function followPush(tx: WriteContext, { repo, name, before, after, pusher }: Event<"ref.pushed">): Promise<void> {
  if (!name.startsWith(branchRef(""))) return;
  const { db } = tx;
  const [repoId, branch] = [repo.id, name.slice(branchRef("").length)];
  if (after) await notePusher(db, { repo_id: repoId, branch, pusher_id: pusher.id });
  else await forgetPusher(db, { repo_id: repoId, branch });
  const push = { repoId, branch, deleterId: after ? null : pusher.id };
  const byHead = await markByHead(db, { ...push, deletedAt: after ? null : before });
  await queueAll(tx, [...byHead, ...(await markByBase(db, push))]);
  if (before && after) return;
  const rows = await selectByHead(db, { repoId, branch, sha: before ?? after ?? "", wasDeleted: flag(!before) });
  const ids = rows.map(({ issue_id }) => issue_id);
  if (ids.length > 0) await (await import("./head-branch.ts")).noteHeadBranch(tx, ids, !after);
}

export const subscribers: Subscribers = {
  "ref.pushed": followPush,
  // As on GitHub, a pull request follows its base to a new name, and closes when its head is renamed.
  async "branch.renamed"({ db }, { repo, from, to }) {
    const onBase = db.updateTable("pulls").where("repo_id", "=", repo.id).where("is_open", "=", 1);
    await onBase.where("base_ref", "=", from).set({ base_ref: to }).execute();
    const pusher_id = await lastPusherId(db, repo.id, from);
    if (pusher_id) await notePusher(db, { repo_id: repo.id, branch: to, pusher_id });
  },
  async "issue.updated"(tx, { before, issue }) {
    if (issue.is_pull && issue.state !== before.state) await (await import("./state.ts")).followState(tx, issue.id);
  },
  async "repo.deleting"(tx, { repo }) {
    const offered = tx.db.updateTable("pulls").where("head_repo_id", "=", repo.id).where("repo_id", "!=", repo.id);
    const marks = { urgency: urgency.headMoved, deleter_id: tx.actor?.id };
    await queueAll(tx, await offered.where("is_open", "=", 1).set(marks).returning("repo_id").execute());
  },
  async "repo.transferred"({ db }, { repo }) {
    await db.updateTable("pulls").set({ head_owner_id: repo.owner_id }).where("head_repo_id", "=", repo.id).execute();
  },
  async "repo.edited"(tx, { before, after }) {
    if (!before.archived || after.archived) return;
    const open = tx.db.updateTable("pulls").where("repo_id", "=", after.id).where("is_open", "=", 1);
    await queueAll(tx, await open.set({ urgency: urgency.baseMoved }).returning("repo_id").execute());
  },
};
