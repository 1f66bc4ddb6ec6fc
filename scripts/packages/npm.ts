import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { binOf, checkout, run } from "./run.ts";

/** What a fresh clone would hold if all changes were committed. */
export async function cloneWorkingTree(clone: string): Promise<string> {
  const listing = await run(checkout, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of listing.split("\0").filter((name) => name && existsSync(join(checkout, name)))) {
    cpSync(join(checkout, file), join(clone, file));
  }
  await run(clone, "git", "init");
  await run(clone, "git", "add", "--all");
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  await run(clone, "git", ...author, "commit", "--no-verify", "--no-gpg-sign", "--message", "Copy the working tree");
  return clone;
}

export async function installInto(project: string, source: string): Promise<void> {
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
  await run(project, "npm", "install", "--no-audit", "--no-fund", source);
}

export async function lintTarball(tarball: string): Promise<void> {
  await run(checkout, binOf(checkout, "publint"), "run", tarball, "--strict");
  await run(checkout, binOf(checkout, "attw"), tarball, "--profile", "esm-only");
}
