// A job's `environment.url` may read the outputs of its steps, so act evaluates it as one more output of the job.

import type { Schemas } from "@forgeline/client";
import type { Job } from "./options.ts";

/** No output of a workflow has a space in its name. */
const name = "environment url";
const maxLength = 2048;

export const withUrlAsOutput = (job: Job): Job =>
  job.environment_url ? { ...job, outputs: { ...job.outputs, [name]: job.environment_url } } : job;

/** A URL that the server would refuse is left out, so that the job still ends. */
export function splitOutputs(all: Record<string, string>): Pick<Schemas["JobResult"], "outputs" | "environment_url"> {
  const { [name]: url, ...outputs } = all;
  return { outputs, environment_url: url && url.length <= maxLength ? url : undefined };
}
