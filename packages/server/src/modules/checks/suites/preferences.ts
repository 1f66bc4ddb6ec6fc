import type { Schemas } from "@forgeline/contract";
import { type Db, flag } from "../../../kernel/db.ts";
import { Forbidden, missing } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { ofLiveApp } from "../../apps/index.ts";
import type { Repo } from "../../repos/index.ts";
import { type AppId, appsInstalledOn } from "../apps.ts";

type Preferences = Schemas["CheckPreferences"];

/** `byApp` is set if an app asks in its own name. */
export async function savePreferences(
  { db }: WriteContext,
  repo: Repo,
  input: Preferences,
  byApp?: AppId,
): Promise<void> {
  const installed = await appsInstalledOn(db, repo.id).where(ofLiveApp("apps.id")).execute();
  for (const { app_id, setting } of input.auto_trigger_checks ?? []) {
    if (byApp !== undefined && app_id !== byApp) throw new Forbidden("An app can only change its own preference.");
    if (!installed.some(({ id }) => id === app_id)) throw missing("app_id", `app ${app_id} on this repository`);
    await db
      .insertInto("check_preferences")
      .values({ repo_id: repo.id, app_id, setting: flag(setting) })
      .onConflict((conflict) => conflict.columns(["repo_id", "app_id"]).doUpdateSet({ setting: flag(setting) }))
      .execute();
  }
}

export async function preferencesOf(db: Db, repoId: number): Promise<Required<Preferences>> {
  const rows = await db
    .selectFrom("check_preferences")
    .select(["app_id", "setting"])
    .where("repo_id", "=", repoId)
    .where(ofLiveApp("check_preferences.app_id"))
    .orderBy("app_id")
    .execute();
  return { auto_trigger_checks: rows.map(({ app_id, setting }) => ({ app_id, setting: setting === 1 })) };
}
