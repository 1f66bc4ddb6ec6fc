import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

// These run the built program, as a user does.

export const builtProgram: string = fileURLToPath(new URL("../../../dist/cli.mjs", import.meta.url));
export const acmeSeed: string = fileURLToPath(new URL("../../../examples/acme.yaml", import.meta.url));

export interface Finished {
  code: number;
  stdout: string;
  stderr: string;
}

export function forgeline(args: string[], env: Record<string, string> = {}): Promise<Finished> {
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      [builtProgram, ...args],
      { env, maxBuffer: 2 ** 26, timeout: 30_000 },
      (error, stdout, stderr) => resolve({ code: error ? Number(error.code) : 0, stdout, stderr }),
    );
  });
}

export interface Running {
  url: string;
  pid: number;
  output: { stdout: string; stderr: string };
  status(path: string, token?: string, init?: RequestInit): Promise<number>;
  /** Returns the exit code. */
  stop(signal: NodeJS.Signals): Promise<number | null>;
}

async function stop(child: ChildProcess, signal: NodeJS.Signals): Promise<number | null> {
  if (child.kill(signal)) await once(child, "close");
  return child.exitCode;
}

export async function serve(
  args: string[],
  env: Record<string, string> = {},
  program = builtProgram,
): Promise<Running> {
  const child = spawn(process.execPath, [program, "serve", "--port", "0", ...args], { env });
  onTestFinished(async () => void (await stop(child, "SIGKILL")));
  const output = { stdout: "", stderr: "" };
  child.stderr.on("data", (chunk) => (output.stderr += chunk));
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", (chunk) => {
      output.stdout += chunk;
      const match = /listening on (\S+)\n/.exec(output.stdout)?.[1];
      if (match) resolve(match);
    });
    child.once("close", () => reject(new Error(`The server ended: ${output.stderr}`)));
  });
  return {
    url,
    pid: child.pid ?? 0,
    output,
    status: async (path, token, init) =>
      (await fetch(url + path, { ...init, headers: token ? { Authorization: `token ${token}` } : {} })).status,
    stop: (signal) => stop(child, signal),
  };
}
