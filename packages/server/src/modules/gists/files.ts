import { typeOfMode } from "../../git/format.ts";
import { readCommit } from "../../git/history.ts";
import { readObjectStart, readSmallObjects } from "../../git/objects.ts";
import type { GitRepo } from "../../git/refs.ts";
import { listTree, type TreeFile } from "../../git/trees.ts";
import type { Db } from "../../kernel/db.ts";
import { yieldIfDue } from "../../platform/pacing.ts";
import type { Gist } from "./tables.ts";

export const gistBranch = "main";
export const gitRepoOf = ({ repo_id }: Gist): GitRepo => ({ id: repo_id, default_branch: gistBranch });

export const fileLimits = {
  stored: 1000,
  nameBytes: 255,
  shown: 300,
  bytesEach: 2 ** 20,
  bytesInAll: 10 * 2 ** 20,
  /** Once `bytesInAll` are spent. It is not 0, as a client that sent an empty content back would delete the file. */
  bytesAtLeast: 1024,
};

export interface FileList {
  files: TreeFile[];
  truncated: boolean;
}

export const filesOf = (gist: Gist): FileList => JSON.parse(gist.files);

/** An earlier revision that came by a push may have had folders. They are left out. */
export async function listFiles(db: Db, repoId: number, commit: string): Promise<FileList> {
  const { tree } = await readCommit(db, repoId, commit);
  const { entries, truncated } = await listTree(db, repoId, tree, { recursive: false, limit: fileLimits.shown });
  return { files: entries.filter(({ mode }) => typeOfMode(mode) === "blob"), truncated };
}

export interface ShownContent {
  content: string;
  encoding: "utf-8" | "base64";
  truncated: boolean;
}

export function showContent(start: Buffer, size: number): ShownContent {
  const truncated = start.length < size;
  try {
    // As a stream, the decoder holds back a character that the limit cut in two.
    const content = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(start, { stream: truncated });
    return { content, encoding: "utf-8", truncated };
  } catch {
    return { content: start.toString("base64"), encoding: "base64", truncated };
  }
}

/** What one answer holds of each file. */
export async function readContents(db: Db, repoId: number, files: TreeFile[]): Promise<(TreeFile & ShownContent)[]> {
  let room = fileLimits.bytesInAll;
  const parts = files.map((file) => {
    const length = Math.min(file.size, room > 0 ? fileLimits.bytesEach : fileLimits.bytesAtLeast);
    room -= length;
    return { file, length };
  });
  const wholeIds = parts.flatMap(({ file, length }) => (length === file.size ? file.sha : []));
  const whole = await readSmallObjects(db, repoId, wholeIds, fileLimits.bytesEach);
  const shown = [];
  for (const { file, length } of parts) {
    await yieldIfDue();
    const start =
      whole.get(file.sha)?.subarray(0, length) ?? (await readObjectStart(db, repoId, file.sha, length)).part;
    shown.push({ ...file, ...showContent(start, file.size) });
  }
  return shown;
}
