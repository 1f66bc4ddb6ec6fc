// A repository's size, languages and licence follow from the files at the tip of its default branch.

import { isRegularFile } from "../../git/format.ts";
import { readCommit } from "../../git/history.ts";
import { listTree, type TreeFile } from "../../git/trees.ts";
import type { Db } from "../../kernel/db.ts";
import { yieldIfDue } from "../../platform/pacing.ts";
import { measureLanguages } from "./languages.ts";
import { licenseFileAmong } from "./licenses.ts";
import { identifyLicense } from "./starters/identify-license.ts";
import type { RepoChanges } from "./store.ts";

export async function filesAt(
  db: Db,
  repoId: number,
  commit: string,
  limit: number,
): Promise<{ files: TreeFile[]; truncated: boolean }> {
  const { tree } = await readCommit(db, repoId, commit);
  const { entries, truncated } = await listTree(db, repoId, tree, { recursive: true, limit });
  return { files: entries.filter(({ mode }) => isRegularFile(mode)), truncated };
}

export async function summarize(db: Db, repoId: number, files: TreeFile[]): Promise<RepoChanges> {
  await yieldIfDue();
  const licenseFile = licenseFileAmong(files);
  return {
    size: Math.ceil(files.reduce((total, { size }) => total + size, 0) / 1024),
    languages: JSON.stringify(measureLanguages(files)),
    license: licenseFile ? await identifyLicense(db, repoId, licenseFile.sha) : null,
  };
}

export async function saveSummary(db: Db, repoId: number, summary: RepoChanges): Promise<void> {
  await db.updateTable("repos").set(summary).where("id", "=", repoId).execute();
}
