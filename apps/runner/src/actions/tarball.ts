import { execFile } from "node:child_process";
import { mkdir, mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { removeOutwardLinks } from "./confinement.ts";
import type { PrepareOptions } from "./options.ts";

const downloadSeconds = 120;

/** Unpacks a repository's archive into a new folder in `folder`. Sends no credential. Undefined for a 404. */
export async function downloadTarball(
  url: string,
  { folder: parent, signal, fetch = globalThis.fetch }: Pick<PrepareOptions, "folder" | "signal" | "fetch">,
): Promise<string | undefined> {
  // A timer of our own, as the collector can take a time-out signal that only another signal refers to.
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(new Error(`it took over ${downloadSeconds} s`)), downloadSeconds * 1000);
  try {
    return await unpack(
      await fetch(new Request(url, { signal: AbortSignal.any([signal, late.signal]) })),
      parent,
      signal,
    );
  } finally {
    clearTimeout(timer);
  }
}

async function unpack(response: Response, parent: string, signal: AbortSignal): Promise<string | undefined> {
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    if (response.status === 404) return undefined;
    throw new Error(`the download answered ${response.status}`);
  }
  await mkdir(parent, { recursive: true });
  const folder = await realpath(await mkdtemp(join(parent, "action-")));
  const file = `${folder}.tar.gz`;
  await writeFile(file, response.body);
  const args = ["-xzf", file, "-C", folder, "--strip-components=1", "--no-same-owner"];
  await promisify(execFile)("tar", args, { signal, env: { PATH: process.env.PATH } });
  await rm(file);
  await removeOutwardLinks(folder);
  return folder;
}
