import { stagePack } from "../packs/stage.ts";
import type { Pack } from "../packs/tables.ts";
import { maxChain, usualDepth } from "../program/index-pack.ts";
import { runPackObjects } from "../program/pack-files.ts";
import type { Workspace } from "../program/workspace.ts";
import type { ObjectList } from "./object-list.ts";
import { walkObjects } from "./walk.ts";

export interface RepackOptions {
  /** Takes only the objects with a mark, or only those without. */
  marked?: boolean;
  /** For loose objects. The workspace has them in a pack whose lack of deltas and compression git would otherwise keep. */
  fromScratch?: boolean;
}

/** Requests come first, so it takes one processor and bounded memory. */
const config = { "pack.threads": 1, "pack.windowMemory": "64m", "pack.deltaCacheSize": "32m" };

/** Stages one pack of the objects on the lists, which the workspace must have. Undefined if there are none. */
export async function repack(
  workspace: Workspace,
  lists: ObjectList[],
  { marked, fromScratch }: RepackOptions = {},
): Promise<Pack | undefined> {
  function* commits(): Generator<string> {
    for (const list of lists) yield* list.lines({ marked, types: ["commit"] });
  }
  // Git finds good deltas by the objects' paths and order. It skips an id that it was given before.
  async function* input(): AsyncGenerator<Buffer | string> {
    for await (const batch of walkObjects(workspace, commits(), { parents: false })) {
      const chosen = batch.filter(({ sha }) => lists.some((list) => list.has(sha, { marked })));
      yield Buffer.from(chosen.map(({ sha, name }) => `${sha.toString("hex")} ${name}\n`).join(""), "latin1");
    }
    for (const list of lists) yield* list.lines({ marked });
  }
  // As cheap to read as a pushed pack must be. A link of a chain makes a delta and an object.
  const largest = lists.reduce((size, list) => Math.max(size, list.largest), 1);
  const depth = Math.max(0, Math.min(usualDepth, Math.floor(maxChain.bytes / (2 * largest)) - 1));
  const flags = [`--depth=${depth}`, ...(fromScratch ? ["--no-reuse-object"] : [])];
  const file = await runPackObjects(workspace, flags, { input: input(), config });
  return file && stagePack(workspace, file);
}
