import { execFile } from "node:child_process";
import { mkdir, mkdtemp, readdir, realpath, rm, writeFile } from "node:fs/promises";
import { join, sep } from "node:path";
import { promisify } from "node:util";

const downloadSeconds = 120;

/** act reads an action on the runner's machine, also for a job in a container, and would follow such a link there. */
async function removeOutwardLinks(root: string, folder = root): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) await removeOutwardLinks(root, path);
    if (!entry.isSymbolicLink()) continue;
    const target = await realpath(path).catch(() => "");
    if (!`${target}${sep}`.startsWith(root + sep)) await rm(path);
  }
}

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
