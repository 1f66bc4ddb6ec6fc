import { bodyOf, firstExample, type Operation } from "@forgeline/codegen";
import { contractOf, type RequestOptions, type World } from "@forgeline/server/test-support";
import { repoIds, usualToken } from "./callers.ts";
import { type FixtureContext, fromFixtures, type Overrides } from "./fixture.ts";

export interface ExampleRequest extends RequestOptions {
  line: string;
  path: string;
}

export interface ExampleOptions extends Partial<Pick<FixtureContext, "repo" | "kind" | "user" | "permissions">> {
  status?: string;
  /** Wins over the examples and the fixture. */
  params?: Overrides["params"];
}

export const arrangeHint =
  "If they name a record that story.yaml lacks, make it with `populate` or `arrange` in apps/contract-tests/src/fixtures/FAMILY.ts";

const arrangements = fromFixtures("arrange");

/** The request that an operation's examples describe, after its fixture has prepared the records that it needs. */
export async function exampleRequest(
  world: World,
  operation: Operation,
  options: ExampleOptions = {},
): Promise<ExampleRequest> {
  const { repo = "widgets", kind = "classic", user = "ada", permissions, status } = options;
  const media = bodyOf(operation)?.media;
  const example = media && firstExample(contractOf(world.dialect).document, media);
  const arrange = arrangements[`${operation.id}:${status}`] ?? arrangements[operation.id];
  const overrides = (await arrange?.({ world, repo, kind, user, permissions, example: Object(example) })) ?? {};

  const examples = (place: string): Record<string, string> =>
    Object.fromEntries(
      operation.parameters.flatMap((p) => (p.in === place && p.required ? [[p.name, String(p.example)]] : [])),
    );
  const target = repo === "vault" ? { repo, repository_id: repoIds.vault } : {};
  const params: Record<string, unknown> = { ...examples("path"), ...target, ...overrides.params, ...options.params };
  const query = new URLSearchParams({ ...examples("query"), ...overrides.query }).toString();
  const path =
    operation.path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(String(params[name]))) +
    (query && `?${query}`);
  return {
    line: `${operation.method.toUpperCase()} ${path}`,
    path,
    body: overrides.body ?? example,
    headers: overrides.headers,
    token: overrides.token ?? (await usualToken(world, operation)),
  };
}

export const namesRepo = ({ path }: Operation): boolean => /\{owner\}\/\{repo\}|^\/repositories\/\{/.test(path);
