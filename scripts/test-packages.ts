// Installs the packages as their users do, in empty folders outside the checkout, and uses them.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkClientProject, packClient } from "./packages/client.ts";
import { checkInstall, checkTestKit, packRoot } from "./packages/forgeline.ts";
import { cloneWorkingTree, installInto, lintTarball } from "./packages/npm.ts";

const scratch = mkdtempSync(join(tmpdir(), "forgeline-packages-"));

async function step<Output>(name: string, work: () => Promise<Output>): Promise<Output> {
  const start = performance.now();
  try {
    const output = await work();
    console.log(`ok    ${name} (${Math.round((performance.now() - start) / 1000)} s)`);
    return output;
  } catch (error) {
    console.error(`FAIL  ${name}\n`, error);
    throw error;
  }
}

async function fromTarballs(clone: string): Promise<void> {
  const project = join(scratch, "from-tarball");
  const tarball = await step("npm pack", () => packRoot(clone, scratch));
  await step("forgeline passes publint and attw", () => lintTarball(tarball));
  const client = await step("npm run pack:client", () => packClient(scratch));
  await step("@forgeline/client passes publint and attw", () => lintTarball(client));
  await step("npm install <tarball>", () => installInto(project, tarball));
  await step("the install from the tarball works", () => checkInstall(project));
  await step("a strict project compiles and runs a test with forgeline/testing", () => checkTestKit(project));
  await step("a strict project with only the client compiles, and pages through 250 repositories", () =>
    checkClientProject(join(scratch, "with-client"), client, project),
  );
}

async function fromGit(clone: string): Promise<void> {
  const project = join(scratch, "from-git");
  await step("npm install git+file://<clone>", () => installInto(project, `git+file://${clone}`));
  await step("the install from git works", () => checkInstall(project));
}

try {
  const clone = await cloneWorkingTree(join(scratch, "clone"));
  // Both run to their end, so that nothing still writes to the folder when it is removed.
  const outcomes = await Promise.allSettled([fromTarballs(clone), fromGit(clone)]);
  if (outcomes.some(({ status }) => status === "rejected")) process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
