import { addBranch } from "./merges.ts";
import type { Result, World } from "./world.ts";

export interface PullOptions {
  /** The base, as in `/repos/acme/widgets`. */
  repo?: string;
  /** The head's repository, if that is a fork: see `forkFor`. */
  from?: string;
  branch?: string;
  /** The file that the branch writes. By default it is named after the branch. */
  path?: string;
  text?: string;
  /** Pushes and opens. */
  token?: string;
  /** More of the request's body, such as `draft` or `base`. */
  body?: object;
}

/** Forks a repository for a user, and returns the fork's path. */
export async function forkFor(world: World, login: string, repo = "/repos/acme/widgets"): Promise<string> {
  return `/repos/${(await world.must(`POST ${repo}/forks`, { token: login, body: {} })).full_name}`;
}

/** Makes a branch from main with one commit, and opens a pull request. `world.runJobs()` makes its test merge. */
export async function addPull(world: World, options: PullOptions = {}): Promise<Result["body"]> {
  const { repo = "/repos/acme/widgets", from = repo, branch = "topic", text, token = "bo", body } = options;
  const { path = `${branch}.txt` } = options;
  await addBranch(world, from, branch, path, text, token);
  const head = `${from.split("/")[2]}:${branch}`;
  return world.must(`POST ${repo}/pulls`, { token, body: { title: `Write ${path}`, head, base: "main", ...body } });
}
