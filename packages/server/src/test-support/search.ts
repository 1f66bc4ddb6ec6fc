import type { RequestOptions, Result, World } from "./world.ts";

/** `more` is the rest of the query string, as in "&sort=indexed". */
export function search(world: World, q: string, options: RequestOptions = {}, more = ""): Promise<Result> {
  return world.request(`GET /search/code?${new URLSearchParams({ q })}${more}`, options);
}

export async function pathsFound(world: World, q: string, token?: string, more = ""): Promise<string[]> {
  const { status, text, body } = await search(world, q, { token }, more);
  if (status !== 200) throw new Error(`${q} answered ${status}: ${text}`);
  return body.items.map(({ path }: { path: string }) => path);
}

export const seedWith = (files: Record<string, string>): object => ({
  users: [{ login: "ada" }],
  repositories: [{ full_name: "ada/code", files }],
});
