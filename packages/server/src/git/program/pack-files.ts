import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { type ObjectType, objectTypes } from "../format.ts";
import { type PackIndex, parseIndex } from "../packs/index-file.ts";
import type { PackEntry } from "../packs/tables.ts";
import { cachePack } from "./pack-cache.ts";
import { type GitOptions, runGit, streamGit } from "./run.ts";
import { lineBatches } from "./split-output.ts";
import { cacheBytesOf, packPath, type Workspace } from "./workspace.ts";

/** A pack that git has written in a workspace. It lasts as long as that does. */
export interface PackFile {
  name: string;
  /** Without an extension. */
  path: string;
  size: number;
  count: number;
  /** See `Pack`. */
  lastDrop?: number;
  /** In the order of the ids. */
  entry(index: number): PackEntry;
}

const idsPerWrite = 1000;

/** As input for git: one id on each line. */
export function* idLines({ count, entry }: PackIndex): Generator<string> {
  for (let start = 0; start < count; start += idsPerWrite) {
    const length = Math.min(idsPerWrite, count - start);
    yield Array.from({ length }, (_, index) => `${entry(start + index).sha.toString("hex")}\n`).join("");
  }
}

/** Lists the objects of a pack in the workspace, and keeps the pack in the cache. */
export async function readPackFile(workspace: Workspace, name: string): Promise<PackFile> {
  const path = packPath(workspace, name);
  const { count, entry } = parseIndex(await readFile(`${path}.idx`));
  // Arrays of numbers, as an object for each of a million entries would take over 100 MB.
  const [typeNumbers, sizes] = [new Uint8Array(count), new Float64Array(count)];
  let index = 0;
  const describe = ["cat-file", "--buffer", "--batch-check=%(objecttype) %(objectsize)"];
  for await (const lines of lineBatches(streamGit(workspace, describe, { input: idLines({ count, entry }) }))) {
    for (const line of lines) {
      const [type, size] = line.split(" ");
      typeNumbers[index] = objectTypes.indexOf(type as ObjectType);
      sizes[index++] = Number(size);
    }
  }
  if (index < count || sizes.includes(Number.NaN)) throw new Error(`Git cannot read all of the pack ${name}.`);
  cachePack(path, cacheBytesOf(workspace));
  return {
    name,
    path,
    size: (await stat(`${path}.pack`)).size,
    count,
    lastDrop: workspace.lastDrop,
    entry(at) {
      // Spreading the entry is far slower.
      const { sha, position, crc } = entry(at);
      return { sha, position, crc, type: objectTypes[typeNumbers[at] ?? 0] ?? "blob", size: sizes[at] ?? 0 };
    },
  };
}

/** Runs `git pack-objects` in the workspace. Undefined if the input names no object. */
export async function runPackObjects(
  workspace: Workspace,
  flags: string[],
  options: GitOptions,
): Promise<PackFile | undefined> {
  const command = ["pack-objects", "-q", "--non-empty", "--delta-base-offset", ...flags];
  const { output } = await runGit(workspace, [...command, join("objects", "pack", "pack")], options);
  const name = String(output).trim();
  return name ? readPackFile(workspace, name) : undefined;
}

/**
 * Packs the objects that `tips` lead to and `known` do not. The workspace must have all of those ids. Undefined if
 * there are no such objects.
 */
export function packObjects(
  workspace: Workspace,
  { tips, known = [] }: { tips: string[]; known?: string[] },
): Promise<PackFile | undefined> {
  const input = [...tips, ...known.map((sha) => `^${sha}`)].map((line) => `${line}\n`).join("");
  return runPackObjects(workspace, ["--revs"], { input });
}
