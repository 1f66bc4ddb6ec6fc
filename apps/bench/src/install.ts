import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { condaPeer, npmFolder, npmPeers, peerFiles, peersFolder } from "./peers.ts";

function run(program: string, args: string[]): void {
  const { status, error } = spawnSync(program, args, { stdio: "inherit" });
  if (error) console.error(`This needs ${program} on the PATH: ${error.message}`);
  if (status !== 0) process.exitCode = 1;
}

if (!existsSync(peerFiles.gitea)) {
  const action = existsSync(join(peersFolder, "conda-meta")) ? "install" : "create";
  const flags = ["--quiet", "--yes", "--prefix", peersFolder, "--override-channels", "--channel", "conda-forge"];
  run("micromamba", [action, ...flags, condaPeer]);
}

// Later versions of Prism's parts ask for Node 24.
const overrides = {
  "@stoplight/prism-core": "5.8.0",
  "@stoplight/prism-http-server": "5.12.2",
  "@stoplight/prism-http": "5.12.0",
};
mkdirSync(npmFolder, { recursive: true });
writeFileSync(join(npmFolder, "package.json"), JSON.stringify({ private: true, dependencies: npmPeers, overrides }));
run("npm", ["install", "--prefix", npmFolder, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]);
