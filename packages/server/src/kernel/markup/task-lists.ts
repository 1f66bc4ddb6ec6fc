import { createHash } from "node:crypto";

export const docIdOf = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 8);

/** Names a task by its line, counted from 0, in one version of a text. */
export const taskKey = (docId: string, line: number): string => `${docId}:${line}`;

/** The text with one box ticked or cleared, and all else as it was. Gives nothing if the key is of another text. */
export function toggleTask(text: string, key: string): string | undefined {
  const at = Number(key.split(":")[1]);
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const line = lines[at];
  if (line === undefined || key !== taskKey(docIdOf(text), at)) return undefined;
  const toggled = line.replace(/\[[ xX]\]/, (box) => (box === "[ ]" ? "[x]" : "[ ]"));
  return lines.with(at, toggled).join("");
}
