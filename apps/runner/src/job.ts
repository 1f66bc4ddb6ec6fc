import { addAbortListener } from "node:events";
import { join } from "node:path";
import type { Client, Schemas } from "@forgeline/client";
import { apartNote, containersOf, isApart, needsContainer } from "./act/containers.ts";
import { invocationFor } from "./act/invocation.ts";
import { Progress } from "./act/progress.ts";
import { runAct } from "./act/run.ts";
import { withoutMark } from "./act/wrappers.ts";
import { prepareActions } from "./actions/index.ts";
import { splitOutputs, withUrlAsOutput } from "./environment-url.ts";
import { messageOf, RunnerError } from "./errors.ts";
import type { Job, RunnerOptions } from "./options.ts";
import { Reporter } from "./reporter.ts";
import { pause } from "./retry.ts";
import { openGhSocket } from "./tools/gh.ts";
import type { JobFolder, WorkFolder } from "./work-folder.ts";

export interface Workplace {
  client: Client;
  act: string;
  work: WorkFolder;
  options: RunnerOptions;
  /** Fires when the runner is told to stop. */
  stopping: AbortSignal;
}

/** How long the steps of a cancelled job may still take, as on GitHub. */
const graceMilliseconds = 5 * 60_000;
const maxOutputLength = 65_536;

function dockerHint(errors: string, { container }: RunnerOptions): string {
  if (!/docker (daemon|api)|no-container\.sock/i.test(errors)) return "";
  return container === false
    ? " A Docker action cannot run here, as this runner was started with --no-container."
    : " Start Docker or set DOCKER_HOST for the runner, or start the runner with --no-container.";
}

/** Returns once act has ended. It throws what the job's log should say. */
async function execute(
  job: Job,
  folder: JobFolder,
  place: Workplace,
  reporter: Reporter,
  progress: Progress,
): Promise<void> {
  const { client, act, options, stopping } = place;
  if (job.from_fork && options.container === false && !options.allowForks) {
    throw new RunnerError("This runner takes no job from a fork, as it was started with --no-container.");
  }
  const containers = containersOf(job, options);
  if (isApart(job, options)) progress.log(apartNote);
  const halt = new AbortController();
  const kill = AbortSignal.any([stopping, reporter.lost, halt.signal]);
  addAbortListener(reporter.cancelled, () => {
    progress.cancelled = true;
    void pause(graceMilliseconds, kill).then(() => halt.abort());
  });
  const prepared = await prepareActions(job, {
    ...options,
    client,
    folder: join(folder.path, "actions"),
    signal: AbortSignal.any([kill, reporter.cancelled]),
    log: (line) => progress.log(line),
  });
  if (prepared.dockerAction && options.container === false) throw needsContainer(prepared.dockerAction);
  progress.follow(prepared.job.steps);
  const invocation = invocationFor(prepared.job, containers, folder, options);
  invocation.args.push(...prepared.args);
  Object.assign(invocation.env, prepared.env);
  const errors = await runAct(act, invocation, {
    cancel: reporter.cancelled,
    kill,
    async onLine(line) {
      const rest = await withoutMark(line, folder);
      if (rest !== undefined) progress.read(rest);
      if (progress.fault) halt.abort();
      await reporter.catchUp();
    },
  });
  if (progress.fault) throw new RunnerError(progress.fault);
  const said = errors
    .filter((line) => !/^Error: (Job '.*' failed$|Error occurred running finally)/.test(line))
    .join("\n");
  const hint = dockerHint(`${said}\n${progress.lastError}`, options);
  if (!progress.succeeded && (said || hint)) throw new RunnerError(`${said}${hint}`.trim());
}

async function executeWithGh(job: Job, folder: JobFolder, place: Workplace, reporter: Reporter, progress: Progress) {
  const gh = await openGhSocket(folder, place.options);
  await execute({ ...job, env: { ...gh?.env, ...job.env } }, folder, place, reporter, progress).finally(gh?.close);
}

function resultOf(progress: Progress, reporter: Reporter, hasFailed: boolean): Schemas["JobResult"] {
  const long = Object.entries(progress.outputs).find(([, value]) => value.length > maxOutputLength)?.[0];
  if (long !== undefined) {
    progress.error(`The output ${long} is longer than ${maxOutputLength} characters.`);
    return { conclusion: "failure" };
  }
  const conclusion = progress.succeeded && !progress.hasBadOutput && !hasFailed ? "success" : "failure";
  return { conclusion: reporter.cancelled.aborted ? "cancelled" : conclusion, ...splitOutputs(progress.outputs) };
}

/** Runs a claimed job to its end, whatever goes wrong, and leaves nothing of it. Returns how it ended. */
export async function runJob(claimed: Job, place: Workplace): Promise<string> {
  const job = withUrlAsOutput(claimed);
  const { client, work, options, stopping } = place;
  const reporter = new Reporter(client, job);
  const progress = new Progress(job, reporter);
  const hurrying = addAbortListener(stopping, () => reporter.hurry());
  let failure: string | undefined;
  try {
    const folder = await work.addJob(options.container !== false);
    await executeWithGh(job, folder, place, reporter, progress).finally(() => work.removeJob(folder));
  } catch (error) {
    failure = messageOf(error);
  }
  if (stopping.aborted && !progress.succeeded) failure = "The runner was stopped.";
  if (failure && !reporter.cancelled.aborted) progress.error(failure);
  const result = resultOf(progress, reporter, failure !== undefined);
  progress.end(result.conclusion);
  const refusal = await reporter.finish(result);
  hurrying[Symbol.dispose]();
  return refusal ?? result.conclusion;
}
