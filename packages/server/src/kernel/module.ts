import type { CommitColumn } from "./db.ts";
import type { Listeners, Subscribers } from "./events.ts";
import type { GraphqlPart } from "./graphql/resolvers.ts";
import type { JobHandler } from "./job-runner.ts";
import type { JobPayloads } from "./jobs.ts";

type Loader<Part> = () => Promise<Part>;

/** What a module adds to the server. Each part is loaded on first use, so that start-up does not pay for it. */
export interface Module {
  /** The handlers of its operations, by their folder in spec/. */
  rest?: Record<string, Loader<object>>;
  /** Its resolvers, and how to find its nodes. */
  graphql?: Loader<GraphqlPart>[];
  jobs?: { [Kind in keyof JobPayloads]?: Loader<JobHandler<Kind>> };
  /** Its records that name commits, which housekeeping must then keep. */
  keptCommits?: CommitColumn[];
  subscribers?: Loader<{ subscribers: Subscribers }>[];
  listeners?: Loader<{ listeners: Listeners }>[];
}
