import type { WorkerTask } from "../../platform/worker-thread.ts";
import type { SecretType } from "./patterns.ts";
import { type Match, matchesIn } from "./rules.ts";

/** Lines and columns count from 1. The end is just after the secret. */
export interface Secret {
  type: SecretType;
  value: string;
  start_line: number;
  end_line: number;
  start_column: number;
  end_column: number;
}

declare module "../../platform/worker-thread.ts" {
  interface WorkerTasks {
    "find-secrets": {
      input: { files: { name: string; bytes: Uint8Array }[]; types: SecretType[]; maxPerFile: number };
      /** For each file, every secret once, where it first appears. */
      output: Secret[][];
    };
  }
}

/** The rules see a long text in pieces, which bounds what backtracking can cost. No secret is longer than the overlap. */
const piece = { length: 128 * 1024, overlap: 16 * 1024 };

/**
 * A binary file is read as text too, as a database or an archive may hold a token as it is. One file may mix encodings:
 * PowerShell appends UTF-16 to any file, and other shells append UTF-8.
 */
function readingsOf(bytes: Uint8Array): string[] {
  const [first, second, third, fourth] = bytes;
  const isLittleEndian = first === 0xff && second === 0xfe && (third !== 0 || fourth !== 0);
  const marked = isLittleEndian ? "utf-16le" : first === 0xfe && second === 0xff ? "utf-16be" : undefined;
  const text = new TextDecoder().decode(bytes);
  if (marked) return [new TextDecoder(marked).decode(bytes), text];
  // In UTF-16 and UTF-32, ASCII is padded with zeros.
  return /(?:[!-~]\0{1,3}){16}/.test(text) ? [text, text.replaceAll("\0", "")] : [text];
}

/** `matches` are in the order of the text. */
function located(text: string, matches: Match[]): Secret[] {
  let [line, lineStart, lineEnd] = [1, 0, text.indexOf("\n")];
  return matches.map(({ type, index, text: value }) => {
    for (; lineEnd >= 0 && lineEnd < index; line++)
      [lineStart, lineEnd] = [lineEnd + 1, text.indexOf("\n", lineEnd + 1)];
    const [lines, start_column] = [value.split("\n"), index - lineStart + 1];
    const end_column = (lines.length > 1 ? 1 : start_column) + (lines.at(-1) ?? "").length;
    return { type, value, start_line: line, end_line: line + lines.length - 1, start_column, end_column };
  });
}

async function secretsIn(name: string, text: string, types: SecretType[], max: number): Promise<Secret[]> {
  const first = new Map<string, Match>();
  for (let start = 0; start < text.length && first.size < max; start += piece.length) {
    // With the character before it, as a token must not continue a word.
    const from = Math.max(0, start - 1);
    const end = start + piece.length + piece.overlap;
    for (const match of await matchesIn(text.slice(from, end), name)) {
      const index = from + match.index;
      // One that touches an end of the piece may be a part of something longer.
      const isWhole = index >= start && index + match.text.length < end && match.text.length <= piece.overlap;
      if (isWhole && types.includes(match.type) && !first.has(match.text)) first.set(match.text, { ...match, index });
    }
  }
  return located(text, [...first.values()].sort((a, b) => a.index - b.index).slice(0, max));
}

export const task: WorkerTask<"find-secrets"> = async ({ files, types, maxPerFile }) => {
  const found: Secret[][] = [];
  for (const { name, bytes } of files) {
    const first = new Map<string, Secret>();
    for (const text of readingsOf(bytes)) {
      for (const secret of await secretsIn(name, text.replaceAll("\r\n", "\n"), types, maxPerFile))
        if (!first.has(secret.value)) first.set(secret.value, secret);
    }
    found.push([...first.values()].slice(0, maxPerFile));
  }
  return found;
};
