import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { clientsFolder, type NpmTool, npmTools, toolFolder, toolNodeFolder, toolPath } from "./programs.ts";

async function execute(program: string, args: string[], env = process.env): Promise<void> {
  const [code] = await once(spawn(program, args, { stdio: "inherit", env }), "exit").catch((error: Error) => {
    throw new Error(`The client tests need ${program} on the PATH: ${error.message}`);
  });
  if (code !== 0) throw new Error(`${program} ${args.join(" ")} failed`);
}

/** A package is given as NAME or NAME=VERSION. */
async function installFromConda(prefix: string, packages: string[]): Promise<void> {
  const records = join(prefix, "conda-meta");
  // A record is named PACKAGE-VERSION-BUILD.json.
  const installed = existsSync(records) ? readdirSync(records).map((file) => file.replace(/-[^-]+-[^-]+$/, "")) : [];
  const missing = packages.filter((one) => !installed.includes(one.replace(/=.*/, "")));
  if (missing.length === 0) return;
  console.error(`Installing ${missing.join(", ")} from conda-forge into ${prefix}`);
  const flags = ["--quiet", "--yes", "--prefix", prefix, "--override-channels", "--channel", "conda-forge"];
  await execute("micromamba", [existsSync(records) ? "install" : "create", ...flags, ...missing]);
}

async function installFromNpm(tool: NpmTool): Promise<void> {
  const folder = toolFolder(tool);
  // npm writes this file last, so an installation that was cut short is done again.
  if (existsSync(join(folder, "node_modules", ".package-lock.json"))) return;
  const pinned = `${tool}@${npmTools[tool]}`;
  console.error(`Installing ${pinned} from npm into ${folder}`);
  mkdirSync(folder, { recursive: true });
  const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier", "--loglevel", "error"];
  const env = { ...process.env, PATH: toolPath(tool, process.env.PATH) };
  await execute("npm", ["install", "--prefix", folder, ...flags, pinned], env);
}

const clients = ["act", "gh", "pygithub", "opentofu", "terraform-provider-github", "git-lfs"];

// `micromamba create` refuses a folder that is there and is not an environment, and Node's is inside this one.
mkdirSync(join(clientsFolder, "conda-meta"), { recursive: true });
const results = await Promise.allSettled([
  installFromConda(clientsFolder, clients),
  // npm chooses among versions by the Node that runs it, so that comes first.
  installFromConda(toolNodeFolder, ["nodejs=24"]).then(() =>
    Promise.all((Object.keys(npmTools) as NpmTool[]).map(installFromNpm)),
  ),
]);
for (const result of results) {
  if (result.status === "fulfilled") continue;
  console.error(result.reason.message);
  process.exitCode = 1;
}
