import { timestamp } from "../../platform/clock.ts";
import { effectivePolicy } from "../actions-policy/effective.ts";
import type { Db } from "../db.ts";
import type { Repo } from "../repositories/lookup.ts";

/** When a log or an artifact that is made now expires. `days` can only bring that forward. */
export async function expiryOf(db: Db, repo: Repo, now: string, days: number = Infinity): Promise<string> {
  const { retentionDays } = await effectivePolicy(db, repo);
  return timestamp(Date.parse(now) + Math.min(days, retentionDays) * 24 * 3600 * 1000);
}
