import { origin } from "@forgeline/server/test-support";
import type { Visit } from "@forgeline/server/test-support/pages";
import type { Link } from "./collect.ts";
import { describe, isOurs, isPage, kindOf, type Person, routeOf, whyDead } from "./follow.ts";

export interface Crawl {
  faults: string[];
  /** One for each address that answered. */
  opened: Link[];
  /** Their routes, before and after any redirect. */
  reached: Set<string | undefined>;
}

interface Plan {
  /** These must work. */
  start: Link[];
  /** From the API's answers to an insider, so they may be closed to this person. */
  known: Link[];
  /** One more check of each answer. */
  inspect?(visit: Visit): string | undefined;
}

/** The reference is built apart from the server, and has its own tests. */
const isReference = ({ url }: Link): boolean => /^\/(docs\/|openapi\.json)/.test(url.pathname);

/** Follows one link of each kind that the pages show this person. */
export async function crawl(person: Person, { start, known, inspect }: Plan): Promise<Crawl> {
  const result: Crawl = { faults: [], opened: [], reached: new Set() };
  const visits = new Map<string, Visit>();
  const mayBeClosed = new Set(known);
  // A map's iterator also yields what is added meanwhile.
  const queue = new Map(start.map((link) => [link.url.href, link]));
  function add(link: Link): void {
    if (!isOurs(link) || isReference(link)) return;
    const kind = `${mayBeClosed.has(link)} ${kindOf(link)}`;
    if (!queue.has(kind)) queue.set(kind, link);
  }
  known.forEach(add);
  for (const link of queue.values()) {
    const address = link.url.pathname + link.url.search;
    const isNew = !visits.has(address);
    const visit = visits.get(address) ?? (await person.browser.get(link.url.href));
    visits.set(address, visit);
    const fault = (mayBeClosed.has(link) ? undefined : whyDead(link, visit)) ?? (isNew ? inspect?.(visit) : undefined);
    if (fault) result.faults.push(describe(link, person, fault));
    if (!isNew || visit.status !== 200) continue;
    result.opened.push(link);
    result.reached.add(routeOf(address)).add(routeOf(visit.path));
    if (!isPage(visit)) continue;
    for (const target of new Set([...visit.links, ...visit.resources]))
      add({ url: new URL(target, origin + visit.path), key: "link", source: visit.path });
  }
  return result;
}
