import { z } from "zod";
import { createApp, createOAuthApp, installApp } from "../domain/access/apps.ts";
import { ownerNamed, repoIdsOf } from "../domain/references.ts";
import { section } from "../platform/input-document.ts";
import { listOf, name, permissions, text } from "./fields.ts";
import type { Place } from "./walk.ts";

export const appSchema = section({
  slug: name,
  name: text.optional(),
  owner: name,
  permissions: permissions.default({}),
  installations: listOf(section({ account: name, repositories: z.array(name).optional() })),
});

export const oauthAppSchema = section({ name, owner: name, client_id: name, client_secret: name });

export async function seedApp(entry: z.infer<typeof appSchema>, place: Place): Promise<void> {
  const { db, now } = place;
  const app = await createApp(db, (await ownerNamed(db, entry.owner, "owner")).id, entry, now);
  await place.each("installations", entry.installations, async ({ account: login, repositories }) => {
    const account = await ownerNamed(db, login, "account");
    await installApp(db, app.id, account.id, await repoIdsOf(db, account, repositories), now);
  });
}

export async function seedOAuthApp(entry: z.infer<typeof oauthAppSchema>, { db, now }: Place): Promise<void> {
  await createOAuthApp(db, (await ownerNamed(db, entry.owner, "owner")).id, entry, now);
}
