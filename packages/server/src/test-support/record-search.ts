import type { Result, World } from "./world.ts";

/** For tests that search more often than the rate limit allows. */
export const manySearches = { limits: { primary: { search: 1000, search_anonymous: 1000 } } };

interface Options {
  token?: string;
  headers?: Record<string, string>;
  query?: Record<string, string>;
}

/** Searches one kind of record, as ada unless a token is given. An empty token is none. */
export function searcherFor(world: World, kind: string, nameOf: (item: Result["body"]) => unknown) {
  const ask = (q: string, { token = "ada", headers, query }: Options = {}): Promise<Result> =>
    world.request(`GET /search/${kind}?${new URLSearchParams({ q, ...query })}`, { token, headers });
  async function find(q: string, options?: Options): Promise<unknown[]> {
    const { status, text, body } = await ask(q, options);
    if (status !== 200 || body.total_count !== body.items.length) throw new Error(`${q} answered ${status}: ${text}`);
    return body.items.map(nameOf);
  }
  /** What each query finds, in the shape of `expected`, so that one comparison shows every difference. */
  async function findEach(expected: Record<string, unknown>, options?: Options): Promise<Record<string, unknown[]>> {
    const found: Record<string, unknown[]> = {};
    for (const q of Object.keys(expected)) found[q] = await find(q, options);
    return found;
  }
  return { ask, find, findEach };
}
