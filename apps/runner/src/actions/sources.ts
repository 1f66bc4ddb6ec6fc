import { realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Schemas } from "@forgeline/client";
import { messageOf, RunnerError } from "../errors.ts";
import type { ActionSources, PrepareOptions } from "./options.ts";
import { downloadTarball } from "./tarball.ts";
import { type ActionName, isCheckout } from "./uses.ts";

type OnServer = Schemas["JobAction"];

/** An action's repository on disk. `origin` is for the job's log. */
export interface Source {
  folder: string;
  origin: string;
  isDownloaded?: boolean;
}

const github = "https://github.com";
/** The build copies this folder next to the bundle. */
const builtInCheckout = (): Source => ({
  folder: fileURLToPath(new URL("checkout-action", import.meta.url)),
  origin: "the runner's own checkout",
});

const isFolder = async (path: string): Promise<boolean> =>
  (await stat(path).catch(() => undefined))?.isDirectory() ?? false;

export async function assertActionsDir({ actionsDir }: ActionSources): Promise<void> {
  if (actionsDir !== undefined && !(await isFolder(actionsDir)))
    throw new RunnerError(`--actions-dir must be a folder, and ${actionsDir} is none.`);
}

async function fromFolder({ repository, ref }: ActionName, actionsDir: string): Promise<Source | undefined> {
  const lowerCase = repository.toLowerCase();
  for (const name of [`${repository}@${ref}`, `${lowerCase}@${ref}`, repository, lowerCase]) {
    const path = join(actionsDir, name);
    if (await isFolder(path)) return { folder: await realpath(path), origin: `${name} in the runner's --actions-dir` };
  }
  return undefined;
}

async function download(
  url: string,
  origin: string,
  name: ActionName,
  options: PrepareOptions,
): Promise<Source | undefined> {
  try {
    const folder = await downloadTarball(url, options);
    return folder ? { folder, origin, isDownloaded: true } : undefined;
  } catch (error) {
    throw new Error(`The action ${name.uses} could not be fetched from ${origin}: ${messageOf(error)}`);
  }
}

async function fromGithub(name: ActionName, options: PrepareOptions): Promise<Source | undefined> {
  const base = (options.githubUrl ?? github).replace(/\/+$/, "");
  const ref = name.ref.split("/").map(encodeURIComponent).join("/");
  try {
    const url = `${base}/${name.repository}/archive/${ref}.tar.gz`;
    return await download(url, new URL(base).host, name, { ...options, fetch: undefined });
  } catch (error) {
    if (!isCheckout(name) || options.signal.aborted) throw error;
    options.log(messageOf(error));
    return undefined;
  }
}

function notFound({ uses, repository, ref }: ActionName, { local_only }: OnServer, options: PrepareOptions): Error {
  const onGithub = options.allowGithubActions
    ? "GitHub has no public repository with that name and ref."
    : "To fetch it from GitHub, start the runner with --allow-github-actions.";
  return new Error(
    [
      `The action ${uses} was not found.`,
      local_only ? "Its owner is an account on this server, so it is never fetched from GitHub." : onGithub,
      `To use a copy on the runner's machine, put it in DIR/${repository}@${ref} and start the runner with --actions-dir DIR.`,
      `To use it from this server, push it to ${repository} with the tag, branch or full commit SHA ${ref}.`,
      "A private repository must share its actions through actions/permissions/access.",
    ].join("\n"),
  );
}

export async function findSource(name: ActionName, onServer: OnServer, options: PrepareOptions): Promise<Source> {
  const local = options.actionsDir && (await fromFolder(name, options.actionsDir));
  if (local) return local;
  const { commit, local_only } = onServer;
  if (commit) {
    const source = await download(commit.tarball_url, `this server, at ${commit.sha}`, name, options);
    if (source) return source;
  } else if (options.allowGithubActions && !local_only) {
    const source = await fromGithub(name, options);
    if (source) return source;
  }
  if (isCheckout(name)) return builtInCheckout();
  throw notFound(name, onServer, options);
}
