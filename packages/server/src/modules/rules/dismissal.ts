import type { Db } from "../../kernel/db.ts";
import { repoRole } from "../access/index.ts";
import { isListed, rolesOf } from "./bypass.ts";
import { findProtection } from "./protection.ts";

/** Whether the branch's dismissal restrictions admit the account. They always admit an administrator. */
export async function mayDismissReviews(db: Db, repoId: number, branch: string, accountId: number): Promise<boolean> {
  const dismissers = (await findProtection(db, repoId, branch))?.reviews?.dismissers;
  if (!dismissers) return true;
  const roles = await rolesOf(db, repoId, accountId);
  return roles.role === repoRole.admin || isListed(roles, dismissers);
}
