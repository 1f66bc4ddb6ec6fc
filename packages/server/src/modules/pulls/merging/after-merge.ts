import { readCommit } from "../../../git/history.ts";
import { branchRef, readRef } from "../../../git/refs.ts";
import { type Db, nameKey } from "../../../kernel/db.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { anonymous } from "../../access/index.ts";
import { accountsByAddress } from "../../accounts/index.ts";
import { updateRef } from "../../refs/index.ts";
import { optionsOf, type Repo, recordContributors } from "../../repos/index.ts";
import { findProtection, pusherOf, RulesBroken } from "../../rules/index.ts";
import type { Pull } from "../tables.ts";
import { isWriter } from "./access.ts";
import { closeByPull, type Grant } from "./closing.ts";

/** The pull requests that are based on it pass to this one's base when they are settled. */
async function deleteHead(tx: WriteContext, repo: Repo, { head_repo_id, head_ref, head_sha }: Pull): Promise<void> {
  const [{ db, actor }, name] = [tx, branchRef(head_ref)];
  if (!actor || head_repo_id !== repo.id || head_ref === repo.default_branch) return;
  if ((await readRef(db, repo.id, name)) !== head_sha || (await findProtection(db, repo.id, head_ref))) return;
  const others = db
    .selectFrom("pulls")
    .select("issue_id")
    .where((eb) => eb.and({ head_repo_id, head_ref, is_open: 1 }));
  if (await others.limit(1).executeTakeFirst()) return;
  const pusher = { ...pusherOf({ actor, viewer: anonymous }), withoutBypass: true };
  await updateRef(tx, repo, { name, to: null, pusher }).catch((error) => {
    if (!(error instanceof RulesBroken)) throw error;
  });
}

/** Any reader can open a pull request of another's commit, which a push then merges without anyone having read it. */
async function speaksForHead(db: Db, { repo_id, author_id, head_sha }: Pull): Promise<boolean> {
  if (author_id === null) return false;
  if (await isWriter(db, repo_id, author_id)) return true;
  const address = nameKey((await readCommit(db, repo_id, head_sha)).author.email);
  return (await accountsByAddress(db, [address])).get(address)?.id === author_id;
}

/** What follows a merge. One by a push has no `token`. */
export async function afterMerge(tx: WriteContext, repo: Repo, pull: Pull, token: Grant | undefined): Promise<void> {
  if (!token && !(await speaksForHead(tx.db, pull))) return;
  // Their commits may carry an address that the account lacks.
  if (pull.author_id && pull.base_ref === repo.default_branch)
    await recordContributors(tx.db, repo.id, [pull.author_id]);
  await closeByPull(tx, repo, pull, token);
  if (optionsOf(repo).delete_branch_on_merge) await deleteHead(tx, repo, pull);
}
