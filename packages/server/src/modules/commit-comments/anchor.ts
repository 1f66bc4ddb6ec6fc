import type { Schemas } from "@forgeline/contract";
import { diffFiles } from "../../git/diffs/files.ts";
import { patchLines } from "../../git/diffs/positions.ts";
import { treeMode } from "../../git/format.ts";
import { readCommit } from "../../git/history.ts";
import type { GitContext } from "../../git/program/context.ts";
import { findEntry, treeReader } from "../../git/trees.ts";
import { Invalid } from "../../kernel/errors.ts";
import type { Anchor } from "./tables.ts";

/** As many as a commit's own answer lists. */
const maxFiles = 3000;

const invalid = (field: string, message: string): Invalid => new Invalid({ field, code: "invalid", message });

/** Checks a place in the commit `sha`, and completes it. It may run git, so call it before the transaction. */
export async function findAnchor(
  context: GitContext,
  repoId: number,
  sha: string,
  { path = null, position = null, line = null }: Omit<Schemas["NewCommitComment"], "body">,
): Promise<Anchor> {
  if (!path) {
    if (position === null && line === null) return { sha, path: null, position, line };
    throw new Invalid({ field: "path", code: "missing_field", message: "A position or a line needs a path." });
  }
  const db = context.services.store.read;
  const commit = await readCommit(db, repoId, sha);
  const { files } = await diffFiles(context, repoId, { from: commit.parents[0], to: sha }, maxFiles);
  const changed = files.find((file) => file.path === path);
  if (!changed) {
    const entry = await findEntry(treeReader(db, repoId), commit.tree, path);
    if (!entry || entry.mode === treeMode) throw invalid("path", `The commit has no file "${path}".`);
  }
  const lines = patchLines(changed?.patch ?? "");
  if (position === null) {
    const shown = line === null ? undefined : lines.find(({ after }) => after === line);
    return { sha, path, position: shown?.position ?? null, line };
  }
  const shown = lines.find((each) => each.position === position);
  if (!shown) throw invalid("position", `The commit's patch of "${path}" has no line at position ${position}.`);
  return { sha, path, position, line: shown.after ?? shown.before };
}
