// act reads an action on the runner's machine, also for a job in a container, and follows links and paths wherever they
// lead. So nothing in a downloaded repository may lead out of it.

import { readdir, realpath, rm, stat } from "node:fs/promises";
import { dirname, join, posix, relative, sep } from "node:path";
import { type Definition, definitionFiles, readDefinition } from "./definition.ts";

async function* filesIn(folder: string): AsyncGenerator<{ path: string; name: string; isLink: boolean }> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) yield* filesIn(path);
    else yield { path, name: entry.name, isLink: entry.isSymbolicLink() };
  }
}

export async function removeOutwardLinks(root: string): Promise<void> {
  for await (const { path, isLink } of filesIn(root)) {
    if (!isLink) continue;
    const target = await realpath(path).catch(() => "");
    if (!`${target}${sep}`.startsWith(root + sep)) await rm(path);
  }
}

/** `path` is the action's folder in its repository. */
export const hasOutwardImage = (path: string, { image = "" }: Definition): boolean =>
  posix.join(path, image).startsWith("../");

/** For the repository's other actions, which an `action.yml` that a step writes could use. */
export async function removeOutwardImages(root: string): Promise<void> {
  const linksToFolders: string[] = [];
  let climbs = false;
  for await (const { path, name, isLink } of filesIn(root)) {
    if (isLink && (await stat(path).catch(() => undefined))?.isDirectory()) linksToFolders.push(path);
    else if (definitionFiles.includes(name.toLowerCase())) {
      const definition = await readDefinition(dirname(path), name, [name]).catch(() => undefined);
      if (!definition || hasOutwardImage(relative(root, dirname(path)), definition)) await rm(path);
      else climbs ||= hasOutwardImage("", definition);
    }
  }
  // Through such a link, `..` starts from another depth.
  if (climbs) for (const link of linksToFolders) await rm(link);
}
