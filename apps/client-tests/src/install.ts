import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { clientsFolder } from "./programs.ts";

const packages = ["gh", "pygithub", "opentofu", "terraform-provider-github", "git-lfs"];

const records = join(clientsFolder, "conda-meta");
// A record is named PACKAGE-VERSION-BUILD.json.
const installed = existsSync(records) ? readdirSync(records).map((file) => file.replace(/-[^-]+-[^-]+$/, "")) : [];
const missing = packages.filter((name) => !installed.includes(name));

if (missing.length > 0) {
  console.error(`Installing ${missing.join(", ")} from conda-forge into ${clientsFolder}`);
  const action = existsSync(records) ? "install" : "create";
  const flags = ["--quiet", "--yes", "--prefix", clientsFolder, "--override-channels", "--channel", "conda-forge"];
  const { status, error } = spawnSync("micromamba", [action, ...flags, ...missing], { stdio: "inherit" });
  if (error) console.error(`The client tests need micromamba on the PATH: ${error.message}`);
  process.exitCode = status ?? 1;
}
