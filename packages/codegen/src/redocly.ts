import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Document } from "./openapi.ts";
import { ContractError, projectRoot } from "./source.ts";

const program = join(dirname(createRequire(import.meta.url).resolve("@redocly/cli/package.json")), "bin/cli.js");

interface Outcome {
  ok: boolean;
  stdout: string;
  stderr: string;
}

export function runRedocly(args: string[], cwd: string = projectRoot): Promise<Outcome> {
  const env = { ...process.env, REDOCLY_TELEMETRY: "off", REDOCLY_SUPPRESS_UPDATE_NOTICE: "true", NO_COLOR: "1" };
  return new Promise((resolve) => {
    execFile(process.execPath, [program, ...args], { cwd, env, maxBuffer: 2 ** 28 }, (error, stdout, stderr) => {
      const withoutBanner = stderr.replace(/^\s*[╔║╚].*\n/gm, "").trim();
      resolve({ ok: error === null, stdout, stderr: withoutBanner });
    });
  });
}

export async function lintContract(): Promise<void> {
  const { ok, stdout, stderr } = await runRedocly(["lint", "forgeline", "--max-problems", "20"]);
  if (!ok) throw new ContractError(`${stdout}\n${stderr}`.replace(/^run `redocly lint --generate.*$/m, "").trim());
}

export async function bundleContract(rootDocument = "forgeline"): Promise<Document> {
  const args = ["bundle", rootDocument, "--ext", "json", "--component-renaming-conflicts-severity", "error"];
  const { ok, stdout, stderr } = await runRedocly(args);
  if (!ok) throw new ContractError(stderr);
  return JSON.parse(stdout);
}
