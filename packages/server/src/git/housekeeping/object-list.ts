import type { Db } from "../../kernel/db.ts";
import { type ObjectType, objectTypes } from "../format.ts";
import { entryPages } from "../packs/entries.ts";
import type { Pack, PackEntry } from "../packs/tables.ts";

const idBytes = 20;
const idsPerWrite = 1000;

export interface ObjectFilter {
  marked?: boolean;
  types?: ObjectType[];
}

/** Objects in the order of their ids, each with a mark. It takes 22 bytes for each, where a `Set` would take 100. */
export class ObjectList {
  /** The size of the largest object. */
  largest = 0;
  markedCount = 0;
  #count = 0;
  readonly #ids: Buffer;
  readonly #types: Uint8Array;
  readonly #marks: Uint8Array;

  constructor(capacity: number) {
    this.#ids = Buffer.alloc(capacity * idBytes);
    this.#types = new Uint8Array(capacity);
    this.#marks = new Uint8Array(capacity);
  }

  get count(): number {
    return this.#count;
  }

  /** Its id must be higher than all before it. */
  append({ sha, type, size }: Pick<PackEntry, "sha" | "type" | "size">): void {
    sha.copy(this.#ids, this.#count * idBytes);
    this.#types[this.#count++] = objectTypes.indexOf(type);
    this.largest = Math.max(this.largest, size);
  }

  has(sha: Buffer, filter: ObjectFilter): boolean {
    const index = this.#indexOf(sha);
    return index >= 0 && this.#matches(index, filter);
  }

  /** Does nothing for an id that is not on the list. */
  mark(sha: Buffer): void {
    const index = this.#indexOf(sha);
    if (index < 0 || this.#marks[index]) return;
    this.#marks[index] = 1;
    this.markedCount++;
  }

  /** As input for git: one id on each line. */
  *lines(filter: ObjectFilter): Generator<string> {
    for (let start = 0; start < this.#count; start += idsPerWrite) {
      let text = "";
      for (let index = start; index < Math.min(this.#count, start + idsPerWrite); index++) {
        if (this.#matches(index, filter))
          text += `${this.#ids.toString("hex", index * idBytes, (index + 1) * idBytes)}\n`;
      }
      if (text) yield text;
    }
  }

  #matches(index: number, filter: ObjectFilter): boolean {
    if (filter.marked !== undefined && filter.marked !== (this.#marks[index] === 1)) return false;
    return filter.types?.includes(objectTypes[this.#types[index] ?? 0] ?? "blob") ?? true;
  }

  #indexOf(sha: Buffer): number {
    const head = sha.readUInt32BE(0);
    for (let low = 0, high = this.#count; low < high; ) {
      const middle = (low + high) >>> 1;
      const at = middle * idBytes;
      // The first bytes nearly always decide, and comparing numbers is far quicker.
      const order = head - this.#ids.readUInt32BE(at) || sha.compare(this.#ids, at, at + idBytes);
      if (order === 0) return middle;
      if (order > 0) low = middle + 1;
      else high = middle;
    }
    return -1;
  }
}

export async function listObjectsIn(db: Db, pack: Pack): Promise<ObjectList> {
  const list = new ObjectList(pack.object_count);
  for await (const page of entryPages(db, pack, ["type", "size"])) for (const entry of page) list.append(entry);
  return list;
}
