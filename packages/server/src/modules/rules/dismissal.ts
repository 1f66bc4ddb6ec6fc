import type { Db } from "../../kernel/db.ts";
import { repoRole } from "../access/index.ts";
import { type ActorRoles, isListed, rolesOf } from "./bypass.ts";
import { type ActorList, findProtection } from "./protection.ts";

/** Dismissal restrictions always admit an administrator. */
export const isDismisser = (roles: ActorRoles, dismissers: ActorList): boolean =>
  roles.role === repoRole.admin || isListed(roles, dismissers);

/** Whether the branch's dismissal restrictions admit the account. */
export async function mayDismissReviews(db: Db, repoId: number, branch: string, accountId: number): Promise<boolean> {
  const dismissers = (await findProtection(db, repoId, branch))?.reviews?.dismissers;
  return !dismissers || isDismisser(await rolesOf(db, repoId, accountId), dismissers);
}
