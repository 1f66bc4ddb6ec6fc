import { peelToCommit } from "../../../git/peel.ts";
import { branchRef, readRef } from "../../../git/refs.ts";
import type { Db } from "../../../kernel/db.ts";
import { Forbidden } from "../../../kernel/errors.ts";
import { findAccount } from "../../accounts/index.ts";
import { serviceOwners } from "../policies/allowed-actions.ts";
import { effectivePolicy } from "../policies/effective.ts";
import { findSharedRepo } from "../policies/sharing.ts";
import { repoOfRun } from "../runs/queries.ts";
import type { RunJob } from "../runs/tables.ts";

interface FoundAction {
  commit?: { repoId: number; sha: string };
  /** Its owner's name means an account here, and perhaps a stranger's on GitHub. */
  localOnly: boolean;
}

/** Neither a short SHA nor `refs/pull/…`: anyone who can open a pull request could decide what those name. */
async function commitOf(db: Db, repoId: number, ref: string): Promise<string | undefined> {
  if (/^[0-9a-f]{40}$/i.test(ref)) return peelToCommit(db, repoId, ref.toLowerCase());
  if (/^refs\/(heads|tags)\//.test(ref)) return readRef(db, repoId, ref);
  return (await readRef(db, repoId, `refs/tags/${ref}`)) ?? readRef(db, repoId, branchRef(ref));
}

/** Refuses an action that the job may not use, and otherwise says what this server has under its name. */
export async function lookUpAction(db: Db, job: RunJob, uses: string): Promise<FoundAction> {
  const user = await repoOfRun(db, job);
  const refusal = (await effectivePolicy(db, user)).whyNotAllowed(uses);
  if (refusal) throw new Forbidden(refusal);
  const [, owner, name, ref] = /^([\w.-]+)\/([\w.-]+)(?:\/[^@]*)?@(.+)$/.exec(uses) ?? [];
  if (!owner || !name || !ref) return { localOnly: false };
  const localOnly = !serviceOwners.includes(owner.toLowerCase()) && (await findAccount(db, owner)) !== undefined;
  const repo = await findSharedRepo(db, user, owner, name);
  const sha = repo && (await commitOf(db, repo.id, ref));
  return repo && sha ? { commit: { repoId: repo.id, sha }, localOnly } : { localOnly };
}
