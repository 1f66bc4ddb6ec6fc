import type { Listeners } from "../../../kernel/events.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { AccountRef } from "../../accounts/index.ts";
import { fullName, type Repo } from "../../repos/index.ts";
import { recordEvent } from "../feeds/record.ts";
import { notifyUser } from "../notifications/delivery.ts";

/** A feed shows only what someone did. */
async function record(
  { db, actor, now }: WriteContext,
  repo: { id: number },
  entry: Parameters<typeof recordEvent>[2],
): Promise<void> {
  if (actor) await recordEvent(db, { repo, actor, now }, entry);
}

async function notifyInvitee(
  { db, now }: WriteContext,
  repo: Repo,
  user: AccountRef,
  inviter: AccountRef | null,
): Promise<void> {
  if (!inviter || inviter.id === user.id) return;
  const title = `Invitation to join ${fullName(repo)} from ${inviter.login}`;
  await notifyUser(db, { repoId: repo.id, userId: user.id, reason: "invitation", title }, now);
}

export const listeners: Listeners = {
  "repo.created": (tx, { repo }) =>
    record(tx, repo, {
      type: "CreateEvent",
      payload: {
        ref: null,
        full_ref: null,
        ref_type: "repository",
        pusher_type: "user",
        master_branch: repo.default_branch,
        description: repo.description,
      },
    }),
  "repo.forked": (tx, { fork, parent }) => record(tx, parent, { type: "ForkEvent", forkee_id: fork.id }),
  async "repo.visibility_changed"(tx, { repo, to }) {
    if (to === "public") await record(tx, repo, { type: "PublicEvent" });
  },
  "collaborator.invited": (tx, { repo, user }) => notifyInvitee(tx, repo, user, tx.actor),
  async "collaborator.added"(tx, { repo, user, inviter }) {
    await record(tx, repo, { type: "MemberEvent", member_id: user.id });
    await notifyInvitee(tx, repo, user, inviter ?? tx.actor);
  },
};
