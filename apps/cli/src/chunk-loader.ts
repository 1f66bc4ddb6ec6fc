import type { Script } from "node:vm";

// Importing these would load the parts of them that Node otherwise leaves until they are used.
const { hash } = process.getBuiltinModule("node:crypto");
const { existsSync, readFileSync, writeFileSync } = process.getBuiltinModule("node:fs");
const { createRequire } = process.getBuiltinModule("node:module");
const { join } = process.getBuiltinModule("node:path");
const vm = process.getBuiltinModule("node:vm");

export interface Chunk {
  exports: unknown;
  script: Script;
  codeFile: string;
}

/**
 * Runs the bundle's CommonJS chunks from the bytecode that the build has saved, since compiling them is two fifths of a
 * start. Node 20 cannot do that itself. A chunk without such a file is compiled as usual.
 */
export class ChunkLoader {
  readonly chunks = new Map<string, Chunk>();
  readonly #folder: string;
  readonly #requirePackage: NodeJS.Require;

  constructor(folder: string) {
    this.#folder = folder;
    this.#requirePackage = createRequire(join(folder, "cli.mjs"));
  }

  readonly require = (name: string): unknown =>
    name.startsWith("./") ? (this.chunks.get(name) ?? this.#load(name)).exports : this.#requirePackage(name);

  /** With every function that has run so far. */
  saveCode(): void {
    for (const { script, codeFile } of this.chunks.values()) writeFileSync(codeFile, script.createCachedData());
  }

  #load(name: string): Chunk {
    const file = join(this.#folder, name);
    const source = readFileSync(file);
    // V8 would take the bytecode of any source of the same length, or that of another kind of processor.
    const key = hash("sha256", [process.version, process.platform, process.arch, hash("sha256", source)].join());
    const codeFile = join(this.#folder, `code-${key.slice(0, 20)}.bin`);
    const script = new vm.Script(`(function (exports, require, module, __filename) {${source}\n})`, {
      // The bytecode holds it, and must not hold a path of the machine that built it.
      filename: `forgeline/dist/${name.slice(2)}`,
      cachedData: existsSync(codeFile) ? readFileSync(codeFile) : undefined,
    });
    const chunk = { exports: {}, script, codeFile };
    // Before it runs, as chunks may require each other.
    this.chunks.set(name, chunk);
    try {
      script.runInThisContext()(chunk.exports, this.require, chunk, file);
    } catch (error) {
      this.chunks.delete(name);
      throw error;
    }
    return chunk;
  }
}
