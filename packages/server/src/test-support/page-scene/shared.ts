import type { Job } from "@forgeline/client/runner";
import type { Visitor } from "../pages.ts";
import type { Result, World } from "../world.ts";

/** Paths or whole URLs, by a name. */
export type Addresses = Record<string, string>;

export interface Scene {
  world: World;
  /** What ada may see. */
  pages: Addresses;
  /** Addresses that answer with a file. */
  files: Addresses;
  /** It is in its second step. Its page is `pages.liveJob`. */
  job: Job;
}

export const [repo, orgSettings] = ["/acme/widgets", "/-/organizations/acme/settings"];

export const post = (world: World, path: string, body: unknown, token = "ada"): Promise<Result["body"]> =>
  world.must(`POST ${path}`, { body, token });

export async function linkOn(visitor: Visitor, address: string, part: string): Promise<string> {
  const { links, text } = await visitor.get(address);
  const link = links.find((each) => each.includes(part));
  if (!link) throw new Error(`${address} has no link with ${part}: ${text}`);
  return link;
}
