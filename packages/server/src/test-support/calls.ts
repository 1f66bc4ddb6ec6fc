import { dispatch, type RunDriver, seedWorkflow } from "./runs.ts";
import type { World } from "./world.ts";

type Jobs = Record<string, object>;

export const expr = (source: string): string => `\${{ ${source} }}`;

/** A job that calls this file of its own repository. */
export const calling = (file: string, rest: object = {}): object => ({ uses: `./.github/workflows/${file}`, ...rest });

/** Each job is on a line of its own, from line 4. One that calls nothing gets a runner label and a step. */
export function fileWith(on: unknown, jobs: Jobs, rest: object = {}): string {
  const usual = { "runs-on": "self-hosted", steps: [{ run: "make" }] };
  const line = ([key, value]: [string, unknown]): string => `${key}: ${JSON.stringify(value)}`;
  const lines = Object.entries(jobs).map(
    ([key, job]) => `  ${line([key, "uses" in job ? job : { ...usual, ...job }])}`,
  );
  return ["name: CI", line(["on", on]), "jobs:", ...lines, ...Object.entries(rest).map(line), ""].join("\n");
}

export interface Reusable {
  /** `on.workflow_call`. */
  takes?: object;
  repo?: string;
  [key: string]: unknown;
}

export function seedReusable(world: World, file: string, jobs: Jobs, options: Reusable = {}): Promise<void> {
  const { takes = null, repo, ...rest } = options;
  return seedWorkflow(world, fileWith({ workflow_call: takes }, jobs, rest), file, repo);
}

/** Seeds `ci.yml`, and dispatches it. */
export async function runCaller(world: World, jobs: Jobs, options: Reusable = {}): Promise<RunDriver> {
  const { repo, ...rest } = options;
  await seedWorkflow(world, fileWith("workflow_dispatch", jobs, rest), "ci.yml", repo);
  return dispatch(world, { repo });
}
