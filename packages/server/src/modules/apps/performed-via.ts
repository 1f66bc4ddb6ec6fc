import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../kernel/db.ts";
import type { View } from "../../kernel/http/view.ts";
import { isLiveAccount } from "../../kernel/soft-deletion.ts";
import type { Visibility } from "../access/index.ts";
import { type AccountRef, accountsById } from "../accounts/index.ts";
import { presentAppSummary } from "./presenters.ts";

/** An issue, a comment or an event. What an app's bot wrote needs no `via_app_id`, as the author names the app. */
export interface Performed {
  author_id: number | null;
  via_app_id: number | null;
}

/** What to store in `via_app_id`: the app through whose token a user acts. */
export const viaAppId = (visibility: Visibility): number | null => visibility.onlyWhereInstalledAppId;

export type PerformedVia = (record: Performed, view: View) => Schemas["AppSummary"] | null;

/** Loads the apps through which many records were made. The result presents a record's `performed_via_app`. */
export async function loadPerformedVia(
  db: Db,
  records: readonly Performed[],
  authorOf: (id: number | null) => AccountRef | undefined,
): Promise<PerformedVia> {
  if (records.every(({ author_id, via_app_id }) => via_app_id === null && authorOf(author_id)?.type !== "Bot"))
    return () => null;
  const idsIn = (column: keyof Performed): number[] => [...new Set(records.map((record) => record[column] ?? 0))];
  const apps = await db
    .selectFrom("apps")
    .selectAll()
    .where((eb) => eb("id", "in", idsIn("via_app_id")).or("bot_id", "in", idsIn("author_id")))
    .where(isLiveAccount("apps.bot_id"))
    .execute();
  const ownerIds = apps.map(({ owner_id }) => owner_id);
  const owners = await accountsById(db, ownerIds);
  return ({ author_id, via_app_id }, view) => {
    const app = apps.find(({ id, bot_id }) => id === via_app_id || bot_id === author_id);
    const owner = app && owners.get(app.owner_id);
    return app && owner ? presentAppSummary(app, owner, view) : null;
  };
}
