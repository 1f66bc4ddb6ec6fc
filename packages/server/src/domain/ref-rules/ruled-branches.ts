import type { Db } from "../db.ts";
import type { Repo } from "../repositories/lookup.ts";
import { coverageOf } from "./conditions.ts";
import { rulesetsAbove } from "./rulesets.ts";

/** Tells whether an active branch ruleset governs a ref. */
export async function rulesetTest(db: Db, repo: Repo): Promise<(ref: string) => boolean> {
  const active = (await rulesetsAbove(db, repo.id)).filter(
    ({ definition }) => definition.enforcement === "active" && definition.target === "branch",
  );
  const coverage = await coverageOf(active, repo);
  return (ref) => coverage.onRef(ref).length > 0;
}
