// Pages share the host's root with the API, which wins. So every page is also served under a prefix.

import { routeGroups, routes } from "@forgeline/contract";
import type { Target } from "./target.ts";

const pagePrefix = "/-";

/** What the server takes beside the contract's operations. */
const serverPath =
  /^\/((docs|api\/(v3|graphql|uploads)|avatars\/\w)([/?#]|$)|(healthz|readyz|metrics|graphql)([?#]|$)|(archives|downloads)\/)/;
/** Pages that an account or its repository would otherwise hide behind. */
const sitePage = /^\/((logout|search)$|(login|settings)(\/|$))/;

const secondSegments = new Map<string, Set<string | undefined>>();

/** Judges by the first two segments, so the answer for a repository holds for all of its pages. */
export function isApiPath(path: string): boolean {
  const [, first = "", second] = /^\/([^/?#]*)(?:\/([^/?#]+))?/.exec(path) ?? [];
  if (serverPath.test(path)) return true;
  const group = routeGroups.get(`GET /${first}`);
  if (!group) return false;
  let taken = secondSegments.get(first);
  if (!taken) {
    const patterns = group.flatMap((id) => routes[id].routingPaths).filter((each) => each.startsWith(`/${first}`));
    taken = new Set(patterns.map((pattern) => pattern.split("/")[2]?.replace(/^:.*/, ":")));
    secondSegments.set(first, taken);
  }
  return taken.has(second) || (second !== undefined && (taken.has(":") || /^\d+$/.test(second)));
}

/** The address of a page such as `/apps/ci` or `/orgs/acme/teams/core`. `path` is escaped already. */
export const pagePath = (path: string): string => (path !== "/" && isApiPath(path) ? pagePrefix + path : path);

/** A name that may hold slashes, such as a branch's or a file's, as part of a path. */
export const escapePath = (name: string): string => name.split("/").map(encodeURIComponent).join("/");

/** The page of a login, or of a repository's full name. Where it would be another page's too, `@` marks the account. */
export function accountPath(name: string): string {
  const path = `/${escapePath(name)}`;
  return isApiPath(path) || sitePage.test(path) ? `${pagePrefix}/@${path.slice(1)}` : path;
}

export const withoutAccountPrefix = (target: Target): Target => ({
  ...target,
  path: target.path.replace(`${pagePrefix}/@`, "/"),
});
