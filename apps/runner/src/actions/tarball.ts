import { execFile } from "node:child_process";
import { mkdir, mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { removeOutwardLinks } from "./confinement.ts";

const downloadSeconds = 120;

/** Unpacks a repository's archive into a new folder in `parent`. Sends no credential. Undefined for a 404. */
export async function downloadTarball(url: string, parent: string, signal: AbortSignal): Promise<string | undefined> {
  const response = await fetch(url, { signal: AbortSignal.any([signal, AbortSignal.timeout(downloadSeconds * 1000)]) });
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
