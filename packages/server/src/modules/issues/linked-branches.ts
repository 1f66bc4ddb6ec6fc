import { findRef } from "../../git/refs.ts";
import type { Db } from "../../kernel/db.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { addRef } from "../refs/index.ts";
import type { Repo } from "../repos/index.ts";
import type { Pusher } from "../rules/index.ts";
import { assertIssuesWritable, assertWriteRole } from "./guards.ts";
import type { Issue, LinkedBranch } from "./tables.ts";

const maxTitleWords = 12;

/** Such as `12-the-widget-wobbles`, with a count after it if the repository has that branch. */
export async function branchNameFor(db: Db, repoId: number, { number, title }: Issue): Promise<string> {
  const words = title.toLowerCase().match(/[\p{L}\p{N}_]{1,15}/gu) ?? ["issue"];
  const stem = [number, ...words.slice(0, maxTitleWords)].join("-");
  let name = stem;
  for (let count = 1; count < 100 && (await findRef(db, repoId, `refs/heads/${name}`)); count++)
    name = `${stem}-${count}`;
  return name;
}

/** Creates the branch, under the rules of its repository, which need not be the issue's. */
export async function createLinkedBranch(
  tx: WriteContext,
  pusher: Pusher,
  { repo, issue }: { repo: Repo; issue: Issue },
  branch: { repo: Repo; name: string; sha: string },
): Promise<LinkedBranch> {
  assertIssuesWritable(repo);
  assertWriteRole(repo, "link a branch");
  await addRef(tx, pusher, branch.repo, `refs/heads/${branch.name}`, branch.sha);
  const link = { issue_id: issue.id, repo_id: branch.repo.id, name: branch.name };
  return tx.db.insertInto("linked_branches").values(link).returningAll().executeTakeFirstOrThrow();
}

/** The branch stays. `repo` is the issue's. */
export async function unlinkBranch({ db }: WriteContext, repo: Repo, { id }: LinkedBranch): Promise<void> {
  assertIssuesWritable(repo);
  assertWriteRole(repo, "unlink a branch");
  await db.deleteFrom("linked_branches").where("id", "=", id).execute();
}
