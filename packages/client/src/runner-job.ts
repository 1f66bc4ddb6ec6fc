import { zipSync } from "fflate";
import type { Client } from "./client.ts";
import { unwrap } from "./errors.ts";
import type { Schemas } from "./types.ts";

/** Contents by path. */
export type Files = Record<string, string | Uint8Array>;

export interface Outcome extends Partial<Schemas["JobResult"]> {
  log?: string;
  /** Each artifact's files, by its name. */
  artifacts?: Record<string, Files>;
}

/** What the claim gave, and what a runner can do with it. A refusal throws an `ApiError`. */
export type Job = Schemas["ClaimedJob"] & {
  heartbeat(): Promise<Schemas["JobHeartbeat"]>;
  step(number: number, report: Schemas["StepReport"]): Promise<void>;
  /** Appends to the job's log, as the output of the step with this number if one is given. */
  log(text: string, step?: number): Promise<void>;
  /** Zips the files and stores them as an artifact of the run. */
  upload(name: string, files: Files): Promise<void>;
  /** Sends the log and the artifacts, then ends the job. The conclusion is `success` by default. */
  finish(outcome?: Outcome): Promise<void>;
};

const bytesOf = (content: string | Uint8Array): Uint8Array =>
  typeof content === "string" ? new TextEncoder().encode(content) : content;

const zip = (files: Files): Uint8Array =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytesOf(content)])));

export function jobOf(client: Client, claimed: Schemas["ClaimedJob"]): Job {
  const path = { job_id: claimed.id };
  const job: Job = {
    ...claimed,
    heartbeat: () => unwrap(client.POST("/ext/runner/jobs/{job_id}/heartbeat", { params: { path } })),
    async step(step_number, body) {
      const params = { path: { ...path, step_number } };
      await unwrap(client.PUT("/ext/runner/jobs/{job_id}/steps/{step_number}", { params, body }));
    },
    async log(text, step) {
      const request = { params: { path, query: { step } }, body: text };
      await unwrap(client.POST("/ext/runner/jobs/{job_id}/logs", request));
    },
    async upload(artifact_name, files) {
      const request = { params: { path: { ...path, artifact_name } }, body: zip(files) };
      await unwrap(client.PUT("/ext/runner/jobs/{job_id}/artifacts/{artifact_name}", request));
    },
    async finish({ conclusion = "success", outputs, environment_url, log, artifacts = {} } = {}) {
      if (log) await job.log(log);
      for (const [name, files] of Object.entries(artifacts)) await job.upload(name, files);
      const body = { conclusion, outputs, environment_url };
      await unwrap(client.POST("/ext/runner/jobs/{job_id}/finish", { params: { path }, body }));
    },
  };
  return job;
}
