import assert from "node:assert/strict";
import { mkdtemp, rm, truncate, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { mebibyte } from "../memory.ts";
import { assertNames, run, type TrialContext, type Trials } from "./trial.ts";

const maxObject = 100 * mebibyte;

/** Pushes a commit with what `fill` writes into a folder, to an empty repository. */
export async function pushFolder(
  { server, folder }: TrialContext,
  name: string,
  compression: 0 | 1,
  fill: (clone: string) => Promise<void>,
): ReturnType<typeof run> {
  const clone = await mkdtemp(join(folder, "clone-"));
  await fill(clone);
  const config = ["user.name=Ada", "user.email=ada@example.com", `pack.compression=${compression}`, "pack.window=0"];
  const git = (...args: string[]): ReturnType<typeof run> =>
    run(["git", ...config.flatMap((pair) => ["-c", pair]), ...args], clone);
  for (const step of ["init", "add .", "commit -m Add"]) assert(!(await git(...step.split(" "))).failed);
  const remote = `${server.url.replace("//", "//ada:ada-admin@")}/acme/${name}.git`;
  const outcome = await git("push", remote, "HEAD:refs/heads/main");
  await rm(clone, { recursive: true });
  return outcome;
}

/** Pushes a commit with files of these sizes to a new repository. Uncompressed, its pack is as large as they are. */
async function push(context: TrialContext, name: string, sizes: number[], compression: 0 | 1): ReturnType<typeof run> {
  assert.equal((await context.server.send("POST /orgs/acme/repos", { name })).status, 201);
  return pushFolder(context, name, compression, async (clone) => {
    for (const [index, size] of sizes.entries()) {
      await writeFile(join(clone, `${index}.bin`), `${context.seed} ${index}`);
      await truncate(join(clone, `${index}.bin`), size);
    }
  });
}

const filesOf = (total: number): number[] =>
  Array.from({ length: Math.ceil(total / maxObject) }, (_, index) => Math.min(maxObject, total - index * maxObject));

export function pushTrials(context: TrialContext): Trials {
  const { max_push_bytes: pack, max_push_unpacked_bytes: unpacked } = context.settings;
  async function refused(name: string, sizes: number[], compression: 0 | 1, limit: number): Promise<void> {
    const { failed, output } = await push(context, name, sizes, compression);
    assert(failed);
    assertNames(output, `${limit} bytes`);
  }
  return {
    async "the largest push, with the largest blobs"() {
      const { failed, output } = await push(context, "largest", filesOf(Math.floor(pack * 0.999)), 0);
      assert(!failed, output);
    },
    "a pack just larger": () => refused("pack", filesOf(pack), 0, pack),
    "a push that unpacks to just too much": () => refused("unpacked", filesOf(unpacked), 1, unpacked),
    ...(!context.quick && { "a blob one byte larger": () => refused("blob", [maxObject + 1], 1, maxObject) }),
  };
}
