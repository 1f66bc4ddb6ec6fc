import { schedulePrune } from "../../git/housekeeping/schedule.ts";
import { peel } from "../../git/peel.ts";
import { assertNotReserved, isPullRef } from "../../git/ref-names.ts";
import { assertNoOverlap, type PlannedRefs } from "../../git/ref-overlap.ts";
import { assertRefName, branchRef, findRef, type GitRepo, idInRef, type RefTarget, swapRef } from "../../git/refs.ts";
import type { Db } from "../../kernel/db.ts";
import { Conflict, Invalid, Refusal } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import type { AccountRef } from "../accounts/index.ts";
import { assertMayChangeWorkflows, checkRules, losesCommits, type Pusher, sidesOf } from "../rules/index.ts";
import { type ScreenContext, screenFor } from "../secret-scanning/index.ts";
import { assertNotLocked } from "./locked-tags.ts";

export interface RefUpdate {
  name: string;
  /** Null deletes the ref. Under `refs/tags/` it may be an annotated tag, a tree or a blob. */
  to: string | null;
  /** The update is refused unless the ref holds this id now or, for null, does not exist. */
  from?: string | null;
  /** Allows a move that loses commits. */
  force?: boolean;
  /** Branch protection and rulesets are checked only for a pusher. A seed and an import have none. */
  pusher?: Pusher;
  /** Named as the pusher of a new repository's first commit, which skips the rules: it could never pass them. */
  creator?: AccountRef;
  /** Raises no webhook and starts no run. */
  silent?: boolean;
}

/** gh compares whole messages with these. */
const recognized = ["Update is not a fast forward", "Reference does not exist"];

export const refusedRef = (field: string, message: string): Invalid =>
  new Invalid({ resource: "Reference", field, message, headlineOnly: recognized.includes(message) }, message);

export function assertFullRefName(name: string): void {
  if (!/^refs\/[^/]+\//.test(name)) throw refusedRef("ref", "ref must start with refs/ and have at least two slashes");
}

async function targetOf(db: Db, repo: GitRepo, name: string, id: string): Promise<RefTarget> {
  const target = await peel(db, repo.id, id);
  if (!target) throw refusedRef("sha", "Object does not exist");
  if (name.startsWith("refs/tags/")) return target;
  if (target.tag_sha) throw refusedRef("sha", "An annotated tag belongs under refs/tags/");
  if (target.type !== "commit") throw refusedRef("sha", "Object is not a commit");
  return target;
}

async function assertAllowed(
  db: Db,
  repo: GitRepo,
  { name, from, pusher }: RefUpdate,
  before: RefTarget | null,
  after: RefTarget | null,
  planned: PlannedRefs | undefined,
): Promise<void> {
  if (from === null && before !== null) throw refusedRef("ref", "Reference already exists");
  if (before === null && (from || after === null)) throw refusedRef("ref", "Reference does not exist");
  if (from && before && from !== idInRef(before))
    throw new Conflict(`${name} is at ${idInRef(before)} but expected ${from}`);
  if (pusher && (before === null || isPullRef(name))) assertNotReserved(name, "ref");
  if (after === null) {
    if (name === branchRef(repo.default_branch)) throw refusedRef("ref", "Cannot delete the default branch");
  } else if (before === null) {
    assertRefName(name, "ref");
    await assertNoOverlap(db, repo.id, name, planned);
  }
}

interface CheckedUpdate {
  current: RefTarget | null;
  target: RefTarget | null;
  /** Stores the rule suite. */
  record?: Refusal["record"];
}

/** Refuses whatever `updateRef` refuses, and writes nothing. Undefined if the ref would stay as it is. */
export async function checkRefUpdate(
  db: Db,
  repo: GitRepo,
  update: RefUpdate,
  now: string,
  planned?: PlannedRefs,
): Promise<CheckedUpdate | undefined> {
  const { name, to, force, pusher } = update;
  const current = (await findRef(db, repo.id, name)) ?? null;
  const target = to === null ? null : await targetOf(db, repo, name, to);
  await assertAllowed(db, repo, update, current, target, planned);
  if ((current && idInRef(current)) === to) return undefined;
  await assertNotLocked(db, repo.id, name, to);
  const where = { repoId: repo.id, defaultRef: branchRef(repo.default_branch), defaultBranch: repo.default_branch };
  const push = pusher && { ...pusher, ...where, name, ...sidesOf(current, target), force, now };
  if (!force && (await losesCommits(db, repo.id, sidesOf(current, target), pusher?.memo)))
    throw refusedRef("sha", "Update is not a fast forward");
  if (!push) return { current, target };
  await assertMayChangeWorkflows(db, push);
  const record = await checkRules(db, push);
  if (push.secretsFound) throw push.secretsFound;
  if (push.commitAfter) push.memo.accept(name, push.commitAfter);
  return { current, target, record };
}

/**
 * Call it before the transaction of an update that may bring commits, and give the pusher to `pusherOf` inside it. Only
 * here are they screened for secrets, and the history is then not read again. A refusal is left to the transaction.
 */
export async function prepareRefUpdate(
  db: Db,
  repo: GitRepo,
  update: RefUpdate & { pusher: Pusher },
  context: ScreenContext,
): Promise<Pusher> {
  const { name, to, pusher } = update;
  await checkRefUpdate(db, repo, update, context.now).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
  pusher.secretsFound = await (await screenFor(context, db, repo, pusher.actor.id))?.ofRef(name, to);
  return pusher;
}

/**
 * Every change of a ref comes through here, so that the rules are always checked and the events always emitted.
 * Protection and rulesets refuse with `RulesBroken`, and push protection with `SecretsFound`.
 */
export async function updateRef(tx: WriteContext, repo: GitRepo, update: RefUpdate): Promise<void> {
  const { db, now } = tx;
  const { name, to: after, force } = update;
  const actor = update.pusher?.actor ?? update.creator;
  const checked = await checkRefUpdate(db, repo, update, now);
  if (!checked) return;
  const { current, target, record } = checked;
  const before = current && idInRef(current);

  await record?.(db);
  await swapRef(db, repo.id, name, { before: current, after: target });
  if (force || !target) await schedulePrune(db, repo.id, now);
  await db.updateTable("repos").set({ pushed_at: now }).where("id", "=", repo.id).execute();
  if (after && name === branchRef(repo.default_branch))
    await tx.emit({ type: "repo.default_branch_moved", repo, sha: after, known: before, initialFill: !actor });
  if (actor)
    await tx.emit({
      type: "ref.pushed",
      repo,
      name,
      before,
      after,
      pusher: actor,
      token: update.pusher?.token,
      mergesPull: update.pusher?.merge !== undefined,
      silent: update.silent ?? false,
    });
}
