// Watches the contract and the sources. After each change it regenerates, builds, restarts the server and type-checks.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../../", import.meta.url));
const sourceFolders = ["packages/server/src", "apps/cli/src"];
const generation = ["index-paths", "generate"].map((name) => `packages/codegen/src/commands/${name}.ts`);
const settleMilliseconds = 100;

const say = (message: string): void => console.error(`[dev] ${message}`);

async function succeeds(...args: string[]): Promise<boolean> {
  const [code] = await once(spawn(process.execPath, args, { cwd: root, stdio: ["ignore", 2, 2] }), "exit");
  return code === 0;
}

let server: ChildProcess | undefined;

async function stopServer(): Promise<void> {
  if (server?.kill("SIGTERM")) await once(server, "exit");
}

async function reload(contractChanged: boolean): Promise<boolean> {
  for (const step of [...(contractChanged ? generation : []), "apps/cli/build.ts"]) {
    if (!(await succeeds("--import", "tsx", step))) return false;
  }
  await stopServer();
  server = spawn(process.execPath, ["dist/cli.mjs", "serve", "--demo", ...process.argv.slice(2)], {
    cwd: root,
    stdio: "inherit",
  });
  // Last, since a type error should be seen but need not keep the server down.
  say((await succeeds("node_modules/typescript/bin/tsc")) ? "Reloaded." : "Reloaded, with the type errors above.");
  return true;
}

const pending = { contract: true, sources: false };
let working = false;
let contractBroken = false;

async function work(): Promise<void> {
  if (working) return;
  working = true;
  while (pending.contract || pending.sources) {
    // An editor saves in several steps.
    await new Promise((resolve) => setTimeout(resolve, settleMilliseconds));
    const contract = pending.contract || contractBroken;
    pending.contract = pending.sources = false;
    const reloaded = await reload(contract);
    contractBroken = contract && !reloaded;
    if (!reloaded)
      say(`Mend the mistake above and save again.${server ? " The last good server is still running." : ""}`);
  }
  working = false;
}

function watchFor(folder: string, files: RegExp, kind: keyof typeof pending): void {
  watch(join(root, folder), { recursive: true }, (_, file) => {
    if (!files.test(file ?? "")) return;
    pending[kind] = true;
    void work();
  }).on("error", (error) => say(`Cannot watch ${folder}: ${error.message}`));
}

watchFor("spec", /\.(yaml|graphql)$/, "contract");
for (const folder of sourceFolders) watchFor(folder, /(?<!\.test)\.(tsx?|css|js)$/, "sources");
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stopServer().then(() => process.exit(0)));
await work();
