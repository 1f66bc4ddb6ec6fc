import type { World } from "./world.ts";

export const configurations = "/orgs/acme/code-security/configurations";

/** Makes a configuration of acme that sets secret scanning and the usual defaults, and returns its path. */
export async function configure(world: World, fields: object = {}, attachment?: object): Promise<string> {
  const body = { name: "Baseline", secret_scanning: "enabled", ...fields };
  const path = `${configurations}/${(await world.must(`POST ${configurations}`, { body })).id}`;
  if (attachment) await world.must(`POST ${path}/attach`, { body: attachment });
  return path;
}

/** The names of acme's repositories that have a feature on. */
export async function reposWith(world: World, feature = "secret_scanning"): Promise<string[]> {
  const repos: { name: string; security_and_analysis: Record<string, { status: string }> }[] = await world.must(
    "GET /orgs/acme/repos?sort=full_name",
  );
  return repos.filter((repo) => repo.security_and_analysis[feature]?.status === "enabled").map(({ name }) => name);
}

/** The status of each of a configuration's repositories, by name. */
export async function statusesIn(world: World, path: string, query = ""): Promise<Record<string, string>> {
  const items: { status: string; repository: { name: string } }[] = await world.must(
    `GET ${path}/repositories${query}`,
  );
  return Object.fromEntries(items.map(({ status, repository }) => [repository.name, status]));
}
