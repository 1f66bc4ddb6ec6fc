import type { GrantedRole } from "./access/repo-roles.ts";
import type { AccountRef } from "./accounts.ts";
import type { Db } from "./db.ts";
import { Invalid } from "./errors.ts";
import { dropInterestsWithoutAccess } from "./interests/withdrawal.ts";
import { unassignWithoutRole } from "./issues.ts";

declare module "./db.ts" {
  interface Tables {
    collaborators: { repo_id: number; user_id: number; role: GrantedRole };
  }
}

export async function setCollaborator(
  db: Db,
  repo: { id: number; owner_id: number },
  user: AccountRef,
  role: GrantedRole,
): Promise<void> {
  if (user.type !== "User") throw new Invalid({ field: "username", message: "Only a user can be a collaborator" });
  if (user.id === repo.owner_id) {
    throw new Invalid({ field: "username", message: "Repository owner cannot be a collaborator" });
  }
  await db
    .insertInto("collaborators")
    .values({ repo_id: repo.id, user_id: user.id, role })
    .onConflict((conflict) => conflict.columns(["repo_id", "user_id"]).doUpdateSet({ role }))
    .execute();
}

export async function unsetCollaborator(db: Db, repoId: number, userId: number, now: string): Promise<void> {
  await db.deleteFrom("collaborators").where("repo_id", "=", repoId).where("user_id", "=", userId).execute();
  await unassignWithoutRole(db, repoId, userId);
  await dropInterestsWithoutAccess(db, { repo_id: repoId, user_id: userId }, now);
}
