import type { StructuredPatchHunk } from "diff";
import type { Db } from "../../domain/db.ts";
import type { FileChange } from "../../domain/git/changes.ts";
import { submoduleMode } from "../../domain/git/format.ts";
import { describeObjects } from "../../domain/git/objects.ts";
import { readSmallObjects } from "../../domain/git/read-ahead.ts";
import type { PathEntry } from "../../domain/git/trees.ts";

interface LineDiff {
  additions: number;
  deletions: number;
  patch?: string;
}

export type FileDiff = FileChange & LineDiff;

/** A comparison costs the square of its edits, so `steps` bounds the sum of those squares. */
const limits = { fileBytes: 2 ** 20, commitBytes: 16 * 2 ** 20, edits: 2000, steps: 12_000_000 };

const linesOf = (text: string): string[] => (text === "" ? [] : text.replace(/\n$/, "").split("\n"));

/** Every old line out, and every new line in. */
function rewrite(before: string, after: string): StructuredPatchHunk {
  const marked = (sign: string, text: string): string[] =>
    linesOf(text)
      .map((line) => sign + line)
      .concat(text === "" || text.endsWith("\n") ? [] : "\\ No newline at end of file");
  const lines = marked("-", before).concat(marked("+", after));
  return { oldStart: 1, oldLines: linesOf(before).length, newStart: 1, newLines: linesOf(after).length, lines };
}

function summarize(hunks: StructuredPatchHunk[]): LineDiff {
  const range = (start: number, count: number): string =>
    count === 1 ? `${start}` : `${count === 0 ? start - 1 : start},${count}`;
  const lines = hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) =>
    [`@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`].concat(lines),
  );
  const count = (sign: string): number => lines.filter((line) => line.startsWith(sign)).length;
  return { additions: count("+"), deletions: count("-"), patch: lines.join("\n") };
}

/** The text of each side of each change, unless it is binary or beyond the limits. A side that is absent is empty. */
async function readTexts(
  db: Db,
  repoId: number,
  changes: FileChange[],
): Promise<(entry?: PathEntry) => string | undefined> {
  const sides = changes.flatMap(({ before, after }) =>
    before?.sha === after?.sha ? [] : [before ?? [], after ?? []].flat(),
  );
  const facts = await describeObjects(
    db,
    repoId,
    sides.map(({ sha }) => sha),
  );
  let bytesLeft = limits.commitBytes;
  const affordable = new Set<PathEntry>();
  for (const side of sides) {
    const size = facts.get(side.sha)?.size ?? 0;
    if (side.mode === submoduleMode || size > Math.min(limits.fileBytes, bytesLeft)) continue;
    bytesLeft -= size;
    affordable.add(side);
  }
  const contents = await readSmallObjects(
    db,
    repoId,
    [...affordable].map(({ sha }) => sha),
    limits.fileBytes,
  );
  return (entry) => {
    if (!entry) return "";
    if (entry.mode === submoduleMode) return `Subproject commit ${entry.sha}\n`;
    const bytes = affordable.has(entry) ? contents.get(entry.sha) : undefined;
    // Git's own test for a binary file.
    return bytes?.subarray(0, 8000).includes(0) ? undefined : bytes?.toString();
  };
}

/** Adds line counts and a patch to each change that is text and within the limits. */
export async function diffFiles(db: Db, repoId: number, changes: FileChange[]): Promise<FileDiff[]> {
  const { structuredPatch } = await import("diff");
  const textOf = await readTexts(db, repoId, changes);
  let stepsLeft = limits.steps;

  function compare(change: FileChange): LineDiff {
    const none = { additions: 0, deletions: 0 };
    if (change.before?.sha === change.after?.sha) return none;
    const [before, after] = [textOf(change.before), textOf(change.after)];
    if (before === undefined || after === undefined || before === after) return none;
    if (before === "" || after === "") return summarize([rewrite(before, after)]);
    const maxEditLength = Math.min(limits.edits, Math.floor(Math.sqrt(Math.max(stepsLeft, 1))));
    const patch = structuredPatch("", "", before, after, "", "", { context: 3, maxEditLength });
    const diff = summarize(patch?.hunks ?? [rewrite(before, after)]);
    stepsLeft -= Math.min(diff.additions + diff.deletions, maxEditLength) ** 2;
    return diff;
  }

  return changes.map((change) => ({ ...change, ...compare(change) }));
}
