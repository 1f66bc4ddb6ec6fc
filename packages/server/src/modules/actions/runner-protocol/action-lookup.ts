import type { Db } from "../../../kernel/db.ts";
import { Forbidden } from "../../../kernel/errors.ts";
import { findAccount } from "../../accounts/index.ts";
import { serviceOwners } from "../policies/allowed-actions.ts";
import { effectivePolicy } from "../policies/effective.ts";
import { findSharedRepo, resolveVersion } from "../policies/sharing.ts";
import { repoOfRun } from "../runs/queries.ts";
import type { RunJob } from "../runs/tables.ts";

interface FoundAction {
  commit?: { repoId: number; sha: string };
  /** Its owner's name means an account here, and perhaps a stranger's on GitHub. */
  localOnly: boolean;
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
  const sha = repo && (await resolveVersion(db, repo.id, ref))?.sha;
  return repo && sha ? { commit: { repoId: repo.id, sha }, localOnly } : { localOnly };
}
