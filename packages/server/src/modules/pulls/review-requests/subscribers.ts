import { type SqlBool, sql } from "kysely";
import type { Db } from "../../../kernel/db.ts";
import type { Subscribers } from "../../../kernel/events.ts";
import { enqueueJob } from "../../../kernel/jobs.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { compileWrite } from "../../../platform/db/compiled-query.ts";
import { grantedRole } from "../../access/index.ts";
import { workflowBotLogin } from "../../apps/index.ts";
import { inTeam } from "../../orgs/index.ts";
import { locateCodeOwners } from "../code-owners/locate.ts";
import type { PullEvent } from "../events.ts";
import { teamHasRole } from "./queries.ts";

const answerRequests = compileWrite(
  ({ issueId, userId }: { issueId: number; userId: number }) =>
    sql`delete from review_requests where issue_id = ${issueId}
      and (user_id = ${userId} or ${inTeam(sql.ref("review_requests.team_id"), userId)})`,
);

async function endRequestsWithoutRole(db: Db, ownerId: number, userId?: number): Promise<void> {
  const lost = sql<SqlBool>`exists (select 1 from repos where repos.id = review_requests.repo_id
    and (repos.owner_id = ${ownerId} or repos.forked_in_private = 1)
    and case when review_requests.user_id is null then not ${teamHasRole(sql.ref("review_requests.team_id"), sql.ref("repos.id"))}
      else ${grantedRole(sql.ref<number>("review_requests.user_id"))} = 0 end)`;
  const deletion = db.deleteFrom("review_requests").where(lost);
  await (userId === undefined ? deletion : deletion.where("user_id", "=", userId)).execute();
}

/** `anew` says, for the id of the CODEOWNERS blob, whether files whose owners were asked before count again. */
async function queueCodeOwners(
  { db, now, actor }: WriteContext,
  { repo, pull }: PullEvent,
  anew?: (blob: string) => Promise<boolean> | boolean,
): Promise<void> {
  const file = pull.draft ? undefined : await locateCodeOwners(db, repo.id, pull.base_sha);
  if (!file) return;
  if (await anew?.(file.sha)) await db.deleteFrom("code_owner_checks").where("issue_id", "=", pull.id).execute();
  const botId = actor?.login === workflowBotLogin ? actor.id : undefined;
  await enqueueJob(db, "request-code-owners", { issueId: pull.id, botId }, now, `code owners ${repo.id}`);
}

export const subscribers: Subscribers = {
  "pull.opened": (tx, event) => queueCodeOwners(tx, event),
  "pull.synchronized": (tx, event) => queueCodeOwners(tx, event),
  "pull.ready_for_review": (tx, event) => queueCodeOwners(tx, event, () => true),
  "pull.base_changed": (tx, event) =>
    queueCodeOwners(
      tx,
      event,
      async (blob) => blob !== (await locateCodeOwners(tx.db, event.repo.id, event.from.sha))?.sha,
    ),
  async "review.submitted"({ db }, { pull, review: { author_id: userId } }) {
    // The author's own comments are no review by their team.
    if (userId !== null && userId !== pull.author_id) await answerRequests(db, { issueId: pull.id, userId });
  },
  "access.changed": ({ db }, { ownerId, userId }) => endRequestsWithoutRole(db, ownerId, userId),
  "repo.visibility_changed": ({ db }, { repo }) => endRequestsWithoutRole(db, repo.owner_id),
};
