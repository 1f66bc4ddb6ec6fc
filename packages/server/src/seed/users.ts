import type { z } from "zod";
import { createUser, userNamed } from "../domain/accounts.ts";
import type { Db } from "../domain/db.ts";
import { section } from "../platform/input-document.ts";
import { name, text, truth } from "./fields.ts";
import type { Place } from "./walk.ts";

export const userSchema = section({
  login: name,
  name: text.optional(),
  email: name.optional(),
  site_admin: truth.optional(),
  suspended: truth.optional(),
});

export const userId = async (db: Db, login: string): Promise<number> => (await userNamed(db, login, "login")).id;

export async function seedUser(entry: z.infer<typeof userSchema>, { db, now }: Place): Promise<void> {
  await createUser(db, entry, now);
}
