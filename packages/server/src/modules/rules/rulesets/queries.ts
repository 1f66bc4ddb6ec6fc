import type { Db } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import { findRuleset, type Ruleset, type RulesetSource } from "../rulesets.ts";

export interface Version {
  id: number;
  actor_id: number | null;
  actor_type: string | null;
  updated_at: string;
}

/** One of the source's own, by the id in the path. */
export const rulesetIn = async (
  { db, params }: { db: Db; params: { ruleset_id: number } },
  source: RulesetSource,
): Promise<Ruleset> => found(await findRuleset(db, source, params.ruleset_id));

/** Newest first. */
export const versionsOf = (db: Db, { id }: Ruleset) =>
  db
    .selectFrom("ruleset_versions as versions")
    .leftJoin("accounts", "accounts.id", "versions.actor_id")
    .select(["versions.id", "actor_id", "accounts.type as actor_type", "versions.updated_at"])
    .where("ruleset_id", "=", id)
    .orderBy("versions.id", "desc");
