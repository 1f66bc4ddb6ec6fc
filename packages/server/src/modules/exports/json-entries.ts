import type { TarEntry } from "./tarball.ts";

export const recordsPerFile = 100;

export const jsonEntry = (path: string, value: unknown): TarEntry => ({
  path,
  content: `${JSON.stringify(value, null, 2)}\n`,
});

/** A record with the key by which its list is paged. */
export type Positioned<Record> = Record & { position: number };

export async function* pages(readAfter: (position: number) => Promise<Positioned<object>[]>): AsyncGenerator<object[]> {
  for (let rows = await readAfter(0); rows.length > 0; rows = await readAfter(rows.at(-1)?.position ?? 0)) {
    yield rows.map(({ position: _, ...record }) => record);
  }
}

/** A numbered file for each page of each list. */
export async function* listEntries(
  folder: string,
  lists: Record<string, AsyncIterable<object[]>>,
): AsyncGenerator<TarEntry> {
  for (const [name, list] of Object.entries(lists)) {
    let count = 0;
    for await (const records of list)
      if (records.length > 0) yield jsonEntry(`${folder}/${name}-${String(++count).padStart(6, "0")}.json`, records);
  }
}
