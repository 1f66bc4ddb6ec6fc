import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { cli } from "../environment.ts";
import type { Server } from "../server.ts";

export const widgets = "/repos/acme/widgets";

export interface RunnerProcess {
  child: ChildProcess;
  output(): string;
  /** Gives the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

export interface Job {
  id: number;
  run_id: number;
  name: string;
  status: string;
  conclusion: string | null;
  steps: { name: string; status: string; conclusion: string | null }[];
}

export const eventually = <Value>(check: () => Value | Promise<Value>): Promise<Value> =>
  vi.waitFor(check, { timeout: 90_000, interval: 100 });

export async function must<Body>(server: Server, line: string, body?: unknown, token?: string): Promise<Body> {
  const answer = await server.api(line, body, token);
  if (answer.status >= 400) throw new Error(`${line}: ${answer.status} ${JSON.stringify(answer.body)}`);
  return answer.body as Body;
}

export const workDirOf = (server: Server): string => join(server.home, "work");

/** Runs `forgeline runner` for acme/widgets until the test ends. */
export async function spawnRunner(server: Server, flags: string[], env: object = {}): Promise<RunnerProcess> {
  const { token } = await must<{ token: string }>(server, `POST ${widgets}/actions/runners/registration-token`);
  const child = spawn(
    process.execPath,
    [cli, "runner", "--url", server.url, "--work-dir", workDirOf(server), ...flags],
    {
      cwd: server.home,
      env: { ...server.env, FORGELINE_RUNNER_TOKEN: token, ...env },
    },
  );
  const exit = once(child, "exit");
  let output = "";
  async function stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
    child.kill(signal);
    return (await exit)[0];
  }
  onTestFinished(async () => void (await stop()));
  await new Promise<void>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
        if (output.includes("is waiting for jobs")) resolve();
      });
    }
    void exit.then(() => reject(new Error(`The runner ended: ${output}`)));
  });
  return { child, output: () => output, stop };
}

/** Commits the files to a new branch, and gives the commit. */
export async function pushBranch(
  server: Server,
  branch: string,
  files: Record<string, string>,
  { repo = widgets, token, message = "Try it" }: { repo?: string; token?: string; message?: string } = {},
): Promise<string> {
  const call = (line: string, body?: unknown) => must<{ sha: string }>(server, line, body, token);
  const main = await call(`GET ${repo}/commits/main`);
  const entries = Object.entries(files).map(([path, content]) => ({ path, content, mode: "100644", type: "blob" }));
  const tree = await call(`POST ${repo}/git/trees`, { tree: entries });
  const { sha } = await call(`POST ${repo}/git/commits`, { message, tree: tree.sha, parents: [main.sha] });
  await call(`POST ${repo}/git/refs`, { ref: `refs/heads/${branch}`, sha });
  return sha;
}

/** The first run of a commit, with its jobs by name. */
export async function runOf(server: Server, sha: string) {
  type Run = { id: number; status: string; conclusion: string | null; failure_reason?: string };
  const { workflow_runs } = await must<{ workflow_runs: Run[] }>(server, `GET ${widgets}/actions/runs?head_sha=${sha}`);
  const run = workflow_runs.at(-1);
  if (!run) throw new Error(`${sha} has no run.`);
  const { jobs } = await must<{ jobs: Job[] }>(server, `GET ${widgets}/actions/runs/${run.id}/jobs`);
  return { ...run, jobs: Object.fromEntries(jobs.map((job) => [job.name, job])) };
}

export const endOf = (server: Server, sha: string): ReturnType<typeof runOf> =>
  eventually(async () => {
    const run = await runOf(server, sha);
    if (run.status !== "completed") throw new Error(`The run has not ended: ${JSON.stringify(run)}`);
    return run;
  });

export async function logOf(server: Server, job: Job | undefined): Promise<string> {
  const { headers } = await server.api(`GET ${widgets}/actions/jobs/${job?.id}/logs`);
  return must<string>(server, `GET ${headers.location?.slice(server.url.length)}`);
}

export const conclusionsOf = (job: Job | undefined): (string | null)[] | undefined =>
  job?.steps.map(({ conclusion }) => conclusion);
