import type { z } from "zod";
import { createUser, userNamed } from "../domain/accounts.ts";
import type { Db } from "../domain/db.ts";
import { parseSshKey } from "../domain/ssh-keys/parse.ts";
import { addSshKey } from "../domain/ssh-keys/table.ts";
import { normalizeTime } from "../platform/clock.ts";
import { section } from "../platform/input-document.ts";
import { listOf, name, text, time, truth } from "./fields.ts";
import type { Place } from "./walk.ts";

export const userSchema = section({
  login: name,
  name: text.optional(),
  email: name.optional(),
  site_admin: truth.optional(),
  suspended: truth.optional(),
  keys: listOf(section({ key: name, title: text.optional(), last_used: time.optional() })),
});

export const userId = async (db: Db, login: string): Promise<number> => (await userNamed(db, login, "login")).id;

export async function seedUser({ keys, ...entry }: z.infer<typeof userSchema>, place: Place): Promise<void> {
  const { db, now } = place;
  const user = await createUser(db, entry, now);
  await place.each("keys", keys, ({ key, title, last_used }) =>
    addSshKey(db, parseSshKey(key), { user_id: user.id, title, last_used: last_used && normalizeTime(last_used) }, now),
  );
}
