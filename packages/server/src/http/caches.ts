import { LRUCache } from "lru-cache";
import type { Viewer } from "../domain/access/viewer.ts";
import type { Answer } from "./answer.ts";
import type { Prerendered } from "./json.ts";

/** Holds each value only for the version of the store that it was read from. */
class VersionedCache<Value> {
  readonly #entries: LRUCache<string, { version: number; value: Value }> | undefined;

  constructor(bytes: number, sizeOf: (value: Value) => number) {
    this.#entries = bounded(bytes, ({ value }) => sizeOf(value));
  }

  get(key: string, version: number): Value | undefined {
    const entry = this.#entries?.get(key);
    return entry?.version === version ? entry.value : undefined;
  }

  set(key: string, version: number, value: Value): void {
    this.#entries?.set(key, { version, value });
  }
}

const entryOverhead = 500;

function bounded<Value extends object>(
  bytes: number,
  sizeOf: (value: Value) => number,
): LRUCache<string, Value> | undefined {
  if (bytes === 0) return undefined;
  return new LRUCache({ maxSize: bytes, sizeCalculation: (value, key) => sizeOf(value) + key.length + entryOverhead });
}

export interface Caches {
  viewers: VersionedCache<Viewer>;
  answers: VersionedCache<Answer>;
  /** Outlives writes: an entry is used only while the row that it was made from is unchanged. */
  records: LRUCache<string, { row: object; json: Prerendered<unknown> }> | undefined;
}

export function createCaches(megabytes: number): Caches {
  const sixteenth = megabytes * 2 ** 16;
  return {
    viewers: new VersionedCache(sixteenth, () => 1000),
    answers: new VersionedCache(7 * sixteenth, ({ body }) => body?.length ?? 0),
    records: bounded(8 * sixteenth, ({ json }) => json.bytes.length),
  };
}
