import type { Db } from "../../../kernel/db.ts";
import { found, Invalid } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { SshSigningKey } from "../tables.ts";
import type { ParsedSshKey } from "./parse.ts";

const maxKeys = 100;

export const signingKeysOf = (db: Db, userId: number) =>
  db.selectFrom("ssh_signing_keys").selectAll().where("user_id", "=", userId).orderBy("id");

export const signingKeyOf = async (db: Db, userId: number, id: number): Promise<SshSigningKey> =>
  found(await signingKeysOf(db, userId).where("id", "=", id).executeTakeFirst());

export async function addSigningKey(
  { db, now }: WriteContext,
  userId: number,
  { key, fingerprint, comment }: ParsedSshKey,
  title: string | undefined,
): Promise<SshSigningKey> {
  if (key.startsWith("sk-"))
    throw new Invalid({ field: "key", message: "This server cannot verify the signatures of a security key." });
  if ((await signingKeysOf(db, userId).execute()).length >= maxKeys)
    throw new Invalid({ field: "key", message: `A user can have at most ${maxKeys} SSH signing keys.` });
  return db
    .insertInto("ssh_signing_keys")
    .values({ user_id: userId, key, fingerprint, title: title || comment, created_at: now })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirstOrThrow(() => new Invalid({ field: "key", message: "key is already in use" }));
}

export async function removeSigningKey({ db }: WriteContext, { id }: SshSigningKey): Promise<void> {
  await db.deleteFrom("ssh_signing_keys").where("id", "=", id).execute();
}
