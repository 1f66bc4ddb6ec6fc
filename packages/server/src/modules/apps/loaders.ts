import type { Db } from "../../kernel/db.ts";
import { loader, rowLoader } from "../../kernel/graphql/index.ts";
import { ofLiveApp, workflowsAppNames } from "./app-ids.ts";
import { maySeeApp } from "./queries.ts";

export interface AppNames {
  id: number;
  slug: string;
  name: string;
}

const selectLiveApps = (db: Db) =>
  db.selectFrom("apps").select(["id", "slug", "name", "bot_id", "owner_id", "private"]).where(ofLiveApp("apps.id"));

/** For a record that shows its app to every reader, as a check suite does. */
export const loadApp = rowLoader<AppNames>(async ({ db }, ids) => [
  workflowsAppNames,
  ...(await selectLiveApps(db).where("id", "in", ids).execute()),
]);

export const loadAppOfBot = loader(async ({ db }, botIds: number[]): Promise<(AppNames | undefined)[]> => {
  const apps = await selectLiveApps(db).where("bot_id", "in", botIds).execute();
  return botIds.map((id) => apps.find(({ bot_id }) => bot_id === id));
});

/** For an id that a caller chose. */
export const loadVisibleApp = rowLoader<AppNames>(async ({ db, viewer }, ids) => {
  const visible: AppNames[] = [workflowsAppNames];
  for (const app of await selectLiveApps(db).where("id", "in", ids).execute())
    if (await maySeeApp(db, viewer, app)) visible.push(app);
  return visible;
});
