import type { Db } from "../kernel/db.ts";
import { fewObjects } from "./copy.ts";
import { encodeTree, type GitObject, nameBytes, objectId, parseTree, type TreeEntry, treeMode } from "./format.ts";
import { readObject } from "./objects.ts";

type Three<Part> = [ancestor: Part, ours: Part, theirs: Part];

const isSame = (a?: TreeEntry, b?: TreeEntry): boolean => a?.sha === b?.sha && a?.mode === b?.mode;

/**
 * Merges trees without the git program, where no path was changed on both sides. Renames cannot matter then, so the
 * result is git's. The two commits must have a single merge base.
 */
export class SimpleMerge {
  /** The trees that it has made, by id. None is stored. */
  readonly made = new Map<string, GitObject>();
  readonly #db: Db;
  readonly #repoId: number;
  readonly #left = { ...fewObjects };

  constructor(db: Db, repoId: number) {
    this.#db = db;
    this.#repoId = repoId;
  }

  /** Undefined if git must decide, or if the work has grown too large. */
  async trees(...[ancestor, ours, theirs]: Three<string>): Promise<string | undefined> {
    if (ours === ancestor) return theirs;
    if (theirs === ancestor) return ours;
    if (this.#left.count-- <= 0) return undefined;
    const [old, left, right] = [await this.#read(ancestor), await this.#read(ours), await this.#read(theirs)];
    if (!old || !left || !right) return undefined;
    const entries: TreeEntry[] = [];
    for (const name of new Set([...old.keys(), ...left.keys(), ...right.keys()])) {
      const entry = await this.#entry(old.get(name), left.get(name), right.get(name));
      if (entry === "undecided") return undefined;
      if (entry) entries.push(entry);
    }
    const content = encodeTree(entries);
    this.#left.bytes -= content.length;
    if (entries.length === 0 || this.#left.bytes < 0) return undefined;
    const sha = objectId("tree", content);
    this.made.set(sha, { type: "tree", content });
    return sha;
  }

  async #entry(...[old, ours, theirs]: Three<TreeEntry | undefined>): Promise<TreeEntry | undefined | "undecided"> {
    if (isSame(old, ours)) return theirs;
    if (isSame(old, theirs)) return ours;
    if (old?.mode !== treeMode || ours?.mode !== treeMode || theirs?.mode !== treeMode) return "undecided";
    const sha = await this.trees(old.sha, ours.sha, theirs.sha);
    return sha ? { ...ours, sha } : "undecided";
  }

  /** Undefined for a large tree, and for an old one that has a name twice. */
  async #read(sha: string): Promise<Map<string, TreeEntry> | undefined> {
    const content = this.made.get(sha)?.content ?? (await readObject(this.#db, this.#repoId, sha));
    if (content.length > fewObjects.bytes) return undefined;
    const entries = parseTree(content);
    const byName = new Map(entries.map((entry) => [nameBytes(entry), entry]));
    return byName.size === entries.length ? byName : undefined;
  }
}
