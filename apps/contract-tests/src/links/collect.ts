// Finds the links in the API's answers.
import type { Operation } from "@forgeline/codegen";
import { contractOf, graphql, origin, type World } from "@forgeline/server/test-support";
import { getNamedType, isRequiredArgument } from "graphql";
import { fieldsOf, nodeTypes } from "../graphql/selections.ts";

export interface Link {
  url: URL;
  /** The field that held it, or `link` for one on a page. */
  key: string;
  /** The operation or page that gave it. */
  source: string;
}

/** `html` is in `_links`. */
const linkKey = /^html$|(^|_)(html|avatar|download|badge|blob|raw|diff|patch|permalink)_url$/;

/** Every text in a value, with the nearest key but `href`. */
export function textsIn(value: unknown, key = ""): [key: string, text: string][] {
  if (typeof value === "string") return [[key, value]];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([name, inner]) => textsIn(inner, name === "href" ? key : name));
}

/** A URL template is followed without its optional parts. */
const linkTo = (text: string, key: string, source: string): Link => ({
  url: new URL(text.replace(/\{[/?][^}]*\}/g, "")),
  key,
  source,
});

export const linksIn = (body: unknown, source: string): Link[] =>
  textsIn(body).flatMap(([key, text]) => (linkKey.test(key) && text ? [linkTo(text, key, source)] : []));

/** Whether the contract lets an answer hold a link. An object of any shape may. */
export function mayLink({ responses }: Operation): boolean {
  const seen = new Set<unknown>();
  function holdsLink(node: unknown): boolean {
    if (typeof node !== "object" || node === null || seen.has(node)) return false;
    seen.add(node);
    return Object.entries(node).some(([key, inner]) => {
      if (linkKey.test(key) || (key === "additionalProperties" && inner === true)) return true;
      return holdsLink(key === "$ref" ? resolve(String(inner)) : inner);
    });
  }
  return Object.entries(responses).some(([status, response]) => Number(status) < 300 && holdsLink(response));
}

const resolve = (ref: string): unknown =>
  ref
    .split("/")
    .slice(1)
    .reduce<unknown>((node, key) => Object(node)[key], contractOf("service").document);

/** These hold what a user entered. */
const enteredField = /^(details|homepage|mirror|target|website)Url$/;

/** The addresses that GraphQL gives for these records. */
export async function graphqlLinks(world: World, ids: string[]): Promise<Link[]> {
  const fragments = nodeTypes.flatMap((type) =>
    fieldsOf(type)
      .filter(({ name, args }) => !enteredField.test(name) && !args.some(isRequiredArgument))
      .filter((field) => getNamedType(field.type).name === "URI")
      .map(({ name }) => `... on ${type.name} { ${type.name}_${name}: ${name} }`),
  );
  const links: Link[] = [];
  for (let start = 0; start < ids.length; start += 100) {
    const query = `query ($ids: [ID!]!) { nodes(ids: $ids) { ${fragments.join(" ")} } }`;
    const { data } = await graphql(world, query, { variables: { ids: ids.slice(start, start + 100) } });
    for (const [key, text] of textsIn(data.nodes)) links.push({ url: new URL(text, origin), key, source: "GraphQL" });
  }
  return links;
}
