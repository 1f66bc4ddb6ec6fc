import type * as z from "zod";
import { UserError } from "../../platform/user-error.ts";
import type { TarEntry } from "./tarball.ts";

export const recordsPerFile = 100;

export const jsonEntry = (path: string, value: unknown): TarEntry => ({
  path,
  content: `${JSON.stringify(value, null, 2)}\n`,
});

export function parse<Output>(content: Buffer, schema: z.ZodType<Output>): Output {
  let value: unknown;
  try {
    value = JSON.parse(content.toString());
  } catch {
    throw new UserError("It is not JSON.");
  }
  const { data, error } = schema.safeParse(value);
  if (error)
    throw new UserError(
      error.issues
        .slice(0, 3)
        .map(({ path, message }) => `${path.join(".")}: ${message}`)
        .join("; "),
    );
  return data;
}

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
