import type { Generated, Selectable } from "kysely";
import type { Flag } from "../../../kernel/db.ts";

/** One call of a reusable workflow: a job with `uses`, or one leg of its matrix. The API shows only the jobs inside. */
interface CallsTable {
  id: Generated<number>;
  run_id: number;
  repo_id: number;
  attempt: number;
  /** Of the calling job. */
  job_key: string;
  leg: number;
  /** It is `requested` until `max-parallel` lets it through, and `pending` while a concurrency group holds it back. */
  status: "requested" | "pending" | "in_progress" | "completed";
  cancel_requested: Generated<Flag>;
  /** The group that it entered last. */
  concurrency_key: string | null;
  /** The calling job's group, which it holds, once it has gone on to that of the called file. */
  outer_concurrency_key: string | null;
  /** Rises with each leg of the matrix that ends. */
  end_order: Generated<number>;
  /** A `Call` as JSON. */
  plan: string;
  /** A JSON object of texts. */
  outputs: string;
  created_at: string;
}

declare module "../../../kernel/db.ts" {
  interface Tables {
    run_calls: CallsTable;
  }
}

export type RunCall = Selectable<CallsTable>;
