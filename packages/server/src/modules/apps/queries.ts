import type { Db } from "../../kernel/db.ts";
import { found } from "../../kernel/errors.ts";
import { countRows } from "../../platform/db/paging.ts";
import { covers, type Viewer } from "../access/index.ts";
import { findOrgRole } from "../orgs/index.ts";
import { findApp } from "./apps.ts";
import type { App, Installation, Token } from "./tables.ts";

/** Oldest first. */
export const selectInstallations = (db: Db) =>
  db.selectFrom("installations").selectAll("installations").orderBy("installations.id");

export const installationBy = async (
  db: Db,
  app: App,
  column: "id" | "account_id",
  id: number,
): Promise<Installation> =>
  found(await selectInstallations(db).where("app_id", "=", app.id).where(column, "=", id).executeTakeFirst());

export const countInstallations = (db: Db, app: App): Promise<number> =>
  countRows(db.selectFrom("installations").where("app_id", "=", app.id));

/** A private app shows only to its own tokens, to its owner, and to the members of an organization that owns it. */
export async function maySeeApp(
  db: Db,
  viewer: Viewer,
  app: Pick<App, "id" | "owner_id" | "private">,
): Promise<boolean> {
  if (!app.private || viewer.token?.app_id === app.id) return true;
  const { userId } = viewer.visibility;
  if (userId === null || !(await covers(db, viewer, app.owner_id))) return false;
  return userId === app.owner_id || !!(await findOrgRole(db, app.owner_id, userId));
}

export async function findVisibleApp(db: Db, viewer: Viewer, slug: string): Promise<App | undefined> {
  const app = await findApp(db, slug);
  return app && (await maySeeApp(db, viewer, app)) ? app : undefined;
}

export type TokenSummary = { login: string } & Pick<
  Token,
  "id" | "kind" | "name" | "last_eight" | "scopes" | "permissions" | "expires_at"
>;

export function tokenSummaries(db: Db): Promise<TokenSummary[]> {
  return db
    .selectFrom("tokens")
    .innerJoin("accounts", "accounts.id", "tokens.actor_id")
    .select(["tokens.id", "kind", "login", "tokens.name", "last_eight", "scopes", "permissions", "expires_at"])
    .orderBy("tokens.id")
    .execute();
}
