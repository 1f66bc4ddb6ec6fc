import { assertNotReserved } from "../../../git/ref-names.ts";
import { assertRefName, branchRef, findRef, readRef } from "../../../git/refs.ts";
import type { Db } from "../../../kernel/db.ts";
import { Forbidden, Invalid, NotFound } from "../../../kernel/errors.ts";
import type { Actor, WriteContext } from "../../../kernel/write.ts";
import { holdsLevel, notAccessible, repoRole, type Viewer } from "../../access/index.ts";
import { changeRepo, type Repo } from "../../repos/index.ts";
import {
  assertStaysInRulesets,
  checkRules,
  findProtectionRule,
  type ProtectionRule,
  type Pusher,
  pusherOf,
  rulesetTest,
  sidesOf,
} from "../../rules/index.ts";
import type { ScreenContext } from "../../secret-scanning/index.ts";
import { prepareRefUpdate, updateRef } from "../update-ref.ts";
import { changeProtectionRule } from "./protect.ts";
import { addRedirect, moveRedirects } from "./redirects.ts";

const refusal = (message: string): Invalid => new Invalid({ field: "new_name", message }, message);

function assertAdministers(viewer: Viewer, repo: Repo): void {
  if (!viewer.scopes && !holdsLevel(viewer.permissions ?? {}, "administration", "write")) throw notAccessible(viewer);
  if (repo.role < repoRole.admin)
    throw new Forbidden("Must have admin rights to rename a default or protected branch.");
}

async function assertNameIsFree(db: Db, repo: Repo, branch: string): Promise<void> {
  assertRefName(branchRef(branch), "new_name");
  assertNotReserved(branchRef(branch), "new_name");
  if (await readRef(db, repo.id, branchRef(branch))) throw refusal("New branch already exists");
}

/** Whether the branch stays under its rule. Its own rule moves with it, and leaving a glob counts as a deletion. */
async function staysUnder(db: Db, rule: ProtectionRule, from: string, to: string): Promise<boolean> {
  const next = await findProtectionRule(db, rule.repo_id, to);
  if (rule.pattern === from) {
    // Protection outlasts a deleted branch, and one of the two would be lost.
    if (next?.pattern === to) throw refusal(`The name ${to} has protection of its own. Remove that first.`);
    return true;
  }
  if (next?.id === rule.id) return true;
  if (rule.protection.allow_deletions) return false;
  throw refusal(`The protection rule for ${rule.pattern} applies to this branch, and would not under the new name.`);
}

/** Before the transaction, as the new name may come under rules that read the branch's commits. */
export async function prepareRename(
  db: Db,
  pusher: Pusher,
  repo: Repo,
  from: string,
  to: string,
  context: ScreenContext,
): Promise<Pusher | undefined> {
  const tip = await readRef(db, repo.id, branchRef(from));
  return tip ? prepareRefUpdate(db, repo, { name: branchRef(to), from: null, to: tip, pusher }, context) : undefined;
}

/**
 * Creates the new name before it deletes the old, so that no commit counts as new. Rulesets judge both steps, and a
 * protection that stays neither. Returns the repository as it is afterwards, and the branch's commit.
 */
export async function changeBranchName(
  tx: WriteContext<Actor>,
  viewer: Viewer,
  before: Repo,
  from: string,
  to: string,
  prepared?: Pusher,
): Promise<{ repo: Repo; sha: string }> {
  const { db, actor, now } = tx;
  const [oldRef, newRef] = [branchRef(from), branchRef(to)];
  const tip = await findRef(db, before.id, oldRef);
  if (!tip) throw new NotFound("Branch not found");
  const isDefault = from === before.default_branch;
  const protection = await findProtectionRule(db, before.id, from);
  if (isDefault || protection || (await rulesetTest(db, before))(oldRef)) assertAdministers(viewer, before);
  await assertNameIsFree(db, before, to);
  const keepsProtection = protection && (await staysUnder(db, protection, from, to));

  const repo = isDefault ? { ...before, default_branch: to, updated_at: now } : before;
  const pusher = { ...pusherOf({ actor, viewer }, prepared), keepsProtection };
  await assertStaysInRulesets(db, pusher, { repo: before, ref: oldRef }, { repo, ref: newRef });
  if (isDefault) await changeRepo(db, repo.id, { default_branch: to }, now);
  const creation = { name: newRef, ...sidesOf(null, tip), defaultRef: branchRef(before.default_branch), force: false };
  const record = await checkRules(db, { ...pusher, ...creation, repoId: repo.id, now });
  await record?.(db);
  if (protection?.pattern === from) await changeProtectionRule(tx, repo, protection, { pattern: to });

  await updateRef(tx, repo, { name: newRef, from: null, to: tip.sha, creator: actor });
  await moveRedirects(db, repo.id, from, to);
  await tx.emit({ type: "branch.renamed", repo, from, to, by: actor });
  await updateRef(tx, repo, { name: oldRef, to: null, pusher });
  await addRedirect(db, repo.id, from, to);
  if (isDefault) await tx.emit({ type: "repo.edited", before, after: repo });
  return { repo, sha: tip.sha };
}
