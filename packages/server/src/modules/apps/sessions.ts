// A browser's sign-in stands for a token, and has no grant of its own.

import type { Db } from "../../kernel/db.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { timestamp } from "../../platform/clock.ts";
import { randomText, sha256 } from "../../platform/crypto/crypto.ts";
import type { Token } from "./tables.ts";

export const sessionSeconds = 14 * 24 * 3600;
const maxSessionsOfToken = 20;

/** Returns the secret for the cookie. A token's oldest session makes room for it. */
export async function startSession({ db, now }: WriteContext, token: Token): Promise<string> {
  const secret = randomText(40);
  const expires_at = timestamp(Date.parse(now) + sessionSeconds * 1000);
  await db
    .insertInto("sessions")
    .values({ hash: sha256(secret), token_id: token.id, token_hash: token.hash, expires_at })
    .execute();
  const newest = db
    .selectFrom("sessions")
    .select("id")
    .where("token_id", "=", token.id)
    .orderBy("id", "desc")
    .limit(maxSessionsOfToken);
  await db.deleteFrom("sessions").where("token_id", "=", token.id).where("id", "not in", newest).execute();
  return secret;
}

export async function tokenHashOfSession(db: Db, secret: string, now: string): Promise<string | undefined> {
  const session = await db
    .selectFrom("sessions")
    .select("token_hash")
    .where("hash", "=", sha256(secret))
    .where("expires_at", ">", now)
    .executeTakeFirst();
  return session?.token_hash;
}

export async function endSession({ db }: WriteContext, secret: string): Promise<void> {
  await db.deleteFrom("sessions").where("hash", "=", sha256(secret)).execute();
}
