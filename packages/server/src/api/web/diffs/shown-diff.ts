// Chooses the part of a diff that one page shows, and highlights it.

import { createHash } from "node:crypto";
import { diffFiles } from "../../../git/diffs/files.ts";
import type { CommitPair } from "../../../git/diffs/measure.ts";
import type { Diff, FileDiff } from "../../../git/engine/diff.ts";
import { NotFound } from "../../../kernel/errors.ts";
import type { CommonContext } from "../../../kernel/http/handler.ts";
import { accountPath, escapePath } from "../../../kernel/http/page-paths.ts";
import { pullLimits } from "../../../modules/pulls/index.ts";
import { fullName, type Repo } from "../../../modules/repos/index.ts";
import { yieldIfDue } from "../../../platform/pacing.ts";
import { heavyRequests } from "../../rest/execute.ts";
import type { PageContext } from "../context.ts";
import { type DiffLine, type Hunk, highlightHunk, hunksOf, lineName } from "./lines.ts";

interface Size {
  lines: number;
  characters: number;
}

const limits = {
  file: { lines: 1000, characters: 100_000 },
  /** Also for one file that is shown alone. */
  page: { lines: 10_000, characters: 1_000_000, files: 150 },
};

export interface ListedFile extends FileDiff {
  /** GitHub's fragment. */
  anchor: string;
  pageNumber: number;
}

export interface ShownFile extends ListedFile {
  hunks: Hunk[];
  isCut: boolean;
  /** The page of the whole file. */
  href: string;
}

export interface ShownDiff extends Diff {
  files: ListedFile[];
  shown: ShownFile[];
  /** Undefined if `?file=` shows one file alone. */
  pageNumber: number | undefined;
  /** The line that `?at=` names, for a comment. */
  chosen: { path: string; line: DiffLine } | undefined;
  /** Where all of it is, as text. */
  textHref: string;
}

/** How much of the patch's start fits, in whole lines. */
function fittingPart(patch: string, limit: Size): Size {
  let [lines, characters] = [0, 0];
  while (characters < Math.min(patch.length, limit.characters) && lines < limit.lines) {
    const end = patch.indexOf("\n", characters + 1);
    characters = end < 0 ? patch.length : end;
    lines++;
  }
  return { lines, characters };
}

async function listFiles(files: FileDiff[]): Promise<ListedFile[]> {
  const listed: ListedFile[] = [];
  let [pageNumber, room] = [1, { ...limits.page }];
  for (const file of files) {
    await yieldIfDue();
    if (Math.min(room.files, room.lines, room.characters) <= 0)
      [pageNumber, room] = [pageNumber + 1, { ...limits.page }];
    const { lines, characters } = fittingPart(file.patch ?? "", limits.file);
    room = { files: room.files - 1, lines: room.lines - lines, characters: room.characters - characters };
    listed.push({ ...file, pageNumber, anchor: `diff-${createHash("sha256").update(file.path).digest("hex")}` });
  }
  return listed;
}

/** Names a file in `?at=`. It is short, since every line has such a link. */
export const fileKey = ({ anchor }: ListedFile): string => anchor.slice(5, 17);

function chosenLine(shown: ShownFile[], at: string): ShownDiff["chosen"] {
  const file = shown.find((one) => at.startsWith(fileKey(one)));
  const line = file?.hunks.flatMap(({ lines }) => lines).find((one) => fileKey(file) + lineName(one) === at);
  return file && line && { path: file.path, line };
}

/** `context` must have been admitted to `repo`, in which the pair was resolved. */
export async function loadDiff(
  page: PageContext,
  context: CommonContext,
  { repo, pair, textHref }: { repo: Repo; pair: CommitPair; textHref: string },
): Promise<ShownDiff> {
  const diff = await heavyRequests.run(context.callerKey, () => diffFiles(context, repo.id, pair, pullLimits.files));
  const files = await listFiles(diff.files);
  const alone = page.query.get("file");
  const asked = Math.max(1, Math.trunc(Number(page.query.get("page"))) || 1);
  const pageNumber = alone === null ? Math.min(asked, files.at(-1)?.pageNumber ?? 1) : undefined;
  const shown: ShownFile[] = [];
  for (const file of files.filter((one) => one.path === alone || one.pageNumber === pageNumber)) {
    await yieldIfDue();
    const { patch = "", path, after } = file;
    const { characters } = fittingPart(patch, alone === null ? limits.file : limits.page);
    const hunks = hunksOf(patch.slice(0, characters));
    for (const hunk of hunks) await highlightHunk(hunk, path, page);
    const href = `${accountPath(fullName(repo))}/blob/${after ? pair.to : pair.from}/${escapePath(path)}`;
    shown.push({ ...file, hunks, href, isCut: characters < patch.length });
  }
  // A refused comment must come back even if its file has left the diff.
  if (alone !== null && shown.length === 0 && !page.refusal) throw new NotFound();
  return { ...diff, files, shown, pageNumber, textHref, chosen: chosenLine(shown, page.query.get("at") ?? "") };
}
