import { isRegularFile, type TreeEntry, treeMode } from "../../git/format.ts";
import { readCommit } from "../../git/history.ts";
import { readSmallObjects } from "../../git/objects.ts";
import { branchRef, type GitRepo, readRef } from "../../git/refs.ts";
import { treeReader } from "../../git/trees.ts";
import type { Db } from "../../kernel/db.ts";

const limits = { files: 50, bytes: 65_536 };
const templateName = /^pull_request_template(\.(md|txt))?$/i;

/** The texts that the default branch offers for a new pull request. */
export async function pullTemplatesOf(db: Db, repo: GitRepo): Promise<{ filename: string; body: string }[]> {
  const [tip, read] = [await readRef(db, repo.id, branchRef(repo.default_branch)), treeReader(db, repo.id)];
  if (!tip) return [];
  const root = await read((await readCommit(db, repo.id, tip)).tree);
  async function inside(entries: TreeEntry[], pattern: RegExp): Promise<TreeEntry[]> {
    const folder = entries.find(({ name, mode }) => mode === treeMode && pattern.test(name));
    return folder ? read(folder.sha) : [];
  }
  const candidates: TreeEntry[][] = [];
  for (const entries of [await inside(root, /^\.github$/), root, await inside(root, /^docs$/)]) {
    candidates.push(entries.filter(({ name }) => templateName.test(name)));
    candidates.push((await inside(entries, templateName)).filter(({ name }) => /\.(md|txt)$/i.test(name)));
  }
  const files = candidates
    .flat()
    .filter(({ mode }) => isRegularFile(mode))
    .slice(0, limits.files);
  const contents = await readSmallObjects(
    db,
    repo.id,
    files.map(({ sha }) => sha),
    limits.bytes,
  );
  return files
    .filter(({ sha }) => contents.has(sha))
    .map(({ name, sha }) => ({
      filename: name,
      body: new TextDecoder().decode(contents.get(sha)).replaceAll("\r\n", "\n"),
    }));
}
