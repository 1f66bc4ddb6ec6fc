import { readFile, stat } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { Invalid } from "../../../kernel/errors.ts";
import type { AssetEntry } from "./schema.ts";

export interface AssetContent {
  name: string;
  label: string | undefined;
  contentType: string;
  content: Buffer;
}

/** A seed's assets are held in memory until its transaction. */
export const maxSeededBytes: number = 64 * 2 ** 20;

function assertSize(field: string, size: number, limit: number): void {
  if (size === 0) throw new Invalid({ field, message: "An asset cannot be empty." });
  if (size > limit) throw new Invalid({ field, message: `It has ${size} bytes, and may have at most ${limit}.` });
}

export async function readLocalFile(file: string, folder: string | undefined, limit: number): Promise<Buffer> {
  const refuse = (cause: string): Invalid => new Invalid({ field: "file", message: cause });
  if (folder === undefined) throw refuse(`${file} cannot be read: this seed may not name local files.`);
  const path = resolve(folder, file);
  try {
    const stats = await stat(path);
    if (!stats.isFile()) throw refuse(`${path} is not a file.`);
    assertSize("file", stats.size, limit);
    return await readFile(path);
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    throw refuse(code === "ENOENT" ? `${path} does not exist.` : `${path} cannot be read: ${message}`);
  }
}

export async function readAsset(
  { name, label, content_type, text, file }: AssetEntry,
  folder: string | undefined,
  maxAssetBytes: number,
): Promise<AssetContent> {
  const limit = Math.min(maxSeededBytes, maxAssetBytes);
  if (file !== undefined && text === undefined) {
    const content = await readLocalFile(file, folder, limit);
    return { name: name ?? basename(file), label, contentType: content_type ?? "application/octet-stream", content };
  }
  if (text === undefined || file !== undefined)
    throw new Invalid({ message: "An asset needs either `text` or `file`." });
  if (name === undefined) throw new Invalid({ message: "An asset with `text` needs a `name`." });
  const content = Buffer.from(text);
  assertSize("text", content.length, limit);
  return { name, label, contentType: content_type ?? "text/plain", content };
}
