import type { Db } from "../../../kernel/db.ts";
import { Invalid } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { GrantedRole, Visibility } from "../../access/index.ts";
import type { AccountRef } from "../../accounts/index.ts";
import type { Repo } from "../lookup.ts";
import { assertMayAddCollaborator } from "../member-privileges.ts";
import { reviewForksOfUser } from "../suspension.ts";

/** Each role's name in the `permission` field, which knows only read, write and admin. */
export const coarseRoleNames = ["none", "read", "read", "write", "write", "admin"] as const;

export function assertCanCollaborate(repo: { owner_id: number }, user: AccountRef): void {
  if (user.type !== "User") throw new Invalid({ field: "username", message: "Only a user can be a collaborator" });
  if (user.id === repo.owner_id) {
    throw new Invalid({ field: "username", message: "Repository owner cannot be a collaborator" });
  }
}

/** The grant replaces any invitation. */
export async function setCollaborator(
  db: Db,
  repo: { id: number; owner_id: number },
  user: AccountRef,
  role: GrantedRole,
): Promise<void> {
  assertCanCollaborate(repo, user);
  await db.deleteFrom("repo_invitations").where("user_id", "=", user.id).where("repo_id", "=", repo.id).execute();
  await db
    .insertInto("collaborators")
    .values({ repo_id: repo.id, user_id: user.id, role })
    .onConflict((conflict) => conflict.columns(["repo_id", "user_id"]).doUpdateSet({ role }))
    .execute();
  await reviewForksOfUser(db, user.id);
}

/** The user's direct grant. */
export async function findCollaboratorRole(db: Db, repoId: number, userId: number): Promise<GrantedRole | undefined> {
  const query = db.selectFrom("collaborators").select("role").where("repo_id", "=", repoId);
  return (await query.where("user_id", "=", userId).executeTakeFirst())?.role;
}

/** For an existing collaborator, it changes the role. */
export async function addCollaborator(
  tx: WriteContext,
  visibility: Visibility,
  repo: Repo,
  user: AccountRef,
  role: GrantedRole,
): Promise<void> {
  const before = await findCollaboratorRole(tx.db, repo.id, user.id);
  if (before === undefined) await assertMayAddCollaborator(tx.db, visibility, repo, user);
  await setCollaborator(tx.db, repo, user, role);
  if (before === undefined) await tx.emit({ type: "collaborator.added", repo, user, role });
  else if (before !== role) await tx.emit({ type: "collaborator.role_changed", repo, user, role, before });
}

export async function removeCollaborator(tx: WriteContext, repo: Repo, user: AccountRef): Promise<void> {
  const grant = tx.db.deleteFrom("collaborators").where("repo_id", "=", repo.id).where("user_id", "=", user.id);
  const invitations = tx.db.deleteFrom("repo_invitations").where("repo_id", "=", repo.id);
  await invitations.where("user_id", "=", user.id).execute();
  if (await grant.returning("role").executeTakeFirst()) {
    await invitations.where("inviter_id", "=", user.id).execute();
    await tx.emit({ type: "collaborator.removed", repo, user });
  }
  await tx.emit({ type: "access.changed", ownerId: repo.owner_id, userId: user.id });
}
