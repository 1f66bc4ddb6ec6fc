import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../../kernel/db.ts";
import { NotFound } from "../../../kernel/errors.ts";
import type { Actor, WriteContext } from "../../../kernel/write.ts";
import { timestamp } from "../../../platform/clock.ts";
import { featureBits, type Repo } from "../../repos/index.ts";
import type { Bypass } from "../../secret-scanning/index.ts";
import { assertMayBypass } from "./delegation.ts";

const bypassMilliseconds = 3 * 3600 * 1000;

/** Another user's is not found. */
export async function loadPlaceholder(db: Db, repo: Repo, userId: number, id: string): Promise<Bypass> {
  if (!(repo.security_features & featureBits.secret_scanning_push_protection))
    throw new NotFound("Push protection is disabled on this repository.");
  return db
    .selectFrom("secret_bypasses")
    .selectAll()
    .where("placeholder_id", "=", id)
    .where("repo_id", "=", repo.id)
    .where("user_id", "=", userId)
    .executeTakeFirstOrThrow(() => new NotFound("You were refused no secret with this placeholder id."));
}

export async function bypassProtection(
  { db, actor, now }: WriteContext<Actor>,
  repo: Repo,
  { placeholder_id, reason }: Schemas["NewBypass"],
): Promise<Bypass> {
  const placeholder = await loadPlaceholder(db, repo, actor.id, placeholder_id);
  await assertMayBypass(db, repo, actor.id);
  const changes = { reason, bypassed_at: now, expire_at: timestamp(Date.parse(now) + bypassMilliseconds) };
  await db.updateTable("secret_bypasses").set(changes).where("id", "=", placeholder.id).execute();
  return { ...placeholder, ...changes };
}
