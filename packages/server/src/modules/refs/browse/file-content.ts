import { readObjectStart } from "../../../git/objects.ts";
import type { Db } from "../../../kernel/db.ts";

export type FileContent = { size: number } & (
  | { kind: "empty" | "binary" }
  | { kind: "lfs"; oid: string }
  | { kind: "text"; lines: string[]; isCut: boolean }
);

const limits = { bytes: 512 * 1024, lines: 5000 };
/** Git looks as far for a zero byte. */
const sniffedBytes = 8000;
const maxPointerBytes = 1024;

function encodingOf(bytes: Buffer): string {
  const mark = bytes.toString("hex", 0, 2);
  return mark === "fffe" ? "utf-16le" : mark === "feff" ? "utf-16be" : "utf-8";
}

/** The start of a file as people read it: without a byte order mark or carriage returns. */
export async function readFileContent(db: Db, repoId: number, sha: string): Promise<FileContent> {
  const { size, part } = await readObjectStart(db, repoId, sha, limits.bytes);
  const isPart = size > part.length;
  // As a stream, the decoder holds back a character that the limit cut in two.
  const text = new TextDecoder(encodingOf(part)).decode(part, { stream: isPart });
  if (text === "") return { kind: "empty", size };
  if (text.slice(0, sniffedBytes).includes("\0")) return { kind: "binary", size };

  if (size <= maxPointerBytes && text.startsWith("version https://git-lfs.github.com/spec/")) {
    const [, oid, bytes] = /^oid sha256:([0-9a-f]{64})\s+size (\d{1,15})\s*$/m.exec(text) ?? [];
    if (oid) return { kind: "lfs", oid, size: Number(bytes) };
  }
  const lines = text.replace(/\r?\n$/, "").split(/\r?\n/, limits.lines + 1);
  return { kind: "text", size, lines: lines.slice(0, limits.lines), isCut: isPart || lines.length > limits.lines };
}
