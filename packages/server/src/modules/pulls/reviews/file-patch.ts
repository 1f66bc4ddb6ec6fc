import { type PatchLine, patchLines } from "../../../git/diffs/positions.ts";
import type { Diff, FileDiff } from "../../../git/engine/diff.ts";
import type { Side } from "./tables.ts";

/** A hunk can be a whole file, and each thread stores its own copy. */
const maxHunkCharacters = 16_384;

/** One file of a diff, with the lines that a comment can be on. */
export class FilePatch {
  readonly blobs: Record<Side, string | null>;
  /** False for a file that is binary, too large, empty or only renamed. */
  readonly hasLines: boolean;
  readonly #texts: string[];
  readonly #lines: PatchLine[];

  constructor({ before, after, patch = "" }: FileDiff) {
    this.blobs = { LEFT: before?.sha ?? null, RIGHT: after?.sha ?? null };
    // Git takes a file with a late NUL for text, and PostgreSQL cannot store that character.
    this.#texts = patch.replaceAll("\0", "\uFFFD").split("\n");
    this.#lines = patchLines(patch);
    this.hasLines = this.#lines.length > 0;
  }

  atPosition(position: number): PatchLine | undefined {
    return this.#lines.find((line) => line.position === position);
  }

  atLine(side: Side, number: number): PatchLine | undefined {
    return this.#lines.find((line) => (side === "LEFT" ? line.before : line.after) === number);
  }

  /** The position of the header above the line. */
  hunkOf(line: PatchLine): number {
    let { position } = line;
    while (position > 0 && !this.#texts[position]?.startsWith("@@")) position--;
    return position;
  }

  /** The line's hunk, down to that line. A long one loses its start, and its header says so. */
  hunkDownTo(line: PatchLine): string {
    const start = this.hunkOf(line);
    const [header = "", ...texts] = this.#texts.slice(start, line.position + 1);
    let room = maxHunkCharacters;
    const lastCut = texts.findLastIndex(({ length }) => {
      room -= length + 1;
      return room < 0;
    });
    if (lastCut < 0) return [header, ...texts].join("\n");
    const dropped = texts.splice(0, Math.min(lastCut + 1, texts.length - 1));
    const shortened = header.replace(/([-+])(\d+),(\d+)(?= )/g, (_, sign, first, count) => {
      const gone = dropped.filter((text) => text[0] === " " || text[0] === sign).length;
      return `${sign}${Number(first) + gone},${count - gone}`;
    });
    return `${shortened}\n${texts.join("\n").slice(0, maxHunkCharacters)}`;
  }
}

export type PatchFinder = (path: string) => FilePatch | undefined;

/** Reads each file's patch once, when it is asked for. */
export function patchesOf({ files }: Diff): PatchFinder {
  const known = new Map<string, FilePatch>();
  return (path) => {
    const file = known.has(path) ? undefined : files.find((one) => one.path === path);
    if (file) known.set(path, new FilePatch(file));
    return known.get(path);
  };
}
