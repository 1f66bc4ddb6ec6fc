import type { Generated, Selectable } from "kysely";
import type { Flag, Timestamped } from "../../../kernel/db.ts";

interface WorkflowsTable extends Timestamped {
  repo_id: number;
  path: string;
  name: string;
  /** The file's blob on the default branch. Null if it is not there. */
  blob_sha: string | null;
  disabled: Generated<Flag>;
  /** Someone has enabled it, which a schedule in a fork waits for. */
  ever_enabled: Generated<Flag>;
  /** The names under `on`, as a JSON list. Null until its file on the default branch has been read, and once that is gone. */
  events: string | null;
  /** Its `TimetableEntry`s as JSON, or null with `events`. */
  timetable: string | null;
  /** When the file left the default branch. The row stays, for its runs. */
  deleted_at: string | null;
  /** Only forks' pull requests have had the file. It counts as deleted until the repository has one of its own. */
  only_in_forks: Generated<Flag>;
}

declare module "../../../kernel/db.ts" {
  interface Tables {
    workflows: WorkflowsTable;
  }
}

export type WorkflowRow = Selectable<WorkflowsTable>;
