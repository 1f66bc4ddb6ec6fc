import type { Schemas } from "@forgeline/contract";
import { type SqlBool, sql } from "kysely";
import { abandoned } from "../../../git/program/turns.ts";
import { branchRef } from "../../../git/refs.ts";
import { pageByCursor } from "../../../kernel/http/cursor.ts";
import { type Context, type Handler, handlerWith, type Reply } from "../../../kernel/http/handler.ts";
import { nodeId } from "../../../kernel/http/node-id.ts";
import { daysBefore } from "../../../platform/clock.ts";
import { reachesRepo, readableBy, type Visibility } from "../../access/index.ts";
import { accountsById, findAccount, presentUser } from "../../accounts/index.ts";
import { classifyPushes } from "./record.ts";

const daysIn = { day: 1, week: 7, month: 30, quarter: 90, year: 365 };

/** As in the feeds, what happened in private stays so. A private repository's reader has access to all of it. */
function shownTo(visibility: Visibility) {
  const hasAccess = visibility.seesPrivate
    ? sql`${reachesRepo(visibility)} and ${readableBy(visibility.userId)}`
    : sql`1 = 0`;
  return sql<SqlBool>`(branch_activity.public = 1 or repos.private = 1 or (${hasAccess}))`;
}

export const listRepoActivity: Handler<"listRepoActivity"> = handlerWith(
  { heavy: true },
  async (context: Context<"listRepoActivity">): Promise<Reply<"listRepoActivity">> => {
    const { db, repo, query, viewer, view, now, services, signal } = context;
    const { ref, actor, time_period, activity_type } = query;
    await classifyPushes(services.store, repo.id, signal).catch((error) => {
      throw signal.aborted ? abandoned() : error;
    });

    let rows = db
      .selectFrom("branch_activity")
      .innerJoin("repos", "repos.id", "branch_activity.repo_id")
      .selectAll("branch_activity")
      .where("repo_id", "=", repo.id)
      .where("type", activity_type ? "=" : "is not", activity_type ?? null)
      .where(shownTo(viewer.visibility))
      .$narrowType<{ type: Schemas["RepoActivityType"] }>();
    if (ref) rows = rows.where("ref", "=", ref.startsWith(branchRef("")) ? ref : branchRef(ref));
    if (actor) rows = rows.where("actor_id", "=", (await findAccount(db, actor))?.id ?? 0);
    if (time_period) rows = rows.where("branch_activity.created_at", ">=", daysBefore(now, daysIn[time_period]));
    const { shown, links } = await pageByCursor(rows, "branch_activity.id", context, query.direction);

    const actors = await accountsById(
      db,
      shown.map(({ actor_id }) => actor_id),
    );
    const body = shown.map((row) => {
      const account = actors.get(row.actor_id);
      return {
        id: row.id,
        node_id: nodeId("PSH", repo.id, row.id),
        before: row.before_sha,
        after: row.after_sha,
        ref: row.ref,
        timestamp: row.created_at,
        activity_type: row.type,
        actor: account ? presentUser(account, view) : null,
      };
    });
    return { status: 200, body, links };
  },
);
