import { branchRef } from "../../../git/refs.ts";
import type { Db } from "../../../kernel/db.ts";
import type { Event, Subscribers } from "../../../kernel/events.ts";
import { inLiveRepo } from "../../../kernel/soft-deletion.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { compileOnce } from "../../../platform/db/compiled-query.ts";
import type { AccountRef } from "../../accounts/index.ts";
import { repoById } from "../../repos/index.ts";
import type { RulesetSource } from "../../rules/index.ts";
import { findPullById } from "../store.ts";
import type { Pull } from "../tables.ts";
import { isWritingUser } from "./access.ts";
import { queueAutoMerges, queueAutoMergesUnder, waitsForAutoMerge } from "./auto-merge-queue.ts";

const selectWaitingByHead = compileOnce((db: Db, { repoId, branch }: { repoId: number; branch: string }) =>
  db
    .selectFrom("pulls")
    .select(["issue_id", "repo_id", "head_repo_id"])
    .where("head_repo_id", "=", repoId)
    .where("head_ref", "=", branch)
    .where(waitsForAutoMerge)
    .where(inLiveRepo("pulls")),
);

async function cancel(tx: WriteContext, id: number, reason: string): Promise<void> {
  const pull = await findPullById(tx.db, id);
  if (!pull?.auto_merge) return;
  await (await import("./auto-merge.ts")).cancelAutoMerge(tx, await repoById(tx.db, pull.repo_id), pull, reason);
}

async function judgePusher(
  tx: WriteContext,
  { issue_id, repo_id, head_repo_id }: Pick<Pull, "issue_id" | "repo_id" | "head_repo_id">,
  pusher: AccountRef | null,
): Promise<void> {
  if (head_repo_id !== repo_id && !(await isWritingUser(tx.db, repo_id, pusher)))
    await cancel(tx, issue_id, "Head branch was pushed to by a user without write access");
}

/** Each push is looked at, since `pull.synchronized` names only the last of several pushers. */
async function followPush(
  tx: WriteContext,
  { repo, name, before, after, pusher, token }: Event<"ref.pushed">,
): Promise<void> {
  if (!after || !name.startsWith(branchRef(""))) return;
  const branch = name.slice(branchRef("").length);
  for (const pull of await selectWaitingByHead(tx.db, { repoId: repo.id, branch })) await judgePusher(tx, pull, pusher);
  if (!before || !token || branch !== repo.default_branch) return;
  const { closeByPush, grantOf } = await import("./closing.ts");
  await closeByPush(tx, { repoId: repo.id, before, after, actorId: pusher.id, grant: grantOf(token) });
}

const wake = ({ db, now }: WriteContext, { repo }: { repo: { id: number } }): Promise<void> =>
  queueAutoMerges(db, repo.id, now);
const wakeOrg = ({ db, now }: WriteContext, { orgId }: { orgId: number }): Promise<void> =>
  queueAutoMergesUnder(db, orgId, now);
const wakeByCheck = ({ db, now }: WriteContext, { suite }: { suite: { repo_id: number } }): Promise<void> =>
  queueAutoMerges(db, suite.repo_id, now);
const wakeByTeam = (tx: WriteContext, { team }: { team: { org_id: number } }): Promise<void> =>
  wakeOrg(tx, { orgId: team.org_id });
const wakeByRuleset = ({ db, now }: WriteContext, { source }: { source: RulesetSource }): Promise<void> =>
  (source.type === "Organization" ? queueAutoMergesUnder : queueAutoMerges)(db, source.id, now);

export const subscribers: Subscribers = {
  "ref.pushed": followPush,
  // The push may be older than auto-merge, if the fork was cut off then.
  async "pull.synchronized"(tx, { pull, pusher }) {
    if (pull.auto_merge) await judgePusher(tx, pull, pusher);
  },
  "pull.base_changed": (tx, { pull }) => cancel(tx, pull.id, "Base branch was changed"),
  async "issue.updated"(tx, { repo, before, issue }) {
    if (!issue.is_pull || issue.state === before.state || issue.merged_at) return;
    await cancel(tx, issue.id, "Pull request was closed");
    // It may have blocked another one of the same commit.
    await wake(tx, { repo });
  },

  // Whatever can meet the last requirement of a pull request that waits for auto-merge.
  "pull.settled": wake,
  "pull.ready_for_review": wake,
  "status.created": wake,
  "deployment_status.created": wake,
  "code_scanning.results_changed": wake,
  "check_run.created": wakeByCheck,
  "check_run.updated": wakeByCheck,
  "check_run.completed": wakeByCheck,
  "check_suite.completed": wakeByCheck,
  "review.submitted": wake,
  "review.dismissed": wake,
  "review_thread.resolved": wake,
  "review_comment.deleted": wake,
  "protection.created": wake,
  "protection.edited": wake,
  "protection.deleted": wake,
  "ruleset.edited": wakeByRuleset,
  "ruleset.deleted": wakeByRuleset,
  "repo.transferred": wake,
  "repo.properties_changed": wake,
  "property.updated": (tx, { property }) => wakeOrg(tx, { orgId: property.org_id }),
  "repo.edited": (tx, { after }) => wake(tx, { repo: after }),
  // A reviewer's access decides whether their review counts.
  "collaborator.added": wake,
  "collaborator.role_changed": wake,
  "collaborator.removed": wake,
  "team.member_added": wakeByTeam,
  "team.member_removed": wakeByTeam,
  "team.repo_added": wakeByTeam,
  "team.repo_role_changed": wakeByTeam,
  "team.repo_removed": wakeByTeam,
  "team.edited": (tx, { after }) => wakeByTeam(tx, { team: after }),
  "team.deleting": wakeOrg,
  "organization.member_added": wakeOrg,
  "organization.member_removing": wakeOrg,
  "organization.outside_collaborator_removed": wakeOrg,
  "organization.settings_changed": wakeOrg,
};
