import type { Schemas } from "@forgeline/contract";
import type { StoredCommit } from "../../git/history.ts";
import { type Db, nameKey } from "../../kernel/db.ts";
import type { CommonContext } from "../../kernel/http/handler.ts";
import type { View } from "../../kernel/http/view.ts";
import { type AccountRef, accountsByAddress, userFields } from "../accounts/index.ts";
import { type Verification, Verifier } from "../keys/index.ts";
import { type Repo, repoUrl } from "../repos/index.ts";
import { presentGitCommit } from "./git-presenters.ts";

export const commitUrl = (sha: string, repo: Repo, view: View): string => `${repoUrl(repo, view)}/commits/${sha}`;

function presentCommit(
  commit: StoredCommit,
  verification: Verification,
  accounts: Map<string, AccountRef>,
  comment_count: number,
  repo: Repo,
  view: View,
): Schemas["Commit"] {
  const { sha, node_id, url, html_url, author, committer, message, tree, parents } = presentGitCommit(
    commit,
    verification,
    repo,
    view,
  );
  const accountOf = (email: string): Schemas["CommitAccount"] => {
    const account = accounts.get(nameKey(email));
    return account ? userFields(account, view) : null;
  };
  return {
    sha,
    node_id,
    url: commitUrl(sha, repo, view),
    html_url,
    comments_url: `${commitUrl(sha, repo, view)}/comments`,
    commit: { url, author, committer, message, tree, comment_count, verification },
    author: accountOf(author.email),
    committer: accountOf(committer.email),
    parents: parents.map((parent) => ({ ...parent, url: commitUrl(parent.sha, repo, view) })),
  };
}

async function countComments(db: Db, repoId: number, commits: StoredCommit[]): Promise<Map<string, number>> {
  const shas = commits.map(({ sha }) => sha);
  if (shas.length === 0) return new Map();
  const rows = await db
    .selectFrom("commit_comments")
    .select((eb) => ["sha", eb.fn.countAll<number>().as("count")])
    .where("repo_id", "=", repoId)
    .where("sha", "in", shas)
    .groupBy("sha")
    .execute();
  return new Map(rows.map(({ sha, count }) => [sha, count]));
}

/** Loads at once the accounts that these commits name, and how many comments they have. */
export async function commitPresenter(
  context: Pick<CommonContext, "db" | "view" | "now"> & { repo: Repo },
  commits: StoredCommit[],
): Promise<(commit: StoredCommit) => Promise<Schemas["Commit"]>> {
  const { db, repo, view } = context;
  const accounts = await accountsByAddress(
    db,
    commits.flatMap(({ author, committer }) => [author.email, committer.email]),
  );
  const comments = await countComments(db, repo.id, commits);
  const verifier = new Verifier(context);
  await verifier.expect(commits);
  return async (commit) =>
    presentCommit(commit, await verifier.verify(commit), accounts, comments.get(commit.sha) ?? 0, repo, view);
}
