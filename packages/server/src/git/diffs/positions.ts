/** A line of a file's patch that a comment can be on. */
export interface PatchLine {
  /** The line under the first hunk header is 1, and later headers count too. */
  position: number;
  /** Its number in the old file. Null if it was added. */
  before: number | null;
  /** Its number in the new file. Null if it was removed. */
  after: number | null;
}

/** `patch` starts at its first hunk header. */
export function patchLines(patch: string): PatchLine[] {
  const lines: PatchLine[] = [];
  let [before, after] = [0, 0];
  for (const [position, text] of patch.split("\n").entries()) {
    const header = /^@@ -(\d+)(?:,\d+)? \+(\d+)/.exec(text);
    if (header) [before, after] = [Number(header[1]), Number(header[2])];
    else if (/^[-+ ]/.test(text))
      lines.push({ position, before: text[0] === "+" ? null : before++, after: text[0] === "-" ? null : after++ });
  }
  return lines;
}
