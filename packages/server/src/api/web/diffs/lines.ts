import { patchLines } from "../../../git/diffs/positions.ts";
import { highlightLines, type Requester } from "../../../kernel/markup/index.ts";

export interface DiffLine {
  kind: "add" | "del" | "same";
  /** As a commit comment counts it. */
  position: number;
  before: number | null;
  after: number | null;
  text: string;
  /** Safe, and empty until `highlightHunk` has run. */
  html: string;
  isCut: boolean;
  lacksNewline: boolean;
}

export interface Hunk {
  header: string;
  lines: DiffLine[];
}

const maxLineLength = 2000;

export function hunksOf(patch: string): Hunk[] {
  const texts = patch.split("\n");
  const hunks: Hunk[] = [];
  for (const { position, before, after } of patchLines(patch)) {
    const header = texts[position - 1] ?? "";
    if (header.startsWith("@@")) hunks.push({ header, lines: [] });
    const whole = (texts[position] ?? "").slice(1).replace(/\r$/, "");
    hunks.at(-1)?.lines.push({
      kind: before === null ? "add" : after === null ? "del" : "same",
      position,
      before,
      after,
      text: whole.slice(0, maxLineLength),
      html: "",
      isCut: whole.length > maxLineLength,
      lacksNewline: texts[position + 1]?.[0] === "\\",
    });
  }
  return hunks;
}

/** Each side is highlighted as the code that it is, so an open string on one does not colour the other. */
export async function highlightHunk({ lines }: Hunk, path: string, request: Requester): Promise<void> {
  const untilLastRemoval = lines.slice(0, lines.findLastIndex(({ kind }) => kind === "del") + 1);
  const sides = [untilLastRemoval.filter(({ kind }) => kind !== "add"), lines.filter(({ kind }) => kind !== "del")];
  for (const side of sides) {
    const coloured = await highlightLines(
      side.map(({ text }) => text),
      { path },
      request,
    );
    for (const [index, line] of side.entries()) line.html = coloured[index] ?? "";
  }
}

/** As in GitHub's fragments: `L10` is a removed line, and `R10` any other. */
export const lineName = ({ before, after }: DiffLine): string => (after === null ? `L${before}` : `R${after}`);
