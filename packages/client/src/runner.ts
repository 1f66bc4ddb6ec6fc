import { type Client, type ClientOptions, createClient } from "./client.ts";
import { unwrap } from "./errors.ts";
import { type Job, jobOf } from "./runner-job.ts";

export type { Files, Job, Outcome } from "./runner-job.ts";

export interface Runner {
  /** The client with the runner's credential. */
  client: Client;
  /** The oldest job that this runner may take, or undefined if there is none just now. */
  claim(): Promise<Job | undefined>;
}

export interface RegisteredRunner extends Runner {
  id: number;
  /** The runner's credential, for `connectRunner`. */
  token: string;
}

export interface RunnerOptions extends ClientOptions {
  /** A registration token of an organization or a repository. */
  token: string;
  name: string;
  labels?: string[];
  /** The runner is removed after one job. */
  ephemeral?: boolean;
}

/** A runner that is registered already. `token` is its credential. */
export function connectRunner(options: ClientOptions & { token: string }): Runner {
  const client = createClient(options);
  return {
    client,
    async claim() {
      const claimed = await unwrap(client.POST("/ext/runner/claim"));
      return claimed && jobOf(client, claimed);
    },
  };
}

export async function registerRunner({
  name,
  labels,
  ephemeral,
  ...options
}: RunnerOptions): Promise<RegisteredRunner> {
  const body = { name, labels, ephemeral };
  const { runner, token } = await unwrap(createClient(options).POST("/ext/runner/register", { body }));
  return { id: runner.id, token, ...connectRunner({ ...options, token }) };
}
