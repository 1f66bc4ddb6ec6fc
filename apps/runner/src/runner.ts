import { randomBytes } from "node:crypto";
import { readFile } from "node:fs/promises";
import { hostname } from "node:os";
import { ApiError, type Client, createClient, type Schemas, unwrap } from "@forgeline/client";
import { assertRecent, findAct } from "./act/program.ts";
import { assertActionsDir } from "./actions/index.ts";
import { messageOf, RunnerError } from "./errors.ts";
import { runJob, type Workplace } from "./job.ts";
import { type Job, labelsOf, type RunnerOptions } from "./options.ts";
import { backoff, isPassing, pause, within } from "./retry.ts";
import { openWorkFolder } from "./work-folder.ts";

export interface Runner {
  id: number;
  name: string;
  /** Settles once the runner has stopped. It rejects if the server no longer accepts the runner. */
  done: Promise<void>;
  /** Ends the running job as a failure, and removes the runner from the server. */
  close(): Promise<void>;
}

type Log = (line: string) => void;

const waitSeconds = 25;

const clientFor = ({ url, fetch }: RunnerOptions, token: string): Client =>
  createClient({ baseUrl: url, token, retry: false, cache: false, ...(fetch && { fetch }) });

async function register(
  options: RunnerOptions,
  name: string,
  succeeds: string[],
): Promise<{ id: number; token: string }> {
  const architectures: Record<string, "X86" | "ARM" | "ARM64"> = { ia32: "X86", arm: "ARM", arm64: "ARM64" };
  const body: Schemas["RunnerRegistration"] = {
    name,
    labels: [...labelsOf(options).keys()],
    os: options.container === false && process.platform === "darwin" ? "macOS" : "Linux",
    architecture: architectures[process.arch] ?? "X64",
    runner_group: options.group,
    ephemeral: false,
    replace: true,
    succeeds,
  };
  try {
    const request = { body, signal: AbortSignal.timeout(30_000) };
    const { runner, token } = await unwrap(clientFor(options, options.token).POST("/ext/runner/register", request));
    return { id: runner.id, token };
  } catch (error) {
    const isToken = error instanceof ApiError && [401, 403].includes(error.status);
    const hint = isToken
      ? "\nIt needs a token from POST …/actions/runners/registration-token, which lasts an hour."
      : "";
    throw new RunnerError(`The runner could not register at ${options.url}: ${messageOf(error)}${hint}`);
  }
}

async function claim(
  { client, options }: Workplace,
  wait_seconds: number,
  signal: AbortSignal,
): Promise<Job | undefined> {
  const body = { forks: options.container !== false || options.allowForks === true, wait_seconds };
  try {
    return await unwrap(client.POST("/ext/runner/claim", { body, signal }));
  } catch (error) {
    // The answer to an earlier claim was lost, and is given only once.
    const held = error instanceof ApiError && error.status === 409 && /job (\d+)/.exec(error.body.message)?.[1];
    if (!held) throw error;
    const params = { path: { job_id: Number(held) } };
    const note = "::error::The runner lost its connection to the server while it had this job.\n";
    await client.POST("/ext/runner/jobs/{job_id}/logs", { params, body: note, signal });
    await client.POST("/ext/runner/jobs/{job_id}/finish", { params, body: { conclusion: "failure" }, signal });
    return undefined;
  }
}

async function takeJobs(place: Workplace, log: Log): Promise<void> {
  const { stopping } = place;
  // The first claim does not wait, so that the runner shows as online at once.
  for (let wait = 0, failures = 0; !stopping.aborted; wait = waitSeconds) {
    try {
      const job = await within(wait + 30, stopping, (signal) => claim(place, wait, signal));
      if (failures > 0) log("The server is back.");
      failures = 0;
      if (job) {
        log(`Job ${job.id} of ${job.repository} started: ${JSON.stringify(job.name)}`);
        log(`Job ${job.id} ended: ${await runJob(job, place)}`);
      } else if (wait > 0) {
        // A server that is stopping does not wait.
        await pause(100, stopping);
      }
    } catch (error) {
      if (stopping.aborted) return;
      if (!isPassing(error)) throw new RunnerError(`The server no longer accepts this runner: ${messageOf(error)}`);
      if (failures === 0) log(`Waiting for the server: ${messageOf(error)}`);
      await pause(backoff(failures++), stopping);
    }
  }
}

async function extraAuthority(): Promise<string | undefined> {
  const file = process.env.NODE_EXTRA_CA_CERTS;
  // Node has warned of a file that it cannot read.
  return file ? readFile(file, "utf8").catch(() => undefined) : undefined;
}

/** Registers a runner, which takes one job at a time until it is closed. */
export async function startRunner(given: RunnerOptions): Promise<Runner> {
  if (process.platform === "win32") throw new RunnerError("The runner needs Linux or macOS. On Windows, use WSL.");
  const { log = () => {}, name = `${hostname().slice(0, 50)}-${randomBytes(3).toString("hex")}` } = given;
  const options = { ...given, name, ca: given.ca ?? (await extraAuthority()) };
  await assertActionsDir(options);
  const work = await openWorkFolder(options.workDir, log);
  try {
    const act = findAct(options.act);
    await assertRecent(act, work.path);
    const { id, token } = await register(options, name, work.predecessors);
    await work.registered(token);
    const client = clientFor(options, token);
    const stop = new AbortController();
    const unregister = (): Promise<unknown> =>
      unwrap(client.POST("/ext/runner/unregister", { signal: AbortSignal.timeout(3000) })).catch((error) =>
        log(`The runner could not be removed from the server: ${messageOf(error)}`),
      );
    const done = takeJobs({ client, act, work, options, stopping: stop.signal }, log)
      .then(async () => void (await unregister()))
      .finally(() => work.close());
    const ended = done.catch((error) => log(messageOf(error)));
    return {
      id,
      name,
      done,
      close() {
        stop.abort();
        return ended;
      },
    };
  } catch (error) {
    await work.close();
    throw error;
  }
}
