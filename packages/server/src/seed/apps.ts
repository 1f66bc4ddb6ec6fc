import { createApp, createOAuthApp, installApp } from "../domain/access/apps.ts";
import { ownerNamed, repoIdsOf } from "../domain/references.ts";
import type { Seed } from "./schema.ts";
import type { Place } from "./walk.ts";

export async function seedApp(entry: Seed["apps"][number], place: Place): Promise<void> {
  const { db, now } = place;
  const app = await createApp(db, (await ownerNamed(db, entry.owner, "owner")).id, entry, now);
  await place.each("installations", entry.installations, async ({ account: login, repositories }) => {
    const account = await ownerNamed(db, login, "account");
    await installApp(db, app.id, account.id, await repoIdsOf(db, account, repositories), now);
  });
}

export async function seedOAuthApp(entry: Seed["oauth_apps"][number], { db, now }: Place): Promise<void> {
  await createOAuthApp(db, (await ownerNamed(db, entry.owner, "owner")).id, entry, now);
}
