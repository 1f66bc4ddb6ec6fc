import type { Db } from "../../../kernel/db.ts";
import { repoRole, tokenGrants, type Viewer } from "../../access/index.ts";
import { findRepoById, ownerOf, type Repo } from "../../repos/index.ts";
import type { ActorRoles } from "../bypass.ts";
import { type CoveringRuleset, rulesetsCovering } from "../conditions.ts";
import {
  enabledRulesets,
  orgSource,
  ownRulesets,
  pushRulesetsOfRoot,
  type Ruleset,
  type RulesetSource,
  repoSource,
} from "../rulesets.ts";

export interface ShownRuleset {
  ruleset: CoveringRuleset;
  source: RulesetSource;
  /** The repository that it targets, by whose roles a bypass goes. That is the root, for what a fork inherits. */
  target: Repo;
}

const shownOn = (target: Repo, rulesets: Ruleset[]): ShownRuleset[] =>
  rulesetsCovering(rulesets, target).map((ruleset) => ({
    ruleset,
    source: ruleset.repo_id === null ? orgSource(ownerOf(target)) : repoSource(target),
    target,
  }));

/** What a reader of the repository sees, oldest first. A root that they cannot see is not named. */
export async function rulesetsShownOn(
  db: Db,
  viewer: Viewer,
  repo: Repo,
  includesParents: boolean,
): Promise<ShownRuleset[]> {
  const own = shownOn(repo, await ownRulesets(db, repoSource(repo)));
  if (!includesParents) return own;
  const ofOrg = (await enabledRulesets(db, repo.id)).filter(({ repo_id }) => repo_id === null);
  const { rootId, rulesets } = await pushRulesetsOfRoot(db, repo.id);
  const root = rootId && (await findRepoById(db, viewer.visibility, rootId));
  const all = [...own, ...shownOn(repo, ofOrg), ...(root ? shownOn(root, rulesets) : [])];
  // An organization's ruleset may choose both a fork and its root.
  const byId = new Map(all.map((shown) => [shown.ruleset.id, shown]));
  return [...byId.values()].sort((a, b) => a.ruleset.id - b.ruleset.id);
}

/** Follows the `x-access` of the two operations that update a ruleset. */
export async function mayEdit(
  db: Db,
  viewer: Viewer,
  { isOrgOwner }: ActorRoles,
  { source, target }: Pick<ShownRuleset, "source" | "target">,
): Promise<boolean> {
  const grant = { level: "write", accountId: source.owner.id } as const;
  if (source.type === "Repository")
    return (
      target.role >= repoRole.admin &&
      tokenGrants(db, viewer, { ...grant, scope: "repo", permission: "administration" })
    );
  return (
    (isOrgOwner || viewer.kind === "installation") &&
    tokenGrants(db, viewer, { ...grant, scope: "admin:org", permission: "organization_administration" })
  );
}
