// What must hold for a link, for one who may see its page and for one who may not.
import { origin } from "@forgeline/server/test-support";
import { matchPage } from "@forgeline/server/test-support/page-routes";
import type { Visit, Visitor } from "@forgeline/server/test-support/pages";
import { secret } from "../outsiders.ts";
import type { Link } from "./collect.ts";

export interface Person {
  name: string;
  browser: Visitor;
}

export const isOurs = ({ url }: Link): boolean => url.origin === origin;
export const isPage = ({ headers }: Visit): boolean => /^text\/html/.test(headers.get("content-type") ?? "");
export const routeOf = (address: string | URL): string | undefined =>
  matchPage("GET", new URL(address, origin).pathname)?.route.path;

/** Links of one kind go to the same route, public or private, with the same parameters and sort of fragment. */
export function kindOf({ url }: Link): string {
  const { pathname, searchParams, hash } = url;
  const ending = /\.(diff|patch|svg|zip|gz)$/.exec(pathname)?.[0];
  const route = /^\/(-\/(raw|tarball|zipball)|avatars\/\w)\//.exec(pathname)?.[0] ?? routeOf(url);
  const fragment = /^#(L|[a-z_-]+[-r])?/.exec(hash)?.[0];
  return [
    route ?? pathname.replace(/\d+/g, ""),
    ending,
    secret.test(pathname),
    [...searchParams.keys()],
    fragment,
  ].join(" ");
}

export const describe = ({ url, key, source }: Link, { name }: Pick<Person, "name">, fault: string): string =>
  `${url.href.replace(origin, "")} (${key} of ${source}), for ${name}: ${fault}`;

/** The `blob_url` of a secret's location is an operation, as on GitHub. */
export const isSecretsBlob = (url: URL): boolean => url.pathname.includes("/git/blobs/");

/** Why the link did not work. */
export function whyDead({ url, key }: Link, visit: Visit): string | undefined {
  const type = visit.headers.get("content-type") ?? "";
  if (visit.status !== 200) return `answers ${visit.status}`;
  if (isSecretsBlob(url)) return undefined;
  if (/html(_url)?$|^(blob|permalink)_url$/.test(key) && !isPage(visit)) return `is no page, but ${type}`;
  if (/avatar|badge/.test(key) && !type.startsWith("image/")) return `is no image, but ${type}`;
  if (type.startsWith("application/json") && !visit.headers.has("content-disposition")) return "leads into the API";
  if (url.hash && !visit.ids.includes(decodeURIComponent(url.hash.slice(1)))) return "its page lacks the fragment";
  return undefined;
}

const aroundSecret = new RegExp(`.{0,80}(${secret.source}).{0,40}`, "i");

/** What an answer gives away. */
export function leakIn({ headers, html }: Visit): string | undefined {
  const whole = `${JSON.stringify([...headers])} ${html}`;
  return secret.test(whole) ? `shows ${aroundSecret.exec(whole)?.[0]}` : undefined;
}

/** What an outsider learns from an insider's link. */
export async function leakAt({ url }: Link, { browser }: Person): Promise<string | undefined> {
  const address = new URL(url);
  // A signed link is meant to work for whoever is given it.
  address.searchParams.delete("token");
  const visit = await browser.get(address.href);
  if (!secret.test(address.pathname)) return leakIn(visit);
  const absent = await browser.get(address.href.replace(secret, "absent"));
  if (visit.status !== 404) return `answers ${visit.status}, not 404`;
  return visit.html === absent.html ? leakIn(visit) : "differs from an absent page";
}
