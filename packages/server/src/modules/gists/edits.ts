import type { Schemas } from "@forgeline/contract";
import { ObjectDrafts } from "../../git/drafts.ts";
import { encodeCommit, fileMode, type Signature } from "../../git/format.ts";
import { readCommit } from "../../git/history.ts";
import { withQuarantine } from "../../git/packs/repo-packs.ts";
import { editTree, type TreeEdit } from "../../git/tree-edits.ts";
import { type PathEntry, treeReader } from "../../git/trees.ts";
import type { Db } from "../../kernel/db.ts";
import { listFiles, readContents } from "./files.ts";
import {
  assertFileCount,
  assertFileName,
  type Base,
  type NewRevisions,
  prepareRevisions,
  refusedFiles,
} from "./revisions.ts";

export type FileEdits = NonNullable<Schemas["GistChanges"]["files"]>;

const deletes = (edit: FileEdits[string] | undefined): boolean =>
  edit !== undefined && !edit?.content && (edit?.content === "" || !edit?.filename);

/**
 * To rename one file, gh sends all of them back as it got them, and the renamed one under its new name. Those that an
 * answer could not hold as they are would be damaged by that, and blank ones lost or refused. This finds the file that
 * such a content stands for.
 */
async function echoFinder(
  db: Db,
  { repo_id, head }: Base,
  edits: Map<string, FileEdits[string]>,
): Promise<(name: string) => PathEntry | undefined> {
  const shown = head ? await readContents(db, repo_id, (await listFiles(db, repo_id, head)).files) : [];
  const atRisk = shown.filter((file) => file.truncated || file.encoding === "base64" || !file.content.trim());
  return (name) => {
    const { content, filename } = edits.get(name) ?? {};
    const alike = content || filename ? atRisk.filter((file) => file.content === content) : [];
    return alike.find(({ path }) => path === name) ?? alike.find(({ path }) => deletes(edits.get(path)));
  };
}

/** Makes the commit with these edits, and stores nothing. Undefined if they change nothing. */
export async function prepareEdits(
  db: Db,
  base: Base,
  files: FileEdits,
  author: Signature,
): Promise<NewRevisions | undefined> {
  const { repo_id: repoId, head } = base;
  const edits = new Map(Object.entries(files));
  const oldTree = head ? (await readCommit(db, repoId, head)).tree : undefined;
  const entries = oldTree ? await treeReader(db, repoId)(oldTree) : [];
  const before = new Map(entries.map((entry) => [entry.name, entry]));
  const [drafts, echoOf] = [new ObjectDrafts(db, repoId), await echoFinder(db, base, edits)];

  function entryAfter(name: string, edit: FileEdits[string]): Pick<PathEntry, "mode" | "sha"> | undefined {
    const [old, echo, content] = [before.get(name), echoOf(name), edit?.content];
    if (echo) return echo;
    if (content?.trim()) return { mode: old?.mode ?? fileMode, sha: drafts.add("blob", Buffer.from(content)) };
    if (content || (!old && content === "")) throw refusedFiles(`The content of "${name}" cannot be blank.`);
    if (!old) throw refusedFiles(`The gist has no file "${name}".`);
    return deletes(edit) ? undefined : old;
  }

  const names = new Set([...before.keys()].filter((name) => !edits.has(name)));
  const written: TreeEdit[] = [];
  for (const [name, edit] of edits) {
    const path = edit?.filename || name;
    for (const each of [name, path]) assertFileName(each);
    const entry = entryAfter(name, edit);
    if (!entry) continue;
    if (names.has(path)) throw refusedFiles(`Two files would have the name "${path}".`);
    assertFileCount(names.add(path).size);
    written.push({ path, mode: entry.mode, sha: entry.sha });
  }
  assertFileCount(names.size);

  const removed = entries.flatMap(({ name, mode }) => (names.has(name) ? [] : { path: name, mode, sha: null }));
  const tree = await editTree(db, repoId, oldTree, [...removed, ...written], { field: "files", drafts });
  if (tree === oldTree) return undefined;
  const parents = head ? [head] : [];
  const tip = drafts.add("commit", encodeCommit({ tree, parents, author, committer: author, message: "" }));
  const objects = drafts.unsaved;
  return { ...(await prepareRevisions(withQuarantine(db, undefined, objects), base, tip)), objects };
}
