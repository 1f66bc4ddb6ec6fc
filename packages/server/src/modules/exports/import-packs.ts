import { attachPack } from "../../git/packs/repo-packs.ts";
import { stagePackWithin } from "../../git/packs/stage.ts";
import type { GitContext } from "../../git/program/context.ts";
import { countObjects } from "../../git/program/count-objects.ts";
import { indexPack } from "../../git/program/index-pack.ts";
import type { PackFile } from "../../git/program/pack-files.ts";
import { gitVersion } from "../../git/program/version.ts";
import { emptyWorkspace, type Workspace } from "../../git/program/workspace.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { UserError } from "../../platform/user-error.ts";
import { maxEntryBytes, strayObjects } from "./import-git.ts";

export const packFilePath = /^repositories\/([^/]+)\.git\/objects\/pack\/pack-[0-9a-f]{40}\.(pack|idx)$/;

/**
 * An archive's packs, one for each repository. Each waits on disk until its refs are known. Git reads nothing from the
 * store here, so it can run inside the import's transaction.
 */
export class ImportedPacks {
  readonly #context: GitContext;
  readonly #unpackedBytes: number;
  readonly #waiting = new Map<number, { workspace: Workspace; file?: PackFile }>();

  constructor(context: GitContext, unpackedBytes: number) {
    this.#context = context;
    this.#unpackedBytes = unpackedBytes;
  }

  /** Checks it as a push is checked. */
  async receive(repoId: number, bytes: AsyncIterable<Buffer>): Promise<void> {
    if (this.#waiting.has(repoId)) throw new UserError("A repository can have only one pack.");
    if (!(await gitVersion())) throw new UserError("A pack can be imported only with the git program. Install it.");
    const workspace = await emptyWorkspace(this.#context);
    this.#waiting.set(repoId, { workspace });
    const unpackedBytes = this.#unpackedBytes;
    const limits = { packBytes: Infinity, objects: Infinity, unpackedBytes, objectBytes: maxEntryBytes };
    this.#waiting.set(repoId, { workspace, file: await indexPack(workspace, bytes, limits) });
  }

  /** Gives the repository its pack. False if it has none. */
  async store(tx: WriteContext, repoId: number): Promise<boolean> {
    const file = this.#waiting.get(repoId)?.file;
    if (file) await attachPack(tx.db, repoId, await stagePackWithin(tx, file), tx.now);
    return file !== undefined;
  }

  /** A pack must hold just what `tips` lead to. */
  async assertExact(repoId: number, tips: string[]): Promise<void> {
    const { workspace, file } = this.#waiting.get(repoId) ?? {};
    if (workspace && file && file.count > (await countObjects(workspace, tips))) throw strayObjects();
  }

  async close(): Promise<void> {
    for (const { workspace } of this.#waiting.values()) await workspace.close();
  }
}
