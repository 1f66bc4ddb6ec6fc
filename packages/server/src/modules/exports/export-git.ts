import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { basename } from "node:path";
import { packLooseObjects } from "../../git/housekeeping/pack-loose.ts";
import { looseObject } from "../../git/loose.ts";
import type { GitContext } from "../../git/program/context.ts";
import { packObjects } from "../../git/program/pack-files.ts";
import { gitVersion } from "../../git/program/version.ts";
import { openWorkspace } from "../../git/program/workspace.ts";
import { reachableObjects } from "../../git/reachable.ts";
import { pullRef } from "../../git/ref-names.ts";
import { branchRef, listGitRefs } from "../../git/refs.ts";
import type { Db } from "../../kernel/db.ts";
import { type Refs, withKeptCommits } from "./kept-commits.ts";
import type { RepoExport } from "./records/repo-export.ts";
import type { TarEntry } from "./tarball.ts";

async function* packEntries(context: GitContext, repoId: number, refs: Refs): AsyncGenerator<TarEntry> {
  await packLooseObjects(context, repoId);
  const workspace = await openWorkspace(context, [repoId]);
  try {
    const pack = await packObjects(workspace, { tips: refs.map(({ sha }) => sha) });
    for (const file of pack ? [`${pack.path}.pack`, `${pack.path}.idx`] : []) {
      const { size } = await stat(file);
      yield { path: `objects/pack/${basename(file)}`, content: { size, pieces: createReadStream(file) } };
    }
  } finally {
    await workspace.close();
  }
}

export async function* looseEntries(db: Db, repoId: number, refs: Refs): AsyncGenerator<TarEntry> {
  for await (const { sha, type } of reachableObjects(db, repoId, refs))
    yield { path: `objects/${sha.slice(0, 2)}/${sha.slice(2)}`, content: await looseObject(db, repoId, sha, type) };
}

/** The refs of a pull request are as its record says, so one that has no record has none. */
async function refsOf({ db, repo, pullRefs }: RepoExport): Promise<Refs> {
  const refs = await listGitRefs(db, repo.id);
  const pulls = db.selectFrom("issues").select("number").where("repo_id", "=", repo.id).where("is_pull", "=", 1);
  const ofPulls = new Set(
    (await pulls.execute()).flatMap(({ number }) => [pullRef(number, "head"), pullRef(number, "merge")]),
  );
  return [...refs.filter(({ name }) => !ofPulls.has(name)), ...pullRefs];
}

/** All of a bare repository but its objects. */
export function* bareFrame(branch: string, refs: Refs): Generator<TarEntry> {
  yield { path: "HEAD", content: `ref: ${branchRef(branch)}\n` };
  yield { path: "config", content: "[core]\n\trepositoryformatversion = 0\n\tbare = true\n" };
  yield { path: "packed-refs", content: refs.map(({ name, sha }) => `${sha} ${name}\n`).join("") };
  yield { path: "refs/" };
  yield { path: "objects/" };
}

/**
 * A bare repository, with a pack or, without the git program, a file for each object. The refs are read once and objects
 * never change, so a push meanwhile makes no difference.
 */
export async function* bareEntries(context: GitContext, source: RepoExport): AsyncGenerator<TarEntry> {
  const { db, repo } = source;
  const refs = await refsOf(source);
  yield* bareFrame(repo.default_branch, refs);
  const tips = await withKeptCommits(source, refs);
  if (tips.length === 0) return;
  yield* (await gitVersion()) ? packEntries(context, repo.id, tips) : looseEntries(db, repo.id, tips);
}
