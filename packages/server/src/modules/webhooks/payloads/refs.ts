import { compareTrees, type FileChange } from "../../../git/changes.ts";
import { noCommit } from "../../../git/format.ts";
import { commitsBeyond, isAncestor, readCommit, type StoredCommit } from "../../../git/history.ts";
import { peelToCommit } from "../../../git/peel.ts";
import { branchRef, readRef, refsStartingWith } from "../../../git/refs.ts";
import { treeReader } from "../../../git/trees.ts";
import { nameKey } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import { accountsByAddress, findAccount } from "../../accounts/index.ts";
import { summarizeCommit } from "../../checks/index.ts";
import { encodePath, repoPageUrl } from "../../refs/index.ts";
import type { RefMove } from "../webhook-events.ts";
import { type Payload, type PayloadContext, repositoryOf, userOf } from "./context.ts";

const listedCommits = 200;
const listedFiles = 500;

function refFields(name: string): { ref: string; ref_type: string; pusher_type: string } {
  const ref_type = name.startsWith("refs/heads/") ? "branch" : "tag";
  return { ref: name.replace(/^refs\/(heads|tags)\//, ""), ref_type, pusher_type: "user" };
}

export const remove: Payload<"delete"> = ({ name }) => refFields(name);

export const create: Payload<"create"> = ({ name }, { repo }) => ({
  ...refFields(name),
  master_branch: repo?.default_branch,
  description: repo?.description,
});

async function filesOf({ db, repo }: PayloadContext, { tree, parents }: StoredCommit): Promise<object> {
  const repoId = found(repo).id;
  const base = parents[0] && (await readCommit(db, repoId, parents[0])).tree;
  const { changes } = await compareTrees(treeReader(db, repoId), base, tree, listedFiles);
  const paths = (wanted: (change: FileChange) => unknown): string[] => changes.filter(wanted).map(({ path }) => path);
  return {
    added: paths(({ before }) => !before),
    removed: paths(({ after }) => !after),
    modified: paths(({ before, after }) => before && after),
  };
}

async function describeCommit(
  context: PayloadContext,
  commit: StoredCommit,
  distinct: boolean,
  withFiles: boolean,
): Promise<object> {
  const { db, view } = context;
  const repo = found(context.repo);
  const { sha, author, committer } = commit;
  const accounts = await accountsByAddress(db, [author.email, committer.email]);
  const person = ({ name, email }: StoredCommit["author"]): object => ({
    name,
    email,
    username: accounts.get(nameKey(email))?.login,
  });
  return {
    ...summarizeCommit(commit),
    distinct,
    url: `${repoPageUrl(repo, view)}/commit/${sha}`,
    author: person(author),
    committer: person(committer),
    ...(withFiles && (await filesOf(context, commit))),
  };
}

interface Detail {
  /** The tips of the other branches, as the push found them. */
  others: string[];
  withFiles: boolean;
}

/** A tag brings no commits, and a new branch only those that no other branch has. */
async function commitFields(
  context: PayloadContext,
  repoId: number,
  name: string,
  before: string | null,
  head: string,
  { others, withFiles }: Detail,
): Promise<object> {
  const { db } = context;
  const isBranch = name.startsWith("refs/heads/");
  const unique = isBranch ? await commitsBeyond(db, repoId, head, before ? [before, ...others] : others) : [];
  const gained = isBranch && before && others.length > 0 ? await commitsBeyond(db, repoId, head, [before]) : unique;
  const distinct = new Set(unique.map(({ sha }) => sha));
  const commits = [];
  for (const { sha } of gained.slice(0, listedCommits).reverse()) {
    commits.push(await describeCommit(context, await readCommit(db, repoId, sha), distinct.has(sha), withFiles));
  }
  return {
    forced: before !== null && !(isBranch && (await isAncestor(db, repoId, before, head))),
    commits,
    head_commit: await describeCommit(
      context,
      await readCommit(db, repoId, head),
      !isBranch || distinct.has(head),
      withFiles,
    ),
  };
}

const seconds = (time: string | null): number | null => (time === null ? null : Date.parse(time) / 1000);

/** The branch from whose tip a new ref was made. The default branch wins. */
async function baseRefOf({ db, repo }: PayloadContext, name: string, sha: string): Promise<string | null> {
  const { id, default_branch } = found(repo);
  const defaultRef = branchRef(default_branch);
  if (name !== defaultRef && (await readRef(db, id, defaultRef)) === sha) return defaultRef;
  const matching = refsStartingWith(db, id, branchRef("")).where("sha", "=", sha).where("name", "!=", name);
  return (await matching.orderBy("name").limit(1).executeTakeFirst())?.name ?? null;
}

export async function pushFields(
  { name, before, after }: RefMove,
  context: PayloadContext,
  detail: Detail,
): Promise<Record<string, unknown>> {
  const { db, view, owner, sender } = context;
  const repo = found(context.repo);
  const head = after && (name.startsWith("refs/tags/") ? await peelToCommit(db, repo.id, after) : after);
  const range = before
    ? `${before.slice(0, 12)}...${(after ?? noCommit).slice(0, 12)}`
    : encodePath(refFields(name).ref);
  return {
    ref: name,
    before: before ?? noCommit,
    after: after ?? noCommit,
    created: before === null,
    deleted: after === null,
    base_ref: head && !before ? await baseRefOf(context, name, head) : null,
    compare: `${repoPageUrl(repo, view)}/compare/${range}`,
    pusher: { name: sender.login, email: (await findAccount(db, sender.id))?.public_email ?? null },
    ...(head
      ? await commitFields(context, repo.id, name, before, head, detail)
      : { forced: before !== null && after !== null, commits: [], head_commit: null }),
    // GitHub's push payload has a repository shape of its own.
    repository: {
      ...repositoryOf(repo, view),
      owner: { name: owner.login, email: owner.public_email, ...userOf(owner, view) },
      organization: owner.type === "Organization" ? owner.login : undefined,
      master_branch: repo.default_branch,
      stargazers: repo.stargazers_count,
      created_at: seconds(repo.created_at),
      pushed_at: seconds(repo.pushed_at),
    },
  };
}

export const push: Payload<"push"> = (move, context) =>
  pushFields(move, context, { others: move.others, withFiles: true });
