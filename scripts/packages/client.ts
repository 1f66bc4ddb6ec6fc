import assert from "node:assert/strict";
import { copyFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { installInto } from "./npm.ts";
import { binOf, checkout, run, withServer } from "./run.ts";

export async function packClient(destination: string): Promise<string> {
  const name = await run(checkout, "npm", "run", "--silent", "pack:client", "--", "--pack-destination", destination);
  return join(destination, name.trim());
}

/** Compiles and runs scripts/consumer against the server that `serverProject` has installed. */
export async function checkClientProject(project: string, tarball: string, serverProject: string): Promise<void> {
  await installInto(project, tarball);
  assert.deepEqual(readdirSync(join(project, "node_modules/@forgeline")), ["client"]);
  for (const file of ["tsconfig.json", "use-client.ts"]) {
    copyFileSync(join(checkout, "scripts/consumer", file), join(project, file));
  }
  await run(project, binOf(checkout, "tsc"));

  const names = Array.from({ length: 250 }, (_, index) => `ada/repo-${String(index).padStart(3, "0")}`);
  const seed = {
    users: [{ login: "ada" }],
    repositories: names.map((full_name) => ({ full_name, private: true })),
    tokens: [{ token: "ada-token", kind: "classic", user: "ada", scopes: ["repo"] }],
  };
  writeFileSync(join(project, "seed.json"), JSON.stringify(seed));
  await withServer(serverProject, join(project, "seed.json"), async (url) => {
    const program = `import { listRepositories } from "./out/use-client.js";
      console.log(JSON.stringify(await listRepositories("${url}", "ada-token")));`;
    const output = await run(project, process.execPath, "--input-type=module", "--eval", program);
    assert.deepEqual(JSON.parse(output), names);
  });
}
