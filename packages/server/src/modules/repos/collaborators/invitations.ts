import { Conflict, found } from "../../../kernel/errors.ts";
import type { Actor, WriteContext } from "../../../kernel/write.ts";
import { daysBefore } from "../../../platform/clock.ts";
import type { Settings } from "../../../platform/settings.ts";
import type { GrantedRole, Visibility } from "../../access/index.ts";
import { type Account, type AccountRef, findAccount } from "../../accounts/index.ts";
import { findOrgRole } from "../../orgs/index.ts";
import { type Repo, repoById } from "../lookup.ts";
import { assertMayAddCollaborator } from "../member-privileges.ts";
import type { RepoInvitation } from "../tables.ts";
import { addCollaborator, assertCanCollaborate, findCollaboratorRole, setCollaborator } from "./collaborators.ts";
import { invitationsTo } from "./invitation-queries.ts";

const daysToAccept = 7;

export const hasExpired = (invitation: RepoInvitation, now: string): boolean => invitation.expires_at <= now;

export async function changeInvitation(
  { db }: WriteContext,
  invitation: RepoInvitation,
  role: GrantedRole,
): Promise<RepoInvitation> {
  await db.updateTable("repo_invitations").set({ role }).where("id", "=", invitation.id).execute();
  return { ...invitation, role };
}

export async function removeInvitation({ db }: WriteContext, { id }: RepoInvitation): Promise<void> {
  await db.deleteFrom("repo_invitations").where("id", "=", id).execute();
}

async function invite(
  tx: WriteContext<Actor>,
  repo: Repo,
  user: AccountRef,
  role: GrantedRole,
): Promise<RepoInvitation> {
  const { db, actor, now } = tx;
  const key = { repo_id: repo.id, user_id: user.id };
  const earlier = await invitationsTo(db, repo).where("user_id", "=", user.id).executeTakeFirst();
  if (earlier && !hasExpired(earlier, now)) return changeInvitation(tx, earlier, role);
  // One that has expired, or whose sender has lost the role.
  await db
    .deleteFrom("repo_invitations")
    .where((eb) => eb.and(key))
    .execute();
  const invitation = await db
    .insertInto("repo_invitations")
    .values({ ...key, inviter_id: actor.id, role, created_at: now, expires_at: daysBefore(now, -daysToAccept) })
    .returningAll()
    .executeTakeFirstOrThrow();
  await tx.emit({ type: "collaborator.invited", repo, user });
  return invitation;
}

/** Returns the invitation, if the user must accept one. Otherwise they have the role. */
export async function addOrInvite(
  tx: WriteContext<Actor>,
  settings: Settings,
  visibility: Visibility,
  repo: Repo,
  user: AccountRef,
  role: GrantedRole,
): Promise<RepoInvitation | undefined> {
  const { db, actor } = tx;
  const atOnce =
    !settings.collaborator_invitations ||
    user.id === actor.id ||
    (await findCollaboratorRole(db, repo.id, user.id)) ||
    (await findOrgRole(db, repo.owner_id, user.id));
  if (atOnce) {
    await addCollaborator(tx, visibility, repo, user, role);
    return undefined;
  }
  await assertMayAddCollaborator(db, visibility, repo, user);
  assertCanCollaborate(repo, user);
  return invite(tx, repo, user, role);
}

export async function acceptInvitation(tx: WriteContext<Account>, invitation: RepoInvitation): Promise<void> {
  const { db, actor, now } = tx;
  if (hasExpired(invitation, now)) throw new Conflict("The invitation has expired. Ask for a new one.");
  const { repo_id, inviter_id, role } = invitation;
  const [repo, inviter] = [await repoById(db, repo_id), found(await findAccount(db, inviter_id))];
  await setCollaborator(db, repo, actor, role);
  await tx.emit({ type: "collaborator.added", repo, user: actor, role, inviter });
}
