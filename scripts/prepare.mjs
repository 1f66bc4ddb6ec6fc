// Builds dist/ for `npm pack` and for an install from git. It works in a scratch copy, because npm has made the
// node_modules here and cannot install the workspace.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";

// pnpm runs `prepare` after each install of the workspace, where turbo builds what is needed.
if (process.env.npm_config_user_agent?.startsWith("pnpm/")) process.exit(0);

const made = new Set(["node_modules", ".git", ".turbo", ".forgeline", "dist", "gen"]);
// npm hands its flags down as variables, and these would keep the build's tools from being installed.
const outerFlags = /^(npm_config_(dry_run|global|location|omit|production)|NODE_ENV)$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !outerFlags.test(name)));
const scratch = mkdtempSync(join(tmpdir(), "forgeline-build-"));

/** Prints to standard error, since scripts read the tarball's name from the output of `npm pack`. */
function pnpm(...args) {
  execFileSync(process.execPath, ["scripts/pnpm.mjs", ...args], { cwd: scratch, env, stdio: ["ignore", 2, 2] });
}

try {
  cpSync(".", scratch, { recursive: true, filter: (path) => !made.has(basename(path)) });
  // This leaves SQLite uncompiled, so no step of the build may depend on it.
  pnpm("install", "--frozen-lockfile", "--ignore-scripts");
  pnpm("exec", "turbo", "run", "build");
  rmSync("dist", { recursive: true, force: true });
  cpSync(join(scratch, "dist"), "dist", { recursive: true });
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
