import type { Result, World } from "./world.ts";

/** The status of a request, which ada sends unless another token is named. */
export const statusOf = async (world: World, line: string, token = "ada", body?: unknown): Promise<number> =>
  (await world.request(line, { token, body })).status;

/** The URL that the `Link` header gives for a relation such as `next`. */
export const linkOf = ({ headers }: Result, relation: string): string | undefined =>
  new RegExp(`<([^>]+)>; rel="${relation}"`).exec(headers.get("link") ?? "")?.[1];
