import type { Db } from "../../kernel/db.ts";
import { Invalid } from "../../kernel/errors.ts";
import type { AccountRef } from "../accounts/index.ts";
import { bypassOf, rolesOf } from "./bypass.ts";
import { rulesetsCovering, type TargetRepo } from "./conditions.ts";
import type { Pusher } from "./push.ts";
import { enabledRulesets, type Ruleset } from "./rulesets.ts";

/** A ruleset that targets repositories by name can forbid renaming them, which would escape it. */
export async function assertMayRename(db: Db, repo: TargetRepo, actor: AccountRef): Promise<void> {
  const guards = (await enabledRulesets(db, repo.id)).filter(
    ({ definition }) => definition.enforcement === "active" && definition.conditions?.repository_name?.protected,
  );
  const all = rulesetsCovering(guards, repo);
  if (all.length === 0) return;
  const roles = await rolesOf(db, repo.id, actor.id);
  if (all.every(({ definition }) => bypassOf(roles, definition.bypass_actors))) return;
  throw new Invalid({ field: "name", message: "A ruleset of the organization protects this repository's name." });
}

/** A branch could otherwise be renamed out of a ruleset, changed freely, and renamed back. */
export async function assertStaysInRulesets(
  db: Db,
  { actor, budget }: Pusher,
  before: { repo: TargetRepo; ref: string },
  after: { repo: TargetRepo; ref: string },
): Promise<void> {
  const active = (await enabledRulesets(db, before.repo.id)).filter(
    ({ definition }) => definition.enforcement === "active",
  );
  const governing = ({ repo, ref }: typeof before): Ruleset[] =>
    rulesetsCovering(active, repo, budget).filter(({ governs }) => governs(ref));
  const kept = new Set(governing(after).map(({ id }) => id));
  const left = governing(before).filter(({ id }) => !kept.has(id));
  if (left.length === 0) return;
  const roles = await rolesOf(db, before.repo.id, actor.id);
  const binding = left.find(({ definition }) => !bypassOf(roles, definition.bypass_actors));
  if (!binding) return;
  const message = `The ruleset "${binding.definition.name}" applies to this branch, and would not under the new name.`;
  throw new Invalid({ field: "new_name", message }, message);
}
