import type { Db } from "../../kernel/db.ts";
import type { Repo } from "../repos/index.ts";
import { rulesetsCovering } from "./conditions.ts";
import { enabledRulesets } from "./rulesets.ts";

/** Tells whether an active branch or tag ruleset governs a ref. */
export async function rulesetTest(db: Db, repo: Repo): Promise<(ref: string) => boolean> {
  const active = (await enabledRulesets(db, repo.id)).filter(
    ({ definition }) => definition.enforcement === "active" && ["branch", "tag"].includes(definition.target),
  );
  const covering = rulesetsCovering(active, repo);
  return (ref) => covering.some(({ governs }) => governs(ref));
}
