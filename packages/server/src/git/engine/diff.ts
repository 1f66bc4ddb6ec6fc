import { Invalid } from "../../kernel/errors.ts";
import type { FileChange } from "../changes.ts";
import { emptyTree } from "../format.ts";
import { GitOutOfMemory, streamGit } from "../program/run.ts";
import { splitOutput } from "../program/split-output.ts";
import { requireRecentGit } from "../program/version.ts";
import type { Workspace } from "../program/workspace.ts";

// Git holds every changed path in memory before it prints one, and a few small trees can spell out billions. So call
// these through `git/diffs/`, which measures the change first.

export interface FileDiff extends FileChange {
  additions: number;
  deletions: number;
  /** The hunks, without a line break at the end. Absent if there are none, or if they are beyond `diffLimits`. */
  patch?: string;
}

/** The counts include the files that `files` leaves out. */
export interface Diff {
  files: FileDiff[];
  changedFiles: number;
  additions: number;
  deletions: number;
}

export const diffLimits = {
  /** A larger file counts as binary. */
  fileBytes: 8 * 2 ** 20,
  patchBytes: 2 ** 20,
  allPatchBytes: 16 * 2 ** 20,
  textBytes: 64 * 2 ** 20,
  gitMegabytes: 256,
};

export class DiffTooLarge extends Invalid {
  constructor(limit: string) {
    const message = `The diff is too large: it ${limit}. Clone the repository to see it.`;
    super({ field: "diff", code: "unprocessable", message }, message);
  }
}

export const summarizeDiff = (files: FileDiff[], maxFiles: number): Diff => ({
  files: files.slice(0, maxFiles),
  changedFiles: files.length,
  additions: files.reduce((sum, file) => sum + file.additions, 0),
  deletions: files.reduce((sum, file) => sum + file.deletions, 0),
});

/** For every git that compares files. */
export const diffOptions = {
  maxMegabytes: diffLimits.gitMegabytes,
  config: { "core.bigFileThreshold": diffLimits.fileBytes, "core.deltaBaseCacheLimit": "32m" },
};

async function* streamDiff(workspace: Workspace, args: string[]): AsyncGenerator<Buffer> {
  await requireRecentGit();
  try {
    yield* streamGit(workspace, args, diffOptions);
  } catch (error) {
    throw error instanceof GitOutOfMemory
      ? new DiffTooLarge(`needs over ${diffOptions.maxMegabytes} MiB of memory`)
      : error;
  }
}

const diffTree = (from: string | undefined, to: string, ...options: string[]): string[] => [
  ...["diff-tree", "-r", "--find-renames", "--patch", ...options],
  ...["--end-of-options", from ?? emptyTree, to, "--"],
];

/** Reads `--raw --numstat -z`. Git prints two patches for a file whose type has changed. */
function parseSummary(text: string): { file: FileDiff; patches: number }[] {
  const fields = text.split("\0");
  const records: { file: FileDiff; patches: number }[] = [];
  let at = 0;
  const next = (): string => fields[at++] ?? "";
  while (fields[at]?.startsWith(":")) {
    const [oldMode = "", newMode = "", oldSha = "", newSha = "", status = ""] = next().slice(1).split(" ");
    const oldPath = next();
    const path = status.startsWith("R") ? next() : oldPath;
    const before = status === "A" ? undefined : { path: oldPath, mode: oldMode, sha: oldSha };
    const after = status === "D" ? undefined : { path, mode: newMode, sha: newSha };
    records.push({ file: { path, before, after, additions: 0, deletions: 0 }, patches: status === "T" ? 2 : 1 });
  }
  for (const { file } of records) {
    // A binary file has "-" for both. A renamed one has its two paths in the next fields.
    const [, additions, deletions, path] = /^([^\t]*)\t([^\t]*)\t(.*)$/s.exec(next()) ?? [];
    file.additions = Number(additions) || 0;
    file.deletions = Number(deletions) || 0;
    if (path === "") at += 2;
  }
  return records;
}

/** The files that differ between two commits or trees, in git's order. Without `from`, every file is new. */
export async function diff(
  workspace: Workspace,
  from: string | undefined,
  to: string,
  maxFiles: number,
): Promise<Diff> {
  const output = streamDiff(workspace, diffTree(from, to, "--raw", "--numstat", "-z"));
  const parts = splitOutput(output, "\ndiff --git ", "\0\0");
  async function nextHunks(): Promise<Buffer[]> {
    const { done, value } = await parts.next();
    if (done) throw new Error("Git printed fewer patches than files.");
    const start = value.indexOf("\n@@ ");
    return start < 0 ? [] : [value.subarray(start, value.at(-1) === 0x0a ? -1 : undefined)];
  }
  try {
    const records = parseSummary(String((await parts.next()).value ?? ""));
    let bytesLeft = diffLimits.allPatchBytes;
    for (const { file, patches } of records.slice(0, maxFiles)) {
      const hunks = [...(await nextHunks()), ...(patches === 2 ? await nextHunks() : [])];
      const size = hunks.reduce((sum, { length }) => sum + length, 0);
      if (size === 0 || size > Math.min(diffLimits.patchBytes, bytesLeft)) continue;
      bytesLeft -= size;
      file.patch = Buffer.concat(hunks).toString("utf8", 1);
    }
    return summarizeDiff(
      records.map(({ file }) => file),
      maxFiles,
    );
  } finally {
    await parts.return(undefined);
  }
}

async function* bounded(text: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const piece of text) {
    size += piece.length;
    if (size > diffLimits.textBytes) throw new DiffTooLarge(`has over ${diffLimits.textBytes / 2 ** 20} MiB of text`);
    yield piece;
  }
}

/** What `git diff` prints. */
export const diffText = (workspace: Workspace, from: string | undefined, to: string): AsyncGenerator<Buffer> =>
  bounded(streamDiff(workspace, diffTree(from, to)));

/** A mail for each commit that `head` has and `base` lacks, as `git am` takes them. Git leaves out merges. */
export function formatPatch(workspace: Workspace, base: string | undefined, head: string): AsyncGenerator<Buffer> {
  const options = ["--stdout", "--no-signature", "--find-renames", "--date-order", "--root"];
  const range = base ? `${base}..${head}` : head;
  return bounded(streamDiff(workspace, ["format-patch", ...options, "--end-of-options", range, "--"]));
}
