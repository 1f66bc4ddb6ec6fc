import { findAccount } from "../../domain/accounts.ts";
import { nameKey } from "../../domain/db.ts";
import { found } from "../../domain/errors.ts";
import { compareTrees, type FileChange } from "../../domain/git/changes.ts";
import { resolveCommit } from "../../domain/git/commits.ts";
import { commitsBeyond, isAncestor, otherTips, readCommit, type StoredCommit } from "../../domain/git/history.ts";
import { accountsByAddress } from "../../domain/git/identity.ts";
import { typeOfObject } from "../../domain/git/objects.ts";
import { treeReader } from "../../domain/git/trees.ts";
import { summarizeCommit } from "../../domain/runs/start.ts";
import { encodePath, noCommit, repoPageUrl } from "../../http/presenters/git.ts";
import { type Payload, repositoryOf, type Scene, userOf } from "./scene.ts";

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

async function describeCommit({ db, view, ...scene }: Scene, commit: StoredCommit, distinct: boolean): Promise<object> {
  const repo = found(scene.repo);
  const { sha, tree, parents, author, committer } = commit;
  const base = parents[0] && (await readCommit(db, repo.id, parents[0])).tree;
  const { changes } = await compareTrees(treeReader(db, repo.id), base, tree, listedFiles);
  const paths = (wanted: (change: FileChange) => unknown): string[] => changes.filter(wanted).map(({ path }) => path);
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
    added: paths(({ before }) => !before),
    removed: paths(({ after }) => !after),
    modified: paths(({ before, after }) => before && after),
  };
}

/** A tag brings no commits, and a new branch only those that no other branch has. */
async function commitFields(
  scene: Scene,
  repoId: number,
  name: string,
  before: string | null,
  head: string,
): Promise<object> {
  const { db } = scene;
  const isBranch = name.startsWith("refs/heads/");
  const others = isBranch ? await otherTips(db, repoId, "refs/heads", name) : [];
  const novel = isBranch ? await commitsBeyond(db, repoId, head, before ? [before, ...others] : others) : [];
  const gained = isBranch && before && others.length > 0 ? await commitsBeyond(db, repoId, head, [before]) : novel;
  const distinct = new Set(novel.map(({ sha }) => sha));
  const commits = [];
  for (const commit of gained.slice(0, listedCommits).reverse()) {
    commits.push(await describeCommit(scene, commit, distinct.has(commit.sha)));
  }
  return {
    forced: before !== null && !(isBranch && (await isAncestor(db, repoId, before, head))),
    commits,
    head_commit: await describeCommit(scene, await readCommit(db, repoId, head), !isBranch || distinct.has(head)),
  };
}

const seconds = (time: string | null): number | null => (time === null ? null : Date.parse(time) / 1000);

export const push: Payload<"push"> = async ({ name, before, after }, scene) => {
  const { db, view, owner, sender } = scene;
  const repo = found(scene.repo);
  const target = after && (await resolveCommit(db, repo, name));
  const head = target && (await typeOfObject(db, repo.id, target)) === "commit" && target;
  const range = before
    ? `${before.slice(0, 12)}...${(after ?? noCommit).slice(0, 12)}`
    : encodePath(refFields(name).ref);
  return {
    ref: name,
    before: before ?? noCommit,
    after: after ?? noCommit,
    created: before === null,
    deleted: after === null,
    base_ref: null,
    compare: `${repoPageUrl(repo, view)}/compare/${range}`,
    pusher: { name: sender.login, email: (await findAccount(db, sender.id))?.public_email ?? null },
    ...(head
      ? await commitFields(scene, repo.id, name, before, head)
      : { forced: false, commits: [], head_commit: null }),
    // This one event has always shown a repository in its own way.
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
};
